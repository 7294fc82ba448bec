import { problem, refusal } from "./problems.js";

export interface SearchOptions<Progress> {
  /** A whole number. The same seed and the same `evaluations` give the same result. */
  seed?: number;
  /** 5000, unless `evaluations` is given. */
  timeMs?: number;
  evaluations?: number;
  /** The most background threads to use. With 0 the search runs in place. */
  workers?: number;
  /** Is given the best so far. */
  onProgress?: (best: Progress) => void;
  /** Stopping gives the best so far. */
  signal?: AbortSignal;
}

export const freshSeed = (): number => Math.floor(Math.random() * 2 ** 32);

const isCount = (least: number) => (value: unknown) => Number.isSafeInteger(value) && Number(value) >= least;

/** For each option, the code of its problem and its test. */
const CHECKS = {
  seed: ["bad-seed", Number.isSafeInteger],
  timeMs: ["bad-time", (value) => typeof value === "number" && value >= 0],
  evaluations: ["bad-evaluations", (value) => value === Infinity || isCount(1)(value)],
  workers: ["bad-workers", isCount(0)],
  onProgress: ["expected-function", (value) => typeof value === "function"],
  signal: ["expected-signal", (value) => typeof Object(value).addEventListener === "function"],
} satisfies Record<string, [string, (value: unknown) => boolean]>;

/** Refuses anything but an object with no other keys than `known`. */
export function checkKeys(object: unknown, known: string[], path: string): void {
  if (typeof object !== "object" || object === null || Array.isArray(object)) {
    throw refusal([problem("expected-object", { found: String(object) }, path)]);
  }
  const strangers = Object.keys(object).filter((key) => !known.includes(key));
  if (strangers.length > 0)
    throw refusal(strangers.map((found) => problem("unknown-field", { found, known }, `${path}.${found}`)));
}

/** Checks the options that a call takes, and fills in their defaults. */
export function settle<P>(options: SearchOptions<P> | undefined | null, known = Object.keys(CHECKS)) {
  const given = options ?? {};
  checkKeys(given, known, "options");
  const problems = Object.entries(CHECKS).flatMap(([key, [code, test]]) => {
    const value = given[key as keyof typeof CHECKS];
    return value === undefined || test(value) ? [] : [problem(code, { found: String(value) }, `options.${key}`)];
  });
  if (problems.length > 0) throw refusal(problems);
  return {
    ...given,
    seed: given.seed ?? freshSeed(),
    timeMs: given.timeMs ?? (given.evaluations === undefined ? 5000 : Infinity),
    evaluations: given.evaluations ?? Infinity,
  };
}
