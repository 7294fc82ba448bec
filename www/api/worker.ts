import type { Glue } from "./engine.js";
import { drive, type Jobs, type Order } from "./job.js";

export type ToWorker = { module: WebAssembly.Module } | { order: Order; timeMs: number } | "stop";

/** `refused` is the JSON of problems. */
export type FromWorker = "ready" | { report: string } | { done: string } | { refused: string } | { crashed: string };

/** Takes orders for a module's jobs, in a browser's worker or in Node's. */
export function serve(init: Glue["default"], jobs: unknown): void {
  const inNode = globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort;
  const port = (inNode ?? self) as unknown as MessagePort;
  const post = (message: FromWorker) => port.postMessage(message);
  let isStopped = false;

  port.addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
    isStopped = data === "stop";
    try {
      if (data === "stop") return;
      if ("module" in data) return post(await init({ module_or_path: data.module }).then(() => "ready" as const));
      const watch = { timeMs: data.timeMs, isStopped: () => isStopped, onReport: (report: string) => post({ report }) };
      post({ done: await drive(jobs as Jobs, data.order, watch) });
    } catch (thrown) {
      post(typeof thrown === "string" ? { refused: thrown } : { crashed: String(thrown) });
    }
  });
}
