// The script of a worker, in a browser or in Node. Its jobs run side by side, in turns.
import * as balance from "../generated/balance.js";
import * as diplomacy from "../generated/diplomacy.js";
import * as duel from "../generated/duel.js";
import * as games from "../generated/games.js";
import * as rating from "../generated/rating.js";
import * as solver from "../generated/solver.js";
import { type Glue, Instance } from "./instance.js";
import { drive, type Outcome } from "./job.js";
import type { FromWorker, JobOrder, PooledModule, ToWorker } from "./messages.js";
import { problemsOf } from "./refusal.js";

const GLUES: Record<PooledModule, Glue> = { balance, diplomacy, duel, games, rating, solver };

const nodePort = globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort;
const port = (nodePort ?? self) as unknown as MessagePort;
const post = (message: FromWorker) => port.postMessage(message);

const instances: Partial<Record<PooledModule, Promise<Instance>>> = {};
const running = new Map<number, AbortController>();

async function run(id: number, { moduleName, module, job, isCall, request, timeMs }: JobOrder): Promise<void> {
  const stop = new AbortController();
  const onProgress = (progress: unknown) => post({ kind: "progress", id, progress });
  running.set(id, stop);
  try {
    instances[moduleName] ??= Instance.start(GLUES[moduleName], module);
    const instance = await instances[moduleName];
    const outcome: Outcome<unknown, unknown> = isCall
      ? { isDone: true, result: instance.call(job, request) }
      : await drive(instance.startJob(job, request), { signal: stop.signal, timeMs, onProgress });
    post({ kind: "outcome", id, outcome });
  } catch (error) {
    post({ kind: "refusal", id, problems: problemsOf(error) });
  } finally {
    running.delete(id);
  }
}

port.addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "start") run(data.id, data.order);
  else running.get(data.id)?.abort();
});
post({ kind: "ready" });
