// The workers that every job of a page or a process shares: at most one a core, started when first needed.
import type { JobOptions, Outcome } from "./job.js";
import type { JobOrder } from "./messages.js";
import { PoolWorker } from "./pool-worker.js";
import { coreCount } from "./thread.js";

export interface PooledOutcome {
  outcome: Outcome<unknown, unknown>;
  workerName: string;
}

/** No job waits for another: when every worker is busy, the least busy one takes turns between its jobs. */
class WorkerPool {
  readonly #workers = new Set<PoolWorker>();
  #size = coreCount();
  #started = 0;

  /** How many workers there may be. Once one has been refused, no more are asked for. */
  get size(): number {
    return this.#size;
  }

  get hasFreeCore(): boolean {
    return this.#workers.size < this.#size || this.#leastBusy()?.jobCount === 0;
  }

  /** Gives nothing where workers are refused. */
  async run(order: JobOrder, options: JobOptions<unknown>): Promise<PooledOutcome | undefined> {
    const worker = this.#choose();
    if (!worker) return undefined;
    const outcome = await worker.run(order, options);
    if (outcome) return { outcome, workerName: worker.name };
    this.#workers.delete(worker);
    this.#size = this.#workers.size;
    return this.run(order, options);
  }

  /** One worker, for data that must stay in its memory. Gives nothing where workers are refused. */
  async pickWorker(): Promise<PoolWorker | undefined> {
    const worker = this.#choose();
    return (await worker?.isReady) ? worker : undefined;
  }

  #leastBusy(): PoolWorker | undefined {
    return [...this.#workers].sort((one, other) => one.jobCount - other.jobCount)[0];
  }

  #choose(): PoolWorker | undefined {
    const leastBusy = this.#leastBusy();
    if (leastBusy?.jobCount === 0 || this.#workers.size >= this.#size) return leastBusy;
    const worker: PoolWorker = new PoolWorker(`worker ${++this.#started}`, () => this.#workers.delete(worker));
    this.#workers.add(worker);
    return worker;
  }
}

export const pool = new WorkerPool();
