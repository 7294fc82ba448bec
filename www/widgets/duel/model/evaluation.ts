import { duel } from "../../../engine/duel.js";
import { type Eventually, resultOf, whenKnown } from "../../../engine/job.js";
import type { Evaluation, EvaluationUpdate, Project, RawProblem } from "../../../generated/types.js";
import { mayBeSlow } from "./insight.js";

/** An answer that takes longer comes after the edit is drawn, and the old one is marked as out of date meanwhile. */
const PATIENCE_MS = 30;
/** After an answer that took longer, fights that can't be cut into slices are worked out in the background. */
const SLOW_MS = 500;

export interface Evaluated {
  project: Project;
  evaluation: Evaluation;
  contradictions: RawProblem[];
  /** How long it took. */
  ms: number;
}

/** The pairs that an edit left alone stay the same objects, so the matrix need not draw them again. */
function updated(before: Evaluated | undefined, { evaluation, changed }: EvaluationUpdate): Evaluation {
  if (!before || !changed) return evaluation;
  const fresh = new Map(changed.map((index, rank) => [index, evaluation.pairs[rank]]));
  return { ...evaluation, pairs: before.evaluation.pairs.map((pair, index) => fresh.get(index) ?? pair) };
}

/** Gives nothing if it is stopped. */
export function evaluate(
  project: Project,
  before: Evaluated | undefined,
  signal: AbortSignal,
): Eventually<Evaluated | undefined> {
  const start = performance.now();
  const request = { project, since: before?.project ?? null };
  const outcome =
    before && before.ms > SLOW_MS && mayBeSlow(project)
      ? duel.runInPool("evaluate", request, { signal })
      : duel.runHere("evaluate", request, { signal, sliceMs: PATIENCE_MS });
  return whenKnown(outcome, (known) => {
    const update = resultOf(known);
    if (!update) return undefined;
    // Nothing contradicts a goal that is met.
    const contradictions = update.evaluation.met ? [] : duel.call("contradictions", project);
    return { project, evaluation: updated(before, update), contradictions, ms: performance.now() - start };
  });
}
