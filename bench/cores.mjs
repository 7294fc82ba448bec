// One long search on one worker and on more, in turns, so that the machine's moods fall on each alike.
import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { balance, example, readRoster } from "duelab/duel";
import { median, rounded, seeds } from "./timing.mjs";

const ROUNDS = 3;
const { classes, rules } = readRoster(readFileSync("tests/data/ten-roles.csv"));

/** @type {{ name: string, evaluations: number, project: import("duelab/duel").Project }[]} */
const SEARCHES = [
  {
    name: "ten roles, every pair at 45–55%",
    evaluations: 6000,
    project: {
      classes,
      rules,
      variables: { hp: { min: 300, max: 3000, step: 10 }, damage: { min: 10, max: 280 } },
      goal: { kind: "targets", winRate: [45, 55], fewestChanges: true },
    },
  },
  {
    name: "the arena, every pair at 50%",
    evaluations: 40_000,
    project: { ...example("arena"), goal: { kind: "targets", winRate: [50, 50] } },
  },
  {
    name: "Little MMO, with its ceiling out of reach",
    evaluations: 4_000_000,
    project: {
      ...example("little-mmo"),
      variables: { hp: { min: 1, max: 35 }, damage: { min: 15, max: 40 } },
      leads: [],
    },
  },
];
const counts = [...new Set([1, 2, availableParallelism()])];

const rows = [];
for (const { name, project, evaluations } of SEARCHES) {
  await balance(project, { timeMs: 1000 });
  const times = new Map(counts.map((workers) => [workers, /** @type {number[]} */ ([])]));
  for (const seed of seeds(ROUNDS)) {
    const results = [];
    for (const workers of counts) {
      const start = performance.now();
      results.push(await balance(project, { seed, evaluations, workers }));
      times.get(workers)?.push(performance.now() - start);
    }
    for (const result of results) deepStrictEqual(result, results[0]);
  }
  const msOn = (/** @type {number} */ workers) => median(times.get(workers) ?? []);
  for (const workers of counts)
    rows.push({ name, workers, ms: rounded(msOn(workers)), speedUp: rounded(msOn(1) / msOn(workers)) });
}
console.table(rows);

const before = process.memoryUsage().rss;
let most = before;
const watch = setInterval(() => {
  most = Math.max(most, process.memoryUsage().rss);
}, 20);
await Promise.all(seeds(40).map((seed) => balance(example("arena"), { seed, timeMs: 3000 })));
clearInterval(watch);
console.table([{ "forty calls at once (MB)": rounded(most / 1e6), "before them (MB)": rounded(before / 1e6) }]);
