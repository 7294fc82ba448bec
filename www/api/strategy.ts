// The entry point `duelab/strategy`. Every name exported here is kept for ever.

import { blackjack } from "../engine/blackjack.js";
import { boards } from "../engine/boards.js";
import { casino } from "../engine/casino.js";
import { textOf } from "../engine/file.js";
import { games, withExactPayoffs } from "../engine/games.js";
import { bestOf, type JobOptions } from "../engine/job.js";
import { minimax } from "../engine/minimax.js";
import { plainData } from "../engine/plain-data.js";
import { checkKeys, refusal } from "../engine/refusal.js";
import { solver } from "../engine/solver.js";
import type {
  CasinoMistake,
  CasinoSituation,
  Census,
  Comparison,
  Equilibrium,
  EquilibriumSearch,
  Exploitability,
  Figure,
  FoundEquilibrium,
  Game,
  HouseRulesInput,
  Match,
  Settings,
  Situation,
  ZeroSum,
} from "../generated/types.js";
import { casinoProblems } from "../locales/en/strategy/casino-problems.js";
import { gameProblems } from "../locales/en/strategy/game-problems.js";
import { ruleProblems } from "../locales/en/strategy/rule-problems.js";
import { checkOptions, OPTION_NAMES, type SearchOptions, withProgress } from "./options.js";
import { English, type Problem } from "./problems.js";

export type { Comparison, Equilibrium, Game, Problem, SearchOptions, Settings, Situation };

/** Below this many strategies in all, a worker would take longer to start than the search to end. */
const FEW_STRATEGIES = 22;

const english = new English(gameProblems, ruleProblems);
const casinoEnglish = new English(ruleProblems, casinoProblems);

/** Loads the lab. It is safe to call twice. */
export default function init(): Promise<void> {
  return english.answerLater(async () => {
    await Promise.all([blackjack.load(), boards.load(), games.load(), minimax.load()]);
  });
}

/** The reachable situations that no rule covers, and those where rules with opposite actions match. */
export function checkStrategy(text: string, settings?: Settings): { gaps: Situation[]; overlaps: Situation[] } {
  const { gaps, overlaps } = english.answer(() => blackjack.call("check", { settings, text }));
  return { gaps, overlaps };
}

/** The exact odds for the first player. */
export function matchStrategies(first: string, second: string, settings?: Settings): Match {
  return english.answer(() => blackjack.call("match", { settings, first, second }));
}

/** The value of the game to the first player, and the optimal strategy as rules. */
export function solveBlackjack(settings?: Settings): { value: number; strategy: string } {
  const { value, strategy } = english.answer(() => blackjack.call("optimum", { settings }));
  return { value, strategy };
}

/** A strategy's payoff against its best reply. */
export function exploit(text: string, settings?: Settings): Exploitability {
  return english.answer(() => blackjack.call("exploit", { settings, text }));
}

/** Whether `a` dominates `b`, proved over all opponents. */
export function compareStrategies(a: string, b: string, settings?: Settings): Comparison {
  return english.answer(() => blackjack.call("compare", { settings, a, b }));
}

/** A value is a fraction of the first bet. `value` is that of the best play on the cards in hand, and `basic` is the best chart. */
export function solveCasino(
  rules?: HouseRulesInput,
): Promise<{ value: number; basic: { value: number; strategy: string } }> {
  return casinoEnglish.answerLater(async () => {
    await casino.load();
    const { value, basicValue, strategy } = await casino.finishInSlices("solve", { rules });
    return { value, basic: { value: basicValue, strategy } };
  });
}

/** `value` is absent while there are gaps. `mistakes` are the cells that differ from the best chart, the costliest first. */
export function checkCasinoStrategy(
  text: string,
  rules?: HouseRulesInput,
): Promise<{ gaps: CasinoSituation[]; value?: number; mistakes: CasinoMistake[] }> {
  return casinoEnglish.answerLater(async () => {
    await casino.load();
    const { gaps, value, mistakes } = await casino.finishInSlices("check", { rules, text });
    return { gaps, ...(value !== undefined && { value }), mistakes };
  });
}

/** Nim has heaps of 3, 4 and 5. */
export function exploreGame(game: "tic-tac-toe" | "nim"): Census {
  return english.answer(() => boards.call("explore", { game }).census);
}

