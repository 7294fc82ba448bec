// The entry point `duelab/duel`. Every name exported here is kept for ever.
import type {
  Class,
  Evaluation,
  Fight,
  Import,
  Odds,
  Project,
  ReadOptions,
  Report,
  Rules,
  Sheet,
} from "../generated/types.js";
import { type DuelOrder, engine, inBackground, inPlace } from "./duel-engine.js";
import { toJson } from "./engine.js";
import { type SearchOptions, settle } from "./options.js";
import { inEnglish, type Problem } from "./problems.js";
import * as roster from "./roster-engine.js";
import { attend } from "./runner.js";

export type {
  Ability,
  Bounds,
  Cell,
  Change,
  Class,
  Evaluation,
  Fight,
  Goal,
  Lead,
  Matchup,
  Odds,
  Project,
  Rules,
  Sheet,
} from "../generated/types.js";
export { example } from "./examples.js";
export { type Optimum, optimize, type Simulator } from "./optimize.js";
export type { Problem, SearchOptions };

export interface Balanced extends Omit<Report, "problems" | "trace"> {
  /** The contradictions of an infeasible project, or why nothing could change. */
  problems: Problem[];
}

export interface Roster extends Omit<Import, "notes"> {
  notes: Problem[];
}

/** Loads the lab. It is safe to call twice. */
export default async function init(): Promise<void> {
  await Promise.all([engine.load(), roster.engine.load()]);
}

/** Reads a sheet, and proposes rules that fit it. `columns` corrects what a title means. */
export function readRoster(file: string | Uint8Array, options?: ReadOptions): Roster {
  const read = roster.readRoster(roster.decode(file), options);
  return { ...read, notes: read.notes.map(inEnglish) };
}

/** CSV text. With the `sheet` of `readRoster`, it is that sheet with only the changed cells changed. */
export function writeRoster(classes: Class[], sheet?: Sheet): string {
  return roster.writeRoster(classes, sheet);
}

/** One fight, row by row. The same seed replays the same dice. */
export function fight(a: Class, b: Class, rules?: Rules, options?: { seed?: number }): Fight {
  const { seed } = settle(options, ["seed"]);
  return engine.ask({ a, b, rules }, (glue, json) => glue.fight(json, seed));
}

/** The exact odds of `a` against `b`. */
export function odds(a: Class, b: Class, rules?: Rules): Odds {
  return engine.ask({ a, b, rules }, (glue, json) => glue.odds(json));
}

/** A roster that was read is a project too, but for its sheet and its notes. */
const bare = (project: Project) => (project?.classes ? { ...project, sheet: undefined, notes: undefined } : project);

/** Every pair of a project, and how far it is from its goal. */
export function evaluate(project: Project): Evaluation {
  return engine.ask(bare(project), ({ Job }, json) => {
    const job = Job.evaluate(json);
    try {
      job.step(Infinity);
      return job.report();
    } finally {
      job.free();
    }
  });
}

const published = ({ trace: _, ...report }: Report): Balanced => ({
  ...report,
  problems: report.problems.map(inEnglish),
});

/** Searches for numbers that meet a project's goal, without breaking a bound, step, lock or lead. */
export async function balance(project: Project, options?: SearchOptions<Balanced>): Promise<Balanced> {
  const settled = settle(options);
  const order: DuelOrder = ["balance", toJson(bare(project)), settled.seed, settled.evaluations, false];
  await engine.load();
  return published(
    await attend((terms) => (settled.workers === 0 ? inPlace : inBackground)<Report>(order, terms), published, settled),
  );
}
