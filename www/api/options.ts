import type { JobOptions } from "../engine/job.js";
import { checkKeys, problem, Refusal } from "../engine/refusal.js";
import type { ProblemCode } from "../locales/codes.js";

export interface SearchOptions<Progress> {
  /** A whole number. The same seed and the same `evaluations` give the same result, on any number of cores. */
  seed?: number;
  /** 5000, unless `evaluations` is given. */
  timeMs?: number;
  evaluations?: number;
  /** The most background threads to use: by default, one a core. With 0 the search runs in place. */
  workers?: number;
  /** Is given the best so far. */
  onProgress?: (best: Progress) => void;
  /** Stopping gives the best so far. */
  signal?: AbortSignal;
}

const USUAL_MS = 5000;

const isCount = (least: number) => (value: unknown) => Number.isSafeInteger(value) && Number(value) >= least;

interface Check {
  code: ProblemCode;
  accepts(value: unknown): boolean;
}

const CHECKS: Record<keyof SearchOptions<unknown>, Check> = {
  seed: { code: "bad-seed", accepts: Number.isSafeInteger },
  timeMs: { code: "bad-time", accepts: (value) => typeof value === "number" && value >= 0 },
  evaluations: { code: "bad-evaluations", accepts: (value) => value === Infinity || isCount(1)(value) },
  workers: { code: "bad-workers", accepts: isCount(0) },
  onProgress: { code: "expected-function", accepts: (value) => typeof value === "function" },
  signal: { code: "expected-signal", accepts: (value) => typeof Object(value).addEventListener === "function" },
};

export const OPTION_NAMES: string[] = Object.keys(CHECKS);

/** Refuses options that are wrong, or that the call does not take. */
export function checkOptions<P>(options: SearchOptions<P> | undefined | null, known = OPTION_NAMES) {
  const given = options ?? {};
  checkKeys(given, known, "options");
  const problems = Object.entries(CHECKS).flatMap(([key, { code, accepts }]) => {
    const value = given[key as keyof typeof CHECKS];
    return value === undefined || accepts(value) ? [] : [problem(code, { found: String(value) }, `options.${key}`)];
  });
  if (problems.length > 0) throw new Refusal(problems);
  return given;
}

/** The limits of a search. There are no `evaluations` where there is no limit on them. */
export function budgetOf({ timeMs, evaluations }: Pick<SearchOptions<unknown>, "timeMs" | "evaluations">) {
  return {
    timeMs: timeMs ?? (evaluations === undefined ? USUAL_MS : Infinity),
    evaluations: evaluations === Infinity ? undefined : evaluations,
  };
}

/**
 * Runs a job for a caller, and gives what `publish` makes of its last report. The caller's `onProgress` is shown each
 * report and the last. If it throws, the job stops, and the error is the call's.
 */
export async function withProgress<Report, Published>(
  run: (options: JobOptions<Report>) => Promise<Report>,
  publish: (report: Report) => Published,
  { signal, onProgress }: SearchOptions<Published>,
): Promise<Published> {
  if (!onProgress) return publish(await run({ signal }));
  const halt = new AbortController();
  const stop = () => halt.abort();
  const failures: unknown[] = [];
  const show = (report: Report) => {
    try {
      if (failures.length === 0) onProgress(publish(report));
    } catch (error) {
      failures.push(error);
      stop();
    }
  };
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  try {
    const report = await run({ signal: halt.signal, onProgress: show });
    show(report);
    if (failures.length > 0) throw failures[0];
    return publish(report);
  } catch (error) {
    throw failures.length > 0 ? failures[0] : error;
  } finally {
    signal?.removeEventListener("abort", stop);
  }
}
