// What the pool and its workers say to each other.
import type { RawProblem } from "../generated/types.js";
import type { Outcome } from "./job.js";

/** The modules whose jobs can run in a worker. */
export type PooledModule = "balance" | "diplomacy" | "duel" | "games" | "rating" | "solver";

export interface JobOrder {
  moduleName: PooledModule;
  module: WebAssembly.Module;
  /** The name of a job or, with `isCall`, of a call. */
  job: string;
  isCall?: boolean;
  request: unknown;
  timeMs?: number;
  /** Parts of the request that are handed over rather than copied. */
  transfer?: Transferable[];
}

export type ToWorker = { kind: "start"; id: number; order: JobOrder } | { kind: "stop"; id: number };

export type FromWorker =
  | { kind: "ready" }
  | { kind: "progress"; id: number; progress: unknown }
  | { kind: "outcome"; id: number; outcome: Outcome<unknown, unknown> }
  | { kind: "refusal"; id: number; problems: RawProblem[] };
