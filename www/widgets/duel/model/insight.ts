import { duel } from "../../../engine/duel.js";
import { type Eventually, resultOf, whenKnown } from "../../../engine/job.js";
import type { DuelModule, Project } from "../../../generated/types.js";

type Jobs = DuelModule["jobs"];

/** A single such fight may take long enough to be felt between two keystrokes. */
export function mayBeSlow({ rules, classes }: Project): boolean {
  return Boolean(rules?.formula) || classes.some(({ effect, drain, abilities }) => effect || drain || abilities);
}

/** Runs a job that works out many variants of a project's fights, in the background if they may be slow. */
export function insight<N extends keyof Jobs & string>(
  project: Project,
  name: N,
  request: Jobs[N]["request"],
  signal: AbortSignal,
): Eventually<Jobs[N]["result"] | undefined> {
  if (!mayBeSlow(project)) return duel.resultHere(name, request, signal);
  return whenKnown(duel.runInPool(name, request, { signal }), resultOf);
}