/** `A` holds the row player's payoffs and `B` the column player's, as numbers or as strings such as `"1/3"`. */
export function matrixGame(A: (number | string)[][], B: (number | string)[][]): Game {
  return english.answer(() => games.call("openGame", withExactPayoffs(plainData({ A, B })) as Game));
}

/** Reads a Gambit file, a table of payoffs or an outline. */
export function readGame(file: string | Uint8Array): Game & { notes: Problem[] } {
  const { game, notes } = english.answer(() => games.call("readGame", { text: textOf(games, file) }));
  return { ...game, notes: english.problems(notes) };
}

/**
 * Every extreme Nash equilibrium; for a tree, those of its reduced normal form.
 * Being stopped or running out of `timeMs` is an error, since a part would pass for the whole.
 */
export function equilibria(game: Game, options?: SearchOptions<Equilibrium[]>): Promise<Equilibrium[]> {
  return english.answerLater(async () => {
    const given = checkOptions(options);
    const request = withExactPayoffs(plainData(game));
    const isSmall = game?.kind === "matrix" && game.A?.length + (game.A?.[0]?.length ?? 0) < FEW_STRATEGIES;
    const findAll = async (job: JobOptions<EquilibriumSearch>) => {
      const timed = { ...job, timeMs: given.timeMs };
      const isHere = given.workers === 0 || isSmall;
      const search = bestOf(
        await (isHere ? games.runHere("equilibria", request, timed) : games.runInPool("equilibria", request, timed)),
      );
      if (search.isComplete) return search;
      const found = { count: search.equilibria.length };
      throw given.signal?.aborted
        ? refusal("stopped", found, "options.signal")
        : refusal("out-of-time", found, "options.timeMs");
    };
    await games.load();
    return withProgress(findAll, (search) => search.equilibria, given);
  });
}

/** `strategies[player]` lists the chances of a table's strategies, or those at each of a tree's information sets in turn. */
export interface OneEquilibrium {
  strategies: number[][] | number[][][];
  payoffs: number[];
  /** The most that any player gains by deviating. */
  regret: number;
}

export interface EquilibriumOptions extends SearchOptions<OneEquilibrium> {
  /** The aim. By default it is 1e-6 for a table and 1e-4 for a tree, times the range of the payoffs. */
  regret?: number;
}

/** One equilibrium of any game. If it is stopped, or falls short of its aim, it gives the best so far: see `regret`. */
export function findEquilibrium(game: Game, options?: EquilibriumOptions): Promise<OneEquilibrium> {
  return english.answerLater(async () => {
    checkKeys(options ?? {}, [...OPTION_NAMES, "regret"], "options");
    const { regret, ...others } = options ?? {};
    const given = checkOptions(others);
    if (regret !== undefined && !(Number.isFinite(regret) && regret >= 0))
      throw refusal("bad-regret", { found: String(regret) }, "options.regret");
    const request = { game: withExactPayoffs(plainData(game)), regret };
    const find = async (job: JobOptions<FoundEquilibrium>) => {
      const timed = { ...job, timeMs: given.timeMs };
      const isInPool = given.workers !== undefined && given.workers > 0;
      return bestOf(
        await (isInPool
          ? solver.runInPool("findEquilibrium", request, timed)
          : solver.runHere("findEquilibrium", request, timed)),
      );
    };
    const publish = ({ sets, payoffs, regret }: FoundEquilibrium): OneEquilibrium => {
      const valuesOf = (figures: Figure[]) => figures.map(({ value }) => value);
      const bySet = payoffs.map((_, player) =>
        sets.filter((set) => set.player === player).map(({ chances }) => valuesOf(chances)),
      );
      return { strategies: "nodes" in game ? bySet : bySet.flat(), payoffs: valuesOf(payoffs), regret };
    };
    await solver.load();
    return withProgress(find, publish, given);
  });
}

/** Each is the index of every player's strategy. For a tree, they are those of its reduced normal form. */
export function pureEquilibria(game: Game): number[][] {
  return english.answer(() => games.call("pureEquilibria", withExactPayoffs(plainData(game))));
}

/** A tie goes to the first action. There is a payoff for each player. */
export function backwardInduction(game: Game): { payoffs: string[] } {
  return { payoffs: english.answer(() => games.call("induction", game)).payoffs };
}

/** The row player maximises. */
export function solveZeroSum(matrix: number[][]): ZeroSum {
  return english.answer(() => minimax.call("solveZeroSum", { matrix }));
}
