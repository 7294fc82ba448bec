import type { RawProblem } from "../generated/types.js";
import type { ProblemCode } from "../locales/codes.js";

/** Bad input, as data. The public API and the page each put it into words. */
export class Refusal extends Error {
  constructor(
    readonly problems: RawProblem[],
    cause?: unknown,
  ) {
    super(problems.map(({ code }) => code).join(", "), cause === undefined ? undefined : { cause });
  }
}

export function problem(code: ProblemCode, values: RawProblem["values"] = {}, path?: string): RawProblem {
  return path === undefined ? { code, values } : { code, values, path };
}

/** The refusal of one problem. */
export const refusal = (code: ProblemCode, values?: RawProblem["values"], path?: string): Refusal =>
  new Refusal([problem(code, values, path)]);

/** The problems behind anything thrown. What is no refusal is a bug. */
export function problemsOf(error: unknown): RawProblem[] {
  return error instanceof Refusal ? error.problems : [problem("internal-error", { found: String(error) })];
}

/** A word that must be one of the `known` ones. `path` names its place. */
export function oneOf<T extends string>(known: readonly T[], found: string, path: string): T {
  const word = known.find((word) => word === found);
  if (word === undefined) throw refusal("unknown-choice", { found: String(found), known: [...known] }, path);
  return word;
}

/** Refuses anything but an object with no other keys than `known`. */
export function checkKeys(object: unknown, known: string[], path: string): void {
  if (typeof object !== "object" || object === null || Array.isArray(object)) {
    throw refusal("expected-object", { found: String(object) }, path);
  }
  const strangers = Object.keys(object).filter((key) => !known.includes(key));
  if (strangers.length > 0)
    throw new Refusal(strangers.map((found) => problem("unknown-field", { found, known }, `${path}.${found}`)));
}
