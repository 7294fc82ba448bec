// The time to the arena's goal, beside general optimisers that drive our own evaluator.
import { balance, evaluate, example } from "duelab/duel";
import { timeOfPeer } from "./general.mjs";
import { cousin, scrambled } from "./rosters.mjs";
import { median, rounded, seeds, timed } from "./timing.mjs";

const OUR_MS = 3000;
const PEER_MS = 40_000;
const PEER_SEEDS = 5;
const STATS = /** @type {const} */ (["hp", "damage", "armor"]);

/**
 * @param {string} roster
 * @param {(seed: number) => import("duelab/duel").Project} project
 */
async function ours(roster, project) {
  const { runs, ms } = await timed(20, (seed) => balance(project(seed), { seed, workers: 0, timeMs: OUR_MS }));
  return {
    roster,
    met: `${runs.filter(({ result }) => result.status === "met").length}/${runs.length}`,
    ms: rounded(ms),
  };
}

/**
 * The peers get the smooth loss that guides our own search, with missed leads as a penalty.
 * @param {import("duelab/duel").Evaluation} evaluation
 */
function lossOf({ pairs, violations }) {
  const excess = (/** @type {number} */ value, /** @type {number} */ inside) =>
    Math.max(0, Math.abs(value) - inside) ** 2;
  const ofPairs = pairs.map(
    ({ winRate, meanDuration, timeout }) =>
      excess(Math.log((winRate + 0.5) / (100.5 - winRate)) / Math.log(55.5 / 45.5), 0.8) +
      25 * excess(Math.log(meanDuration / Math.sqrt(8 * 25)) / Math.log(Math.sqrt(25 / 8)), 0.95) +
      0.09 * excess(timeout / 0.05, 0.8),
  );
  return [...ofPairs, ...violations.map(({ value, needs }) => (needs - value) ** 2)].reduce((sum, loss) => sum + loss);
}

/**
 * @param {string} name
 * @param {number} seed
 */
function peer(name, seed) {
  const project = example("arena");
  const cells = project.classes.flatMap((unit) =>
    STATS.map((stat) => ({ unit, stat, min: 0, max: 0, step: 1, ...project.variables[stat] })),
  );
  const space = {
    low: cells.map(({ min, step }) => min / step),
    high: cells.map(({ max, step }) => max / step),
    start: cells.map(({ unit, stat, step }) => Number(unit[stat]) / step),
  };
  /** @type {import("./general.mjs").Judge} */
  const judge = (point) => {
    for (const [index, { unit, stat, step }] of cells.entries()) unit[stat] = (point[index] ?? 0) * step;
    const evaluation = evaluate(project);
    return { met: evaluation.met, loss: lossOf(evaluation) };
  };
  return timeOfPeer(name, seed, space, judge, PEER_MS);
}

await balance(example("arena"), { seed: 0, workers: 0 });
const rows = [
  await ours("arena", () => example("arena")),
  await ours("scrambled", scrambled),
  await ours("20 other rosters of 8", cousin),
  await ours("20 other rosters of 6", (seed) => cousin(seed, 6)),
];
console.table(rows);

const peers = [];
for (const name of ["cma", "de"]) {
  const times = [];
  for (const seed of seeds(PEER_SEEDS)) times.push(await peer(name, seed));
  peers.push({
    peer: name,
    met: `${times.filter((ms) => ms < PEER_MS).length}/${PEER_SEEDS}`,
    ms: rounded(median(times)),
    timesOurs: rounded(median(times) / (rows[0]?.ms ?? NaN)),
  });
}
console.table(peers);
