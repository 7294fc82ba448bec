import type { FromWorker, ToWorker } from "./worker.js";

/** A worker, in a browser or in Node. */
export interface Thread {
  post(message: ToWorker): void;
  listen(message: FromWorker): void;
  /** Whether it keeps a Node process alive. */
  hold(isHeld: boolean): void;
  end(): void;
}

function spawn(source: string): Thread {
  const crash = (error: unknown) => thread.listen({ crashed: String(error) });
  const thread: Thread = {
    post: (message) => worker.postMessage(message),
    listen() {},
    hold() {},
    end: () => void worker.terminate(),
  };
  const node = globalThis.process?.getBuiltinModule?.("node:worker_threads");
  const url = node ? "" : URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = node ? new node.Worker(source, { eval: true, execArgv: [] }) : new Worker(url);
  if ("on" in worker) {
    worker.on("message", (message) => thread.listen(message)).on("error", crash);
    thread.hold = (isHeld) => (isHeld ? worker.ref() : worker.unref());
  } else {
    worker.addEventListener("message", () => URL.revokeObjectURL(url), { once: true });
    worker.onmessage = ({ data }) => thread.listen(data);
    worker.onerror = (event) => crash(event.message);
  }
  return thread;
}

/** The workers of one script. One is kept between searches, since starting it takes longer than a small search. */
export class Crew {
  private idle?: Thread;
  private isRefused = false;

  constructor(private readonly source: string) {}

  /** A worker that is ready for an order, or nothing where workers are refused. */
  async hire(module: WebAssembly.Module): Promise<Thread | undefined> {
    const known = this.idle;
    this.idle = undefined;
    known?.hold(true);
    if (known || this.isRefused) return known;
    let thread: Thread | undefined;
    const reply = await new Promise<FromWorker>((listen) => {
      thread = Object.assign(spawn(this.source), { listen });
      thread.post({ module });
    }).catch(() => undefined);
    if (reply === "ready") return thread;
    this.isRefused = true;
    thread?.end();
    return undefined;
  }

  release(thread: Thread): void {
    thread.listen = () => {};
    thread.hold(false);
    if (this.idle) thread.end();
    else this.idle = thread;
  }
}
