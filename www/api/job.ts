// Runs alike on the page and in the worker.
import { Job } from "../generated/duel.js";
import { Pace } from "./pace.js";

/** About a millisecond of work. */
const FUEL = 1e6;

type Kind = Exclude<keyof typeof Job, "prototype">;

/** A constructor of `Job`, with its arguments. */
export type Order = { [K in Kind]: [K, ...Parameters<(typeof Job)[K]>] }[Kind];

export interface Watch {
  timeMs: number;
  sliceMs?: number;
  isStopped(): boolean;
  onReport?(json: string): void;
}

/** Gives the JSON of a job's answer: at once if it takes less than a slice, else through a promise. */
export function drive([kind, ...args]: Order, watch: Watch): string | Promise<string> {
  const job = (Job[kind] as (...args: unknown[]) => Job)(...args);
  const pace = new Pace(watch.timeMs, watch.sliceMs);
  const slice = (): string | Promise<string> => {
    let answer: string;
    try {
      while (!job.step(FUEL) && !pace.isOver && !watch.isStopped()) {
        if (pace.isTired) return pace.rest(() => watch.onReport?.(job.report())).then(slice);
      }
      answer = job.report();
    } catch (thrown) {
      // After a panic the job is still borrowed, and goes with the rest of the module's memory.
      if (typeof thrown === "string") job.free();
      throw thrown;
    }
    job.free();
    return answer;
  };
  return slice();
}
