import type { RawProblem } from "../generated/types.js";
import { problems as english } from "../locales/en/problems.js";
import { wordProblem } from "../locales/wording.js";

/** What is wrong with an input, or a note about it. Lines and columns count from 1. */
export interface Problem {
  code: string;
  message: string;
  line?: number;
  column?: number;
  /** A place in nested data, such as `classes[2].hp`. */
  path?: string;
}

export function inEnglish(raw: RawProblem): Problem {
  const { values: _, ...place } = raw;
  return { ...place, message: wordProblem(raw, english) };
}

export function problem(code: string, values: RawProblem["values"] = {}, path?: string): RawProblem {
  return path === undefined ? { code, values } : { code, values, path };
}

/** Shared between scripts, which each bundle this file. */
const RAW = Symbol.for("duelab.problems");

export function refusal(raw: RawProblem[], cause?: unknown): Error & { problems: Problem[] } {
  const problems = raw.map(inEnglish);
  const error = new Error(
    problems.map(({ message }) => message).join("\n"),
    cause === undefined ? undefined : { cause },
  );
  return Object.assign(Object.defineProperty(error, RAW, { value: raw }), { problems });
}

/** The problems behind anything thrown, for a page to word in its own language. */
export function problemsOf(error: unknown): RawProblem[] {
  return Object(error)[RAW] ?? [problem("internal-error", { found: String(error) })];
}

/** A word that must be one of the `known` ones. `path` names its place. */
export function oneOf<T extends string>(known: readonly T[], found: string, path: string): T {
  if (!known.includes(found as T))
    throw refusal([problem("unknown-choice", { found: String(found), known: [...known] }, path)]);
  return found as T;
}
