// What the public API and the widgets share.
import * as wasm from "../generated/duel.js";
import { packed } from "../generated/duel-packed.js";
import { Engine, explain } from "./engine.js";
import { drive, type Order } from "./job.js";
import { problem, refusal } from "./problems.js";
import { hire, release, type Thread } from "./thread.js";

const { default: start, __wbg_reset_state, fight, odds, outlook, open, proposals, fallbacks, Job } = wasm;
const glue = { default: start, __wbg_reset_state, fight, odds, outlook, open, proposals, fallbacks, Job };
export const engine = new Engine(glue, packed);

/** How long a worker has to answer Stop before it is ended, and its last report stands. */
const GRACE_MS = 100;

interface Terms<T> {
  timeMs?: number;
  /** How long it may hold this thread at a time. */
  sliceMs?: number;
  signal?: AbortSignal;
  onReport?(report: T): void;
}

/** Runs a job on this thread, in slices. A short one answers at once. */
export function inPlace<T>(
  order: Order,
  { timeMs = Infinity, sliceMs, signal, onReport }: Terms<T> = {},
): T | Promise<T> {
  const watch = {
    timeMs,
    sliceMs,
    isStopped: () => signal?.aborted ?? false,
    onReport: onReport && ((json: string) => onReport(JSON.parse(json))),
  };
  const answer = engine.run(() => drive(order, watch));
  return typeof answer === "string"
    ? JSON.parse(answer)
    : answer.then(JSON.parse, (thrown) => Promise.reject(explain(thrown, glue)));
}

function inThread<T>(thread: Thread, order: Order, { timeMs = Infinity, signal, onReport }: Terms<T>): Promise<T> {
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
      else release(thread);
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

/** Runs a job in a worker where one can be had. `onReport` must not throw. */
export async function inBackground<T>(order: Order, terms: Terms<T>): Promise<T> {
  const thread = engine.module && (await hire(engine.module));
  return thread ? inThread(thread, order, terms) : inPlace(order, terms);
}
