// Every equilibrium of three games of 20 by 20, whose polytopes have millions of vertices. There is no peer.
import init, { equilibria, matrixGame } from "duelab/strategy";
import { generator, rounded, seeds, timed } from "./timing.mjs";

/** @param {(row: number, col: number) => number} payoff */
const square = (payoff) => seeds(20).map((row) => seeds(20).map((col) => payoff(row - 1, col - 1)));

/** @param {(own: number, other: number) => number} payoff */
const symmetric = (payoff) =>
  matrixGame(
    square(payoff),
    square((row, col) => payoff(col, row)),
  );

await init();
const random = generator(1);
const A = square(() => Math.floor(1000 * random()));
const GAMES = {
  "random, zero-sum": matrixGame(
    A,
    square((row, col) => -(A[row]?.[col] ?? 0)),
  ),
  "a war of prices": symmetric((own, other) => (own < other ? 2 * own : own === other ? own : 0)),
  "a war of quantities": symmetric((own, other) => own * (24 - own - other)),
};
const rows = [];
for (const [name, game] of Object.entries(GAMES)) {
  const { runs, ms } = await timed(7, () => equilibria(game, { workers: 0 }));
  rows.push({ game: name, equilibria: runs[0]?.result.length, ms: rounded(ms) });
}
console.table(rows);
