import { games } from "../../../engine/games.js";
import type { Game, MatrixGame } from "../../../generated/types.js";
import { attempt } from "../../../widgets/runtime/attempt.js";
import type { Work as Matrix } from "../../../widgets/strategy/matrix/model.js";
import { readTree, type Work as Tree, type TreeGame } from "../../../widgets/strategy/tree/model.js";
import { type Check, type Outcome, rounded, same } from "./check.js";

function matrix(
  isKept: (game: MatrixGame, start: MatrixGame) => boolean,
  judge: (game: Game) => Outcome,
): Check<Matrix> {
  return ({ work: { game } }, start) =>
    game && start.game && isKept(game, start.game) ? judge({ ...game, kind: "matrix" }) : "strayed";
}

function fraction(exact = ""): number {
  const [above, below = 1] = exact.split("/");
  return Number(above) / Number(below);
}

const treeIn = ({ text = "" }: Tree) => attempt(() => readTree(text)).value;

const threat: Check<Tree> = ({ work }, start) => {
  const tree = treeIn(work);
  const first = treeIn(start);
  if (!tree || !first) return "broken";
  const fixed = ({ nodes }: TreeGame) => nodes.map((node) => ({ ...node, payoffs: node.payoffs?.[0] }));
  if (!same(fixed(tree), fixed(first))) return "strayed";
  const { payoffs, steps } = games.call("induction", tree);
  return {
    isMet: steps.every(({ best }) => best.length === 1) && fraction(payoffs[0]) === 0,
    figures: payoffs.map(fraction),
  };
};

export const checks = {
  cooperation: matrix(
    (game, start) =>
      same(
        [game.A[0], game.B.map(([payoff]) => payoff), game.A.length],
        [start.A[0], start.B.map(([payoff]) => payoff), 2],
      ),
    (game) => {
      const [rowStays, columnStays] = games.call("survey", game).cells[0]?.[0] ?? [];
      return { isMet: Boolean(rowStays && columnStays), figures: [Number(!rowStays) + Number(!columnStays)] };
    },
  ),
  penalty: matrix(
    (game, start) => same(game.B, start.B),
    (game) => {
      const found = games.finish("equilibria", game).equilibria;
      return {
        isMet: found.length === 1 && found[0]?.col[0] === "1/2",
        figures: [rounded(100 * fraction(found[0]?.col[0]), 1)],
      };
    },
  ),
  threat,
};
