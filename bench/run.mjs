// `npm run bench` runs every benchmark, and `npm run bench -- odds matrix` those that it names.
import { cpus } from "node:os";
import init from "duelab/duel";
import { fail } from "../scripts/run.mjs";

const NAMES = [
  "score",
  "targets",
  "patch",
  "large",
  "cores",
  "odds",
  "matrix",
  "memory",
  "dice",
  "fights",
  "battles",
  "blackjack",
  "casino",
  "equilibria",
  "large-games",
  "poker",
  "ratings",
  "log-page",
  "diplomacy",
  "growth",
];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : NAMES;
if (!chosen.every((name) => NAMES.includes(name))) fail(`The benchmarks are ${NAMES.join(", ")}.`);

await init();
console.log(`${cpus()[0]?.model}, Node ${process.version}`);
for (const name of chosen) {
  console.log(`\n${name}`);
  await import(`./${name}.mjs`);
}
