import type { RawProblem } from "../generated/types.js";
import type { JobOptions, Outcome } from "./job.js";
import type { FromWorker, JobOrder } from "./messages.js";
import { problem, Refusal } from "./refusal.js";
import { startThread, type Thread } from "./thread.js";

/** How long a worker has to answer Stop. After that, the job's last progress stands. */
const GRACE_MS = 100;

type JobMessage = Exclude<FromWorker, { kind: "ready" }>;

/** One worker of the pool, as the caller's thread sees it. */
export class PoolWorker {
  /** Whether it has started. It has not where workers are refused, as by a content security policy. */
  readonly isReady: Promise<boolean>;
  readonly #listeners = new Map<number, (message: JobMessage) => void>();
  #thread?: Thread;
  #jobCount = 0;
  #lastId = 0;
  #crashProblems?: RawProblem[];

  constructor(
    readonly name: string,
    onCrash: () => void,
  ) {
    this.isReady = new Promise<boolean>((resolve) => {
      this.#thread = startThread({
        onMessage: (message) => (message.kind === "ready" ? resolve(true) : this.#listeners.get(message.id)?.(message)),
        onCrash: (reason) => {
          resolve(false);
          this.#crash(reason);
          onCrash();
        },
      });
    }).catch(() => false);
  }

  /** The jobs that it runs, and those that wait for it to start. */
  get jobCount(): number {
    return this.#jobCount;
  }

  /** Gives nothing if the worker could not start. */
  async run(order: JobOrder, options: JobOptions<unknown>): Promise<Outcome<unknown, unknown> | undefined> {
    if (this.#crashProblems) throw new Refusal(this.#crashProblems);
    this.#countJobs(1);
    try {
      return (await this.isReady) ? await this.#send(order, options) : undefined;
    } finally {
      this.#countJobs(-1);
    }
  }

  #countJobs(change: number): void {
    this.#jobCount += change;
    this.#thread?.setBusy(this.#jobCount > 0);
  }

  #send(order: JobOrder, { signal, onProgress }: JobOptions<unknown>): Promise<Outcome<unknown, unknown>> {
    const id = ++this.#lastId;
    let latest: Outcome<unknown, unknown> | undefined;
    let grace: ReturnType<typeof setTimeout> | undefined;
    let stop = () => {};
    const outcome = new Promise<Outcome<unknown, unknown>>((resolve, reject) => {
      this.#listeners.set(id, (message) => {
        if (message.kind === "outcome") return resolve(message.outcome);
        if (message.kind === "refusal") return reject(new Refusal(message.problems));
        latest = { isDone: false, progress: message.progress };
        onProgress?.(message.progress);
      });
      stop = () => {
        this.#thread?.post({ kind: "stop", id });
        grace = setTimeout(() => latest && resolve(latest), GRACE_MS);
      };
      this.#thread?.post({ kind: "start", id, order }, order.transfer);
      if (signal?.aborted) stop();
      signal?.addEventListener("abort", stop);
    });
    return outcome.finally(() => {
      clearTimeout(grace);
      signal?.removeEventListener("abort", stop);
      this.#listeners.delete(id);
    });
  }

  #crash(reason: string): void {
    this.#thread?.end();
    const problems = [problem("internal-error", { found: reason })];
    this.#crashProblems = problems;
    for (const [id, listener] of this.#listeners) listener({ kind: "refusal", id, problems });
  }
}
