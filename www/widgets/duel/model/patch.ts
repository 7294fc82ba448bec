// A patch: the changes that a search proposes, and what the reader has said of each.
import type { Change, Project, Report } from "../../../generated/types.js";
import { editGoal, goalOf, pinned, setStat } from "./edits.js";

/** What a search starts from. */
export interface SearchStart {
  /** The project that changes are counted from. */
  base: Project;
  accepted: Change[];
  /** These cells are locked in `base`. */
  refused: Change[];
}

export interface SearchTiming {
  ms: number;
  wasStopped: boolean;
}

export interface SearchResult extends SearchStart, SearchTiming {
  project: Project;
  report: Report;
  changes: Change[];
}

export const startFrom = (base: Project): SearchStart => ({ base, accepted: [], refused: [] });

export const isSameCell = (one: Change) => (other: Change) => one.class === other.class && one.stat === other.stat;

export const isMet = ({ status }: Report): boolean => status === "met" || status === "optimal";

const rowOf = (project: Project, change: Change) => project.classes.findIndex(({ name }) => name === change.class);

/** The project to search: accepted changes are made, held, and counted. */
export function withAccepted({ base, accepted }: SearchStart): Project {
  const { maxChanges } = goalOf(base);
  let project = editGoal(base, {
    maxChanges: maxChanges === undefined ? undefined : Math.max(0, maxChanges - accepted.length),
  });
  for (const change of accepted) {
    project = pinned(setStat(project, rowOf(base, change), change.stat, change.to), change.class, change.stat);
  }
  return project;
}

export function resultOf({ base, accepted, refused }: SearchStart, report: Report, timing: SearchTiming): SearchResult {
  const project = { ...base, classes: report.classes };
  const changes = [...accepted, ...report.changes].sort((one, other) => rowOf(base, one) - rowOf(base, other));
  return { base, accepted, refused, project, report, changes, ...timing };
}
