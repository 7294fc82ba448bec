// A patch: the changes that a search proposes, and what the reader has said of each.
import type { Change, Project, Report } from "../../../generated/types.js";
import { cellOf, editGoal, goalOf, pinned, setStat } from "./edits.js";
import { statOf } from "./stats.js";

/** What a search starts from. */
export interface SearchStart {
  /** The project that changes are counted from. */
  base: Project;
  accepted: Change[];
  /** These cells are locked in `base`. */
  refused: Change[];
  /** The changes of earlier searches, which `base` already has. The patch lists them with its own. */
  earlier: Change[];
}

export interface SearchTiming {
  ms: number;
  wasStopped: boolean;
}

export interface SearchResult extends SearchStart, SearchTiming {
  project: Project;
  report: Report;
  changes: Change[];
  /** The changes of the report that are in the project, where the reader has chosen a smaller patch. */
  part?: Change[];
}

export const isSameCell = (one: Change) => (other: Change) => one.class === other.class && one.stat === other.stat;

export const isMet = ({ status }: Report): boolean => status === "met" || status === "optimal";

/** The search ended before it had worked out the odds of its start, so its figures say nothing. */
export const isUnjudged = (report: Report): boolean =>
  !isMet(report) &&
  report.evaluations + report.objective === 0 &&
  report.missed.length + report.missedClasses.length + report.problems.length === 0;

const rowOf = (project: Project, change: Change) => project.classes.findIndex(({ name }) => name === change.class);

/** The changes of the last search that the reader has left as they are. */
export function changesInForce(project: Project, last?: SearchResult): Change[] {
  return (
    last?.changes.filter((change) => statOf(project.classes, rowOf(project, change), change.stat) === change.to) ?? []
  );
}

export function without(project: Project, changes: Change[]): Project {
  return changes.reduce((edited, change) => setStat(edited, rowOf(project, change), change.stat, change.from), project);
}

export function withChanges(project: Project, changes: Change[]): Project {
  return changes.reduce((edited, change) => setStat(edited, rowOf(project, change), change.stat, change.to), project);
}

/** A search starts from the reader's own numbers, so that its patch is all that separates the result from them. */
export function startFrom(project: Project, last?: SearchResult): SearchStart {
  const inForce = changesInForce(project, last);
  const isLocked = (change: Change) => cellOf(project, change.class, change.stat)?.locked;
  const earlier = inForce.filter(isLocked);
  const base = without(
    project,
    inForce.filter((change) => !isLocked(change)),
  );
  return { base, accepted: [], refused: [], earlier };
}

/** The project to search: accepted changes are made, held and counted, and refused ones are held back. */
export function withAccepted({ base, accepted, refused }: SearchStart): Project {
  const { maxChanges } = goalOf(base);
  let project = editGoal(base, {
    maxChanges: maxChanges === undefined ? undefined : Math.max(0, maxChanges - accepted.length),
  });
  for (const change of accepted) {
    project = pinned(setStat(project, rowOf(base, change), change.stat, change.to), change.class, change.stat);
  }
  for (const change of refused) project = pinned(project, change.class, change.stat);
  return project;
}

/** A cell that changes twice is listed once, from its first value. */
function following(earlier: Change[], later: Change[]): Change[] {
  const untouched = earlier.filter((change) => !later.some(isSameCell(change)));
  const joined = later.map((change) => ({ ...change, from: earlier.find(isSameCell(change))?.from ?? change.from }));
  return [...untouched, ...joined].filter(({ from, to }) => from !== to);
}

export function resultOf(
  { base, accepted, refused, earlier }: SearchStart,
  report: Report,
  { ms, wasStopped }: SearchTiming,
): SearchResult {
  const project = { ...base, classes: report.classes };
  const changes = following(earlier, [...accepted, ...report.changes]);
  changes.sort((one, other) => rowOf(base, one) - rowOf(base, other));
  return { base, accepted, refused, earlier, project, report, changes, ms, wasStopped };
}

/** The result with only some of its report's changes made, or with all of them. */
export function withPart(result: SearchResult, part: Change[]): SearchResult {
  const { classes } = withChanges(withAccepted(result), part);
  const { project, changes } = resultOf(result, { ...result.report, classes, changes: part }, result);
  return { ...result, project, changes, part: part.length < result.report.changes.length ? part : undefined };
}
