// A search for better numbers, on as many cores as it may use. Rust splits it into islands and merges them in a fixed
// order, so the result does not depend on how many run at once.
import type { Handle, IslandOrder, IslandReport, Report, SearchRequest } from "../generated/types.js";
import { balance } from "./balance.js";
import { loadPool } from "./engine.js";
import { bestOf, type JobOptions } from "./job.js";
import { Pace } from "./pace.js";

export { balance };

export interface ParallelOptions extends JobOptions<Report> {
  /** The most workers to use. With 0 the search runs on this thread. */
  workers?: number;
}

interface Cores {
  most: number;
  isOneFree(): boolean;
}

/** Hands the islands of one search to the pool, and brings their reports back. */
class IslandRunner {
  readonly #search: Handle;
  readonly #pace: Pace;
  readonly #stop = new AbortController();
  #end = () => {};
  #fail = (_error: unknown) => {};
  #running = 0;
  #isOver = false;

  constructor(
    private readonly request: SearchRequest,
    private readonly options: JobOptions<Report>,
    private readonly cores: Cores,
  ) {
    this.#search = balance.call("openSearch", request);
    this.#pace = new Pace(options.timeMs);
  }

  async run(): Promise<Report> {
    const { signal } = this.options;
    const stop = () => this.#stop.abort();
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    try {
      await new Promise<void>((resolve, reject) => {
        this.#end = resolve;
        this.#fail = reject;
        // A small search is over before its first island reports, and so never wakes a second worker.
        this.#startNextIsland();
      });
      return balance.call("report", this.#search);
    } finally {
      this.#isOver = true;
      stop();
      signal?.removeEventListener("abort", stop);
      balance.call("closeSearch", this.#search);
    }
  }

  #startNextIsland(): boolean {
    const order = balance.call("nextIsland", this.#search);
    if (order) this.#runIsland(order).catch(this.#fail);
    return order !== null;
  }

  async #runIsland(order: IslandOrder): Promise<void> {
    const onProgress = (report: IslandReport) => {
      try {
        this.#receive(report);
      } catch (error) {
        this.#fail(error);
      }
    };
    const options = { signal: this.#stop.signal, timeMs: this.#pace.msLeft, onProgress };
    this.#running += 1;
    const outcome = await balance.runInPool("island", { project: this.request.project, order }, options);
    this.#running -= 1;
    this.#receive(bestOf(outcome));
  }

  #receive(report: IslandReport): void {
    if (this.#isOver) return;
    this.#isOver = balance.call("receiveIsland", { search: this.#search, report });
    if (!this.#isOver) this.#fillCores();
    if (this.#isOver || this.#running === 0) this.#end();
    else this.#pace.reportIfDue(() => this.options.onProgress?.(balance.call("report", this.#search)));
  }

  /** A search always has one island running, and more while cores would otherwise be idle. */
  #fillCores(): void {
    if (this.#stop.signal.aborted || this.#pace.isOutOfTime) return;
    const hasRoom = () => this.#running === 0 || (this.#running < this.cores.most && this.cores.isOneFree());
    while (hasRoom() && this.#startNextIsland());
  }
}

/** Gives the best that was found, even when stopped. The request must not change meanwhile. */
export async function search(request: SearchRequest, { workers, ...options }: ParallelOptions): Promise<Report> {
  if (workers === 0) return bestOf(await balance.runHere("search", request, options));
  const pool = await loadPool();
  const most = Math.min(workers ?? Infinity, pool?.size ?? 0);
  if (!pool || most <= 1) return bestOf(await balance.runInPool("search", request, options));
  return new IslandRunner(request, options, { most, isOneFree: () => pool.hasFreeCore }).run();
}
