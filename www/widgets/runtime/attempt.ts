import { problemsOf } from "../../engine/refusal.js";
import type { RawProblem } from "../../generated/types.js";

export interface Attempt<T> {
  value?: T;
  problems: RawProblem[];
}

/** What a call to an engine gives, or why it refuses. */
export function attempt<T>(call: () => T): Attempt<T> {
  try {
    return { value: call(), problems: [] };
  } catch (error) {
    return { problems: problemsOf(error) };
  }
}
