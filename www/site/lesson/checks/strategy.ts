import type { engine as automata } from "../../../api/automata-engine.js";
import type { engine as games } from "../../../api/games-engine.js";
import type {
  Check as Coverage,
  Game,
  Hunt,
  Induction,
  Match,
  MatrixGame,
  Optimum,
  Position,
  Survey,
  TreeGame,
} from "../../../generated/types.js";
import { attempt } from "../../../widgets/attempt.js";
import type { Inside } from "../../../widgets/registry.js";
import type { Work as Rules } from "../../../widgets/strategy/blackjack/work.js";
import type { Work as Board } from "../../../widgets/strategy/board/view.js";
import type { Work as Matrix } from "../../../widgets/strategy/matrix/view.js";
import type { Work as Tree } from "../../../widgets/strategy/tree/view.js";
import { type Check, engineOf, type Outcome, rounded, same } from "./check.js";

const nim: Check<Board> = (inside, start) => {
  const { game, heaps, actions, opponent } = inside.store.history.present;
  if (!same([game, heaps, opponent], [start.game, start.heaps, start.opponent])) return "strayed";
  const [, positions] = engineOf<typeof automata>(inside).ask<[unknown, Position[]]>(
    { game, heaps, actions },
    (glue, json) => glue.explore(json),
  );
  const last = positions.at(-1);
  return {
    isMet: last?.mover === undefined && (last?.value ?? 0) > 0,
    figures: [last?.state.reduce((sum, heap) => sum + heap, 0) ?? 0],
  };
};

type Ask = <T>(question: string, input: object) => T;

function blackjack(judge: (ask: Ask, text: string, coverage: Coverage, first: string) => Outcome): Check<Rules> {
  return (inside, start) => {
    const { strategies, own, settings } = inside.store.history.present;
    if (!same(settings, start.settings) || own !== 0) return "strayed";
    const ask: Ask = (question, input) =>
      engineOf<typeof automata>(inside).ask(input, (glue, json) => glue.blackjack(question, json));
    const text = strategies[0]?.text ?? "";
    const { value } = attempt(() => ask<Coverage>("check", { text }));
    return value ? judge(ask, text, value, start.strategies[0]?.text ?? "") : "broken";
  };
}

function matrix(
  isKept: (game: MatrixGame, start: MatrixGame) => boolean,
  judge: (engine: typeof games, game: Game) => Outcome,
): Check<Matrix> {
  return (inside, start) => {
    const { game } = inside.store.history.present;
    return game && start.game && isKept(game, start.game)
      ? judge(engineOf(inside), { ...game, kind: "matrix" })
      : "strayed";
  };
}

function equilibria(engine: typeof games, game: Game): Hunt {
  return engine.ask(game, (glue, json) => {
    const job = glue.GameJob.equilibria(json);
    while (!job.step(1e6));
    const report = job.report();
    job.free();
    return report;
  });
}

function fraction(exact = ""): number {
  const [above, below = 1] = exact.split("/");
  return Number(above) / Number(below);
}

const treeIn = (inside: Inside<Tree>, { text = "" }: Tree) =>
  attempt((): TreeGame => JSON.parse(engineOf<typeof games>(inside).run((glue) => glue.readGame(text, true)))[0]).value;

const threat: Check<Tree> = (inside, start) => {
  const tree = treeIn(inside, inside.store.history.present);
  const first = treeIn(inside, start);
  if (!tree || !first) return "broken";
  const fixed = ({ nodes }: TreeGame) => nodes.map((node) => ({ ...node, payoffs: node.payoffs?.[0] }));
  if (!same(fixed(tree), fixed(first))) return "strayed";
  const { payoffs, steps } = engineOf<typeof games>(inside).ask<Induction>(tree, (glue, json) => glue.induction(json));
  return {
    isMet: steps.every(({ best }) => best.length === 1) && fraction(payoffs[0]) === 0,
    figures: payoffs.map(fraction),
  };
};

export const strategyChecks = {
  nim,
  "close-the-hole": blackjack((ask, _, { gaps, actions }, first) => {
    const isKept = ask<Coverage>("check", { text: first }).actions.every(
      (action, index) => !action || action === actions[index],
    );
    return isKept ? { isMet: gaps.length === 0, figures: [gaps.length] } : "strayed";
  }),
  "three-rules": blackjack((ask, text, { gaps }) => {
    if (gaps.length > 0) return "broken";
    const { strategy } = ask<Optimum>("optimum", {});
    const loss =
      50 *
      (ask<Match>("match", { first: strategy, second: text }).value -
        ask<Match>("match", { first: text, second: strategy }).value);
    const rules = text.split("\n").filter((line) => /^\s*[^#\s]/.test(line)).length;
    return { isMet: loss < 1 && rules <= 3, figures: [rounded(loss, 2), rules] };
  }),
  cooperation: matrix(
    (game, start) =>
      same(
        [game.A[0], game.B.map(([payoff]) => payoff), game.A.length],
        [start.A[0], start.B.map(([payoff]) => payoff), 2],
      ),
    (engine, game) => {
      const [rowStays, columnStays] = engine.ask<Survey>(game, (glue, json) => glue.survey(json)).cells[0]?.[0] ?? [];
      return { isMet: Boolean(rowStays && columnStays), figures: [Number(!rowStays) + Number(!columnStays)] };
    },
  ),
  penalty: matrix(
    (game, start) => same(game.B, start.B),
    (engine, game) => {
      const found = equilibria(engine, game).equilibria;
      return {
        isMet: found.length === 1 && found[0]?.col[0] === "1/2",
        figures: [rounded(100 * fraction(found[0]?.col[0]), 1)],
      };
    },
  ),
  threat,
};
