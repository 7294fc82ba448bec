// A thread that runs `worker.ts`, behind one interface for browsers and Node.
import source from "inline:./worker.ts";
import type { FromWorker, ToWorker } from "./messages.js";

export interface Thread {
  post(message: ToWorker, transfer?: Transferable[]): void;
  /** Only a busy thread keeps a Node process alive. */
  setBusy(isBusy: boolean): void;
  end(): void;
}

export interface ThreadListener {
  onMessage(message: FromWorker): void;
  onCrash(reason: string): void;
}

const nodeThreads = globalThis.process?.getBuiltinModule?.("node:worker_threads");

export const coreCount = (): number =>
  globalThis.process?.getBuiltinModule?.("node:os").availableParallelism() ??
  globalThis.navigator?.hardwareConcurrency ??
  1;

function startInBrowser({ onMessage, onCrash }: ThreadListener): Thread {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(url);
  worker.addEventListener("message", () => URL.revokeObjectURL(url), { once: true });
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = (event) => onCrash(event.message);
  return {
    post: (message, transfer = []) => worker.postMessage(message, transfer),
    setBusy() {},
    end: () => worker.terminate(),
  };
}

/** It throws, or crashes before its first message, where workers are refused. */
export function startThread(listener: ThreadListener): Thread {
  if (!nodeThreads) return startInBrowser(listener);
  const worker = new nodeThreads.Worker(source, { eval: true, execArgv: [] });
  worker.on("message", listener.onMessage);
  worker.on("error", (error) => listener.onCrash(String(error)));
  return {
    post: (message) => worker.postMessage(message),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
}
