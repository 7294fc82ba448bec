// The entry point `duelab/strategy`. Every name exported here is kept for ever.
import type {
  Census,
  Comparison,
  Equilibrium,
  Exploitability,
  Game,
  Hunt,
  Match,
  Settings,
  Situation,
  ZeroSum,
} from "../generated/types.js";
import * as automata from "./automata-engine.js";
import { toJson } from "./engine.js";
import * as games from "./games-engine.js";
import * as minimax from "./minimax-engine.js";
import { type SearchOptions, settle } from "./options.js";
import { inEnglish, type Problem, problem, refusal } from "./problems.js";
import { attend } from "./runner.js";

export type { Comparison, Equilibrium, Game, Problem, SearchOptions, Settings, Situation };

/** Below this many strategies in all, a worker would take longer to start than the search to end. */
const FEW_STRATEGIES = 22;

/** Loads the lab. It is safe to call twice. */
export default async function init(): Promise<void> {
  await Promise.all([automata, games, minimax].map(({ engine }) => engine.load()));
}

/** The reachable situations that no rule covers, and those where rules with opposite actions match. */
export function checkStrategy(text: string, settings?: Settings): { gaps: Situation[]; overlaps: Situation[] } {
  const { gaps, overlaps } = automata.blackjack(settings)("check", { text });
  return { gaps, overlaps };
}

/** The exact odds for the first player. */
export function matchStrategies(first: string, second: string, settings?: Settings): Match {
  return automata.blackjack(settings)("match", { first, second });
}

/** The value of the game to the first player, and the optimal strategy as rules. */
export function solveBlackjack(settings?: Settings): { value: number; strategy: string } {
  const { value, strategy } = automata.blackjack(settings)("optimum", {});
  return { value, strategy };
}

/** A strategy's payoff against its best reply. */
export function exploit(text: string, settings?: Settings): Exploitability {
  return automata.blackjack(settings)("exploit", { text });
}

/** Whether `a` dominates `b`, proved over all opponents. */
export function compareStrategies(a: string, b: string, settings?: Settings): Comparison {
  return automata.blackjack(settings)("compare", { a, b });
}

/** Nim has heaps of 3, 4 and 5. */
export function exploreGame(game: "tic-tac-toe" | "nim"): Census {
  return automata.explore({ game })[0];
}

/** `A` holds the row player's payoffs and `B` the column player's, as numbers or as strings such as `"1/3"`. */
export function matrixGame(A: (number | string)[][], B: (number | string)[][]): Game {
  return games.openGame({ A, B });
}

/** Reads a Gambit file, a table of payoffs or an outline. */
export function readGame(file: string | Uint8Array): Game & { notes: Problem[] } {
  const [game, notes] = games.readGame(games.decode(file));
  return { ...game, notes: notes.map(inEnglish) };
}

/**
 * Every extreme Nash equilibrium; for a tree, those of its reduced normal form.
 * Stopping gives those found so far. Running out of `timeMs` is an error, since a part would pass for the whole.
 */
export async function equilibria(game: Game, options?: SearchOptions<Equilibrium[]>): Promise<Equilibrium[]> {
  const settled = { ...settle(options), timeMs: options?.timeMs };
  const order: games.GameOrder = ["equilibria", toJson(games.exactly(game))];
  await games.engine.load();
  const isSmall = game?.kind === "matrix" && game.A?.length + (game.A?.[0]?.length ?? 0) < FEW_STRATEGIES;
  const run = settled.workers === 0 || isSmall ? games.jobs.inPlace : games.jobs.inBackground;
  const hunt = await attend<Hunt, Equilibrium[]>(
    (terms) => run<Hunt>(order, terms),
    (hunt) => hunt.equilibria,
    settled,
  );
  if (!hunt.isComplete && !settled.signal?.aborted)
    throw refusal([problem("out-of-time", { count: hunt.equilibria.length }, "options.timeMs")]);
  return hunt.equilibria;
}

/** A tie goes to the first action. */
export function backwardInduction(game: Game): { payoffs: [string, string] } {
  return { payoffs: games.induction(game).payoffs };
}

/** The row player maximises. */
export function solveZeroSum(matrix: number[][]): ZeroSum {
  return minimax.engine.ask(matrix, (glue, json) => glue.solveZeroSum(json));
}
