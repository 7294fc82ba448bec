// The entry point `duelab/duel`. Every name exported here is kept for ever.

import { balance as solver } from "../engine/balance.js";
import { duel } from "../engine/duel.js";
import { type ExampleName, example as exampleProject } from "../engine/examples.js";
import { textOf } from "../engine/file.js";
import { bestOf, type JobOptions } from "../engine/job.js";
import { plainData } from "../engine/plain-data.js";
import { roster } from "../engine/roster.js";
import { search } from "../engine/search.js";
import type {
  Battle,
  BattleOdds,
  Class,
  Fight,
  Import,
  Odds,
  Project,
  Evaluation as RawEvaluation,
  ReadOptions,
  Report,
  Rules,
  Sheet,
  Standing,
} from "../generated/types.js";
import { duelProblems } from "../locales/en/duel/problems.js";
import { sheetProblems } from "../locales/en/duel/sheet-problems.js";
import { formulaProblems } from "../locales/en/formula-problems.js";
import { minimise, type Optimum, type Simulator } from "./optimize.js";
import { budgetOf, checkOptions, type SearchOptions, withProgress } from "./options.js";
import { English, type Problem } from "./problems.js";

export type {
  Ability,
  Battle,
  BattleGoal,
  BattleOdds,
  Bounds,
  Cell,
  Change,
  Class,
  Fight,
  Goal,
  Lead,
  Matchup,
  Odds,
  Project,
  Rules,
  Sheet,
  Squad,
  Standing,
  Targeting,
} from "../generated/types.js";
export type { Optimum, Problem, SearchOptions, Simulator };

export interface Balanced extends Omit<Report, "problems" | "notes" | "trace"> {
  /** The contradictions of an infeasible project, or what is known of why the goal was not met. */
  problems: Problem[];
  notes: Problem[];
}

export interface Evaluation extends Omit<RawEvaluation, "notes"> {
  notes: Problem[];
}

export interface Roster extends Omit<Import, "notes"> {
  notes: Problem[];
}

/** What a call takes for a class. Its `damage` may be left out where the rules have a formula. */
type ClassGiven = Omit<Class, "damage"> & Partial<Pick<Class, "damage">>;
type ProjectGiven = Omit<Project, "classes"> & { classes: ClassGiven[] };

const english = new English(duelProblems, formulaProblems, sheetProblems);

/** Loads the lab. It is safe to call twice. */
export default function init(): Promise<void> {
  return english.answerLater(async () => {
    await Promise.all([duel.load(), roster.load(), solver.load()]);
  });
}

/** A fresh copy of a ready-made project. */
export function example(name: ExampleName): Required<Project> {
  return english.answer(() => exampleProject(name));
}

/** Reads a sheet, and proposes rules that fit it. `columns` corrects what a title means. */
export function readRoster(file: string | Uint8Array, options?: ReadOptions): Roster {
  const read = english.answer(() => roster.call("readRoster", { text: textOf(roster, file), options }).import);
  return { ...read, notes: english.problems(read.notes) };
}

/** CSV text. With the `sheet` of `readRoster`, it is that sheet with only the changed cells changed. */
export function writeRoster(classes: Class[], sheet?: Sheet): string {
  return english.answer(() => roster.call("writeRoster", { classes, sheet }));
}

/** One fight, row by row. The same seed replays the same dice. */
export function fight(a: ClassGiven, b: ClassGiven, rules?: Rules, options?: { seed?: number }): Fight {
  return english.answer(() => {
    const seed = checkOptions(options, ["seed"]).seed ?? duel.call("freshSeed", null);
    return duel.call("fight", { a: a as Class, b: b as Class, rules, seed });
  });
}

/** The odds of `a` against `b`. They are exact when their `error` is 0. */
export function odds(a: ClassGiven, b: ClassGiven, rules?: Rules): Odds {
  return english.answer(() => duel.call("odds", { a: a as Class, b: b as Class, rules }));
}

/** A roster that was read is a project too, but for its sheet and its notes. */
const bare = (project: ProjectGiven) =>
  (project?.classes ? { ...project, sheet: undefined, notes: undefined } : project) as Project;

/** Every pair of a project, and how far it is from its goal. */
export function evaluate(project: ProjectGiven): Evaluation {
  const { evaluation } = english.answer(() => duel.finish("evaluate", { project: bare(project), since: null }));
  return { ...evaluation, notes: english.problems(evaluation.notes) };
}

type Game = Pick<ProjectGiven, "classes" | "rules">;

/** The project that the page would start from: round steps, and a goal that keeps each class itself. */
export function proposeProject(game: Game): Project {
  return english.answer(() => {
    const request = { classes: game?.classes as Class[], rules: game?.rules };
    duel.call("checkRoster", request);
    return duel.call("proposeProject", request);
  });
}

/** Each class against the field, best first. Until every pair has met, each has an `error`. */
export function tierList(game: Game, options?: SearchOptions<Standing[]>): Promise<Standing[]> {
  return english.answerLater(async () => {
    const given = checkOptions(options);
    const { timeMs, evaluations } = budgetOf(given);
    const request = plainData({ classes: game?.classes as Class[], rules: game?.rules, seed: given.seed, evaluations });
    await solver.load();
    const rank = async (job: JobOptions<Standing[]>) => {
      const run = given.workers === 0 ? "runHere" : "runInPool";
      return bestOf(await solver[run]("tierList", request, { ...job, timeMs }));
    };
    return withProgress(rank, (standings) => standings, given);
  });
}

/** How a battle between two sides ends. The odds are exact when their `error` is 0. */
export function battle(
  setup: Omit<Battle, "classes"> & Game,
  options?: SearchOptions<BattleOdds>,
): Promise<BattleOdds> {
  return english.answerLater(async () => {
    const given = checkOptions(options);
    const { timeMs, evaluations } = budgetOf(given);
    const request = plainData({ battle: bare(setup) as Battle, seed: given.seed, evaluations });
    await solver.load();
    const fight = async (job: JobOptions<BattleOdds>) => {
      const run = given.workers === 0 ? "runHere" : "runInPool";
      return bestOf(await solver[run]("battle", request, { ...job, timeMs }));
    };
    return withProgress(fight, (odds) => odds, given);
  });
}

const published = ({ trace: _, ...report }: Report): Balanced => ({
  ...report,
  problems: english.problems(report.problems),
  notes: english.problems(report.notes),
});

/** Searches for numbers that meet a project's goal, without breaking a bound, step, lock or lead. */
export function balance(project: ProjectGiven, options?: SearchOptions<Balanced>): Promise<Balanced> {
  return english.answerLater(async () => {
    const given = checkOptions(options);
    const { timeMs, evaluations } = budgetOf(given);
    const request = { project: plainData(bare(project)), seed: given.seed, evaluations };
    await solver.load();
    return withProgress((job) => search(request, { ...job, timeMs, workers: given.workers }), published, given);
  });
}

/** Finds the values that minimise your own function. It runs on this thread, since a function can't be sent to a worker. */
export function optimize<Name extends string>(
  simulator: Simulator<Name>,
  options?: SearchOptions<Optimum<Name>>,
): Promise<Optimum<Name>> {
  return english.answerLater(() => minimise(simulator, options));
}
