// The time to Little MMO's ceiling, beside four general solvers.
import { balance, example } from "duelab/duel";
import { output } from "../scripts/run.mjs";
import { median, python, rounded, timed } from "./timing.mjs";

const PEER_SECONDS = 20;
const PEER_SEEDS = 5;

/**
 * @param {number} count
 * @param {boolean} overheal
 */
async function ours(count, overheal) {
  const project = example("little-mmo");
  project.rules.overheal = overheal;
  while (project.classes.length < count)
    project.classes.push({ name: `Class ${project.classes.length}`, hp: 50, damage: 10, heal: 0, range: 40 });
  const { runs, ms } = await timed(count > 8 ? 20 : 100, (seed) => balance(project, { seed, workers: 0 }));
  const optimal = runs.filter(({ result }) => result.status === "optimal").length;
  return {
    classes: count,
    overheal,
    optimal: `${optimal}/${runs.length}`,
    ms: rounded(ms),
    slowestMs: rounded(Math.max(...runs.map(({ ms }) => ms))),
  };
}

await ours(4, true);
/** @type {Awaited<ReturnType<typeof ours>>[]} */
const rows = [];
for (const count of [4, 8, 16]) rows.push(await ours(count, true), await ours(count, false));
console.table(rows);

const lines = output(await python(), "bench/solvers.py", String(PEER_SECONDS), String(PEER_SEEDS)).split("\n");
/** @type {{ peer: string, best: number, seconds: number }[]} */
const runs = lines.map((line) => JSON.parse(line));
console.table(
  [...new Set(runs.map(({ peer }) => peer))].map((peer) => {
    const own = runs.filter((run) => run.peer === peer);
    const ms = 1000 * median(own.map(({ seconds }) => seconds));
    return {
      peer,
      optimal: `${own.filter(({ best }) => best >= 1536).length}/${own.length}`,
      ms: rounded(ms),
      timesOurs: rounded(ms / (rows[0]?.ms ?? NaN)),
    };
  }),
);
