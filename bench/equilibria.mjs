// Every equilibrium of random games, beside native lrsnash and nashpy.
import init, { equilibria, matrixGame } from "duelab/strategy";
import { fail, output } from "../scripts/run.mjs";
import { median, python, rounded, seeds, timed } from "./timing.mjs";

const SIZES = [6, 8, 10, 12, 14];
const PEER_RUNS = 3;

/**
 * The same game as the peers'.
 * @param {number} size
 */
function payoffs(size) {
  let state = size;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state % 1000;
  };
  const matrix = () => seeds(size).map(() => seeds(size).map(next));
  return /** @type {const} */ ([matrix(), matrix()]);
}

await init();
const lines = [];
for (const _ of seeds(PEER_RUNS))
  lines.push(
    output(await python(), "bench/equilibria.py", ...SIZES.map(String)) ||
      fail("This benchmark needs lrsnash: `sudo apt-get install lrslib`."),
  );
/** @type {{ peer: string, size: number, seconds: number | null, equilibria: number | null }[]} */
const peers = lines
  .join("\n")
  .split("\n")
  .map((line) => JSON.parse(line));
const rows = [];
for (const size of SIZES) {
  const [A, B] = payoffs(size);
  const solve = () => equilibria(matrixGame(A, B), { workers: 0 });
  await timed(size > 10 ? 3 : 200, solve);
  const { runs, ms } = await timed(21, solve);
  const of = (/** @type {string} */ peer) =>
    1000 *
    median(peers.filter((run) => run.peer === peer && run.size === size).map(({ seconds }) => seconds ?? Infinity));
  const lrsnash = of("lrsnash");
  const nashpy = Math.min(of("nashpy support_enumeration"), of("nashpy vertex_enumeration"));
  const found = runs[0]?.result.length;
  if (peers.some((run) => run.peer === "lrsnash" && run.size === size && (run.equilibria ?? found) !== found))
    fail(`lrsnash disagrees at ${size}`);
  rows.push({
    size,
    equilibria: found,
    ms: rounded(ms),
    lrsnashMs: rounded(lrsnash),
    lrsnashOverOurs: rounded(lrsnash / ms),
    nashpyMs: rounded(nashpy),
    nashpyOverOurs: rounded(nashpy / ms),
  });
}
console.table(rows);
