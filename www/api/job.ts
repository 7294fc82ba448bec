// Runs alike on the page and in the worker.

import { Pace } from "./pace.js";

/** About a millisecond of work. */
const FUEL = 1e6;

interface Job {
  step(fuel: number): boolean;
  report(): string;
  free(): void;
}

/** A module's class of jobs, by its constructors. */
export type Jobs = Record<string, (...args: unknown[]) => Job>;

/** The name of a constructor, then its arguments. */
export type Order = [string, ...unknown[]];

export type OrderOf<J> = {
  [K in keyof J & string]: J[K] extends (...args: infer A) => Job ? [K, ...A] : never;
}[keyof J & string];

export interface Watch {
  timeMs: number;
  sliceMs?: number;
  isStopped(): boolean;
  onReport?(json: string): void;
}

/** Gives the JSON of a job's answer: at once if it takes less than a slice, else through a promise. */
export function drive(jobs: Jobs, [kind, ...args]: Order, watch: Watch): string | Promise<string> {
  const job = jobs[kind]?.(...args) as Job;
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
