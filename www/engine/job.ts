// Long work, which runs alike on the caller's thread and in a worker.
import { Pace } from "./pace.js";

/** Quick work answers at once, so that it can be drawn with the edit that asked for it. */
export type Eventually<T> = T | Promise<T>;

export const whenKnown = <T, U>(value: Eventually<T>, next: (known: T) => U): Eventually<U> =>
  value instanceof Promise ? value.then(next) : next(value);

export interface Job<Result, Progress> {
  /** Works for about a millisecond. Gives the result once there is one. */
  step(): Result | undefined;
  progress(): Progress;
  free(): void;
}

export interface JobOptions<Progress> {
  /** Stops the job. */
  signal?: AbortSignal;
  timeMs?: number;
  /** How long the job may hold its thread at a time. */
  sliceMs?: number;
  /** It must not throw. */
  onProgress?(progress: Progress): void;
}

/** A job that was stopped, or ran out of time, gives how far it got. */
export type Outcome<Result, Progress> = { isDone: true; result: Result } | { isDone: false; progress: Progress };

/** For a job whose progress is its best result so far. */
export const bestOf = <T>(outcome: Outcome<T, T>): T => (outcome.isDone ? outcome.result : outcome.progress);

/** For a job that has nothing to show until it is done. */
export const resultOf = <T>(outcome: Outcome<T, unknown>): T | undefined =>
  outcome.isDone ? outcome.result : undefined;

/** Runs a job on this thread, in slices. It always takes a first step, so that there is progress to give. */
export function drive<Result, Progress>(
  job: Job<Result, Progress>,
  { signal, timeMs, sliceMs, onProgress }: JobOptions<Progress>,
): Eventually<Outcome<Result, Progress>> {
  const pace = new Pace(timeMs, sliceMs);
  const runSlice = (): Outcome<Result, Progress> | undefined => {
    do {
      const result = job.step();
      if (result !== undefined) return { isDone: true, result };
      if (pace.isOutOfTime || signal?.aborted) return { isDone: false, progress: job.progress() };
    } while (!pace.isSliceOver);
    return undefined;
  };
  const runLaterSlices = async () => {
    try {
      for (;;) {
        if (onProgress) pace.reportIfDue(() => onProgress(job.progress()));
        await pace.giveWay();
        const outcome = runSlice();
        if (outcome) return outcome;
      }
    } finally {
      job.free();
    }
  };
  let isLong = false;
  try {
    const outcome = runSlice();
    isLong = outcome === undefined;
    return outcome ?? runLaterSlices();
  } finally {
    if (!isLong) job.free();
  }
}
