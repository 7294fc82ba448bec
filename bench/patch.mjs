// The time to a patch: on projects with a known answer, and on a sheet of ten roles beside CMA-ES on our own evaluator.
import { readFileSync } from "node:fs";
import { balance, evaluate, proposeProject, readRoster } from "duelab/duel";
import { timeOfPeer } from "./general.mjs";
import { plantedCases, plantPairs } from "./planted.mjs";
import { median, rounded, seeds, timed } from "./timing.mjs";

const OUR_MS = 30_000;
const PEER_MS = 60_000;
const PEER_SEEDS = 3;
const MOST_CHANGES_OF_TEN_ROLES = 10;

/** @param {import("./planted.mjs").Planted} planted */
async function solve({ name, planted, project }) {
  const start = performance.now();
  const { status, changes } = await balance(project, { seed: 1, timeMs: OUR_MS });
  return { name, status, planted, changes: changes.length, ms: rounded(performance.now() - start) };
}

/** @param {import("./planted.mjs").Planted[]} cases */
async function solveAll(cases) {
  const rows = [];
  for (const planted of cases) rows.push(await solve(planted));
  console.table(rows);
  return rows;
}

const tenRoles = proposeProject(readRoster(readFileSync("tests/data/ten-roles.csv")));
await balance(tenRoles, { seed: 0 });

const pairs = await solveAll([
  ...plantedCases.filter(({ name }) => name.startsWith("pairs")),
  ...seeds(10).map(plantPairs),
]);
const fewest = pairs.filter(({ status, changes, planted }) => status === "met" && changes <= planted);
console.table([
  { withNoMoreChanges: `${fewest.length}/${pairs.length}`, ms: rounded(median(pairs.map(({ ms }) => ms))) },
]);
await solveAll(plantedCases.filter(({ name }) => name.startsWith("field")));

const ours = await timed(20, (seed) => balance(tenRoles, { seed, timeMs: OUR_MS }));
const counts = ours.runs.map(({ result }) => (result.status === "met" ? result.changes.length : Infinity));
const slowestMs = rounded(Math.max(...ours.runs.map(({ ms }) => ms)));
console.table([
  { roster: "ten roles", fewest: Math.min(...counts), most: Math.max(...counts), ms: rounded(ours.ms), slowestMs },
]);

/** The peer moves the same cells in the same steps, within the same 20%. */
const cells = tenRoles.classes.flatMap((unit, row) =>
  /** @type {const} */ (["hp", "damage"]).map((stat) => {
    const step = tenRoles.variables?.[stat]?.step ?? 1;
    const sides = stat === "damage" ? Number(unit.dice?.split("d")[1]) : -1;
    const amount = unit[stat] + (sides + 1) / 2;
    return { row, stat, step, amount, from: unit[stat], reach: Math.floor((0.2 * amount) / step) };
  }),
);
const lengthBefore = evaluate(tenRoles).meanDuration;
const squaredExcess = (/** @type {number} */ value, /** @type {number} */ inside) =>
  Math.max(0, Math.abs(value) - inside) ** 2;

/**
 * Broken orders, a drift in length and changes are penalties.
 * @param {number} mostChanges
 * @returns {import("./general.mjs").Judge}
 */
const judgeOfTenRoles = (mostChanges) => (point) => {
  const moved = cells.map((cell, index) => ({ ...cell, shift: (point[index] ?? 0) * cell.step }));
  const classes = structuredClone(tenRoles.classes);
  for (const { row, stat, from, shift } of moved) Object.assign(classes[row] ?? {}, { [stat]: from + shift });
  const { field, meanDuration } = evaluate({ ...tenRoles, classes });
  const overtakings = moved.flatMap((above) =>
    moved
      .filter((below) => below.stat === above.stat && below.amount < above.amount)
      .map((below) => Math.max(0, below.amount + below.shift - above.amount - above.shift) / above.step),
  );
  const tooMany = Math.max(0, moved.filter(({ shift }) => shift !== 0).length - mostChanges);
  const faults = [...overtakings, tooMany, 100 * squaredExcess(meanDuration / lengthBefore - 1, 0.1)];
  const misses = field.map(({ winRate }) => squaredExcess((winRate - 50) / 3, 0.8));
  return {
    met: field.every(({ misses }) => misses.length === 0) && faults.every((fault) => fault === 0),
    loss: [...faults, ...misses].reduce((sum, loss) => sum + loss),
  };
};

const space = {
  low: cells.map(({ reach }) => -reach),
  high: cells.map(({ reach }) => reach),
  start: cells.map(() => 0),
};
const peers = [];
for (const mostChanges of [MOST_CHANGES_OF_TEN_ROLES, cells.length]) {
  const times = [];
  for (const seed of seeds(PEER_SEEDS))
    times.push(await timeOfPeer("cma", seed, space, judgeOfTenRoles(mostChanges), PEER_MS));
  const met = `${times.filter((ms) => ms < PEER_MS).length}/${PEER_SEEDS}`;
  peers.push({
    peer: "cma",
    mostChanges,
    met,
    ms: rounded(median(times)),
    timesOurs: rounded(median(times) / ours.ms),
  });
}
console.table(peers);
