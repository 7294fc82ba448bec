// Runs a module's jobs, in place or in a worker.
import { type Engine, explain, type Glue } from "./engine.js";
import { drive, type Jobs, type Order, type OrderOf } from "./job.js";
import type { SearchOptions } from "./options.js";
import { problem, refusal } from "./problems.js";
import { Crew, type Thread } from "./thread.js";

/** How long a worker has to answer Stop before it is ended, and its last report stands. */
const GRACE_MS = 100;

export interface Terms<T> {
  timeMs?: number;
  /** How long it may hold this thread at a time. */
  sliceMs?: number;
  signal?: AbortSignal;
  onReport?(report: T): void;
}

function inThread<T>(
  crew: Crew,
  thread: Thread,
  order: Order,
  { timeMs = Infinity, signal, onReport }: Terms<T>,
): Promise<T> {
  let last: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stop = () => {};
  return new Promise<T>((resolve, reject) => {
    const abandon = () => {
      if (last === undefined) return;
      thread.listen = () => {};
      thread.end();
      resolve(JSON.parse(last));
    };
    stop = () => {
      thread.post("stop");
      timer = setTimeout(abandon, GRACE_MS);
    };
    thread.listen = (message) => {
      if (message === "ready") return;
      if ("report" in message) {
        last = message.report;
        return onReport?.(JSON.parse(last));
      }
      if ("crashed" in message) thread.end();
      else crew.release(thread);
      if ("done" in message) resolve(JSON.parse(message.done));
      else
        reject(
          refusal(
            "refused" in message
              ? JSON.parse(message.refused)
              : [problem("internal-error", { found: message.crashed })],
          ),
        );
    };
    thread.post({ order, timeMs: signal?.aborted ? 0 : timeMs });
    signal?.addEventListener("abort", stop);
  }).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  });
}

export interface Runner<O> {
  /** Runs a job on this thread, in slices. A short one answers at once. */
  inPlace<T>(order: O, terms?: Terms<T>): T | Promise<T>;
  /** Runs a job in a worker where one can be had. `onReport` must not throw. */
  inBackground<T>(order: O, terms: Terms<T>): Promise<T>;
}

/** `source` is the script of a worker that serves the same jobs. */
export function runner<J>(engine: Engine<Glue>, jobs: J, source: string): Runner<OrderOf<J>> {
  const crew = new Crew(source);
  const inPlace = <T>(
    order: Order,
    { timeMs = Infinity, sliceMs, signal, onReport }: Terms<T> = {},
  ): T | Promise<T> => {
    const watch = {
      timeMs,
      sliceMs,
      isStopped: () => signal?.aborted ?? false,
      onReport: onReport && ((json: string) => onReport(JSON.parse(json))),
    };
    const answer = engine.run(() => drive(jobs as Jobs, order, watch));
    return typeof answer === "string"
      ? JSON.parse(answer)
      : answer.then(JSON.parse, (thrown) => Promise.reject(explain(thrown, engine.glue)));
  };
  const inBackground = async <T>(order: Order, terms: Terms<T>): Promise<T> => {
    const thread = engine.module && (await crew.hire(engine.module));
    return thread ? inThread(crew, thread, order, terms) : inPlace(order, terms);
  };
  return { inPlace, inBackground } as Runner<OrderOf<J>>;
}

/** Runs a search for a caller, whose `onProgress` is shown what `publish` makes of each report, and may throw. */
export async function attend<T, P>(
  run: (terms: Terms<T>) => T | Promise<T>,
  publish: (report: T) => P,
  { timeMs, signal, onProgress }: SearchOptions<P>,
): Promise<T> {
  const halt = new AbortController();
  const stop = () => halt.abort();
  const failures: unknown[] = [];
  const onReport = (report: T) => {
    try {
      if (failures.length === 0) onProgress?.(publish(report));
    } catch (error) {
      failures.push(error);
      stop();
    }
  };
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  try {
    const report = await run({ timeMs, signal: halt.signal, onReport });
    onReport(report);
    if (failures.length > 0) throw failures[0];
    return report;
  } finally {
    signal?.removeEventListener("abort", stop);
  }
}
