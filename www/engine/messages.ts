// What the pool and its workers say to each other.
import type { RawProblem } from "../generated/types.js";
import type { Outcome } from "./job.js";

/** The modules whose jobs can run in a worker. */
export type PooledModule = "balance" | "diplomacy" | "games";

export interface JobOrder {
  moduleName: PooledModule;
  module: WebAssembly.Module;
  job: string;
  request: unknown;
  timeMs?: number;
}

export type ToWorker = { kind: "start"; id: number; order: JobOrder } | { kind: "stop"; id: number };

export type FromWorker =
  | { kind: "ready" }
  | { kind: "progress"; id: number; progress: unknown }
  | { kind: "outcome"; id: number; outcome: Outcome<unknown, unknown> }
  | { kind: "refusal"; id: number; problems: RawProblem[] };
