// A wasm module behind the types that its Rust code generates. Each lab's client is one of these.
import { type Glue, Instance } from "./instance.js";
import { drive, type Eventually, type Job, type JobOptions, type Outcome, resultOf, whenKnown } from "./job.js";
import type { JobOrder, PooledModule } from "./messages.js";
import { plainData } from "./plain-data.js";
import type { PoolWorker } from "./pool-worker.js";
import { problem, Refusal, refusal } from "./refusal.js";

/** The shape of a generated interface, such as `DuelModule`. */
export interface Offer {
  calls: Record<string, { request: unknown; response: unknown }>;
  jobs: Record<string, { request: unknown; result: unknown; progress: unknown }>;
}

type JobName<M extends Offer> = keyof M["jobs"] & string;
type RequestOf<M extends Offer, N extends JobName<M>> = M["jobs"][N]["request"];
type ResultOf<M extends Offer, N extends JobName<M>> = M["jobs"][N]["result"];
type ProgressOf<M extends Offer, N extends JobName<M>> = M["jobs"][N]["progress"];
type OutcomeOf<M extends Offer, N extends JobName<M>> = Outcome<ResultOf<M, N>, ProgressOf<M, N>>;

interface Loaded {
  module: WebAssembly.Module;
  instance: Instance;
}

/** `packed` is gzip in base64, which a script can carry to any host, sub-path or folder. */
async function compile(packed: string): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** Shows a job that has ended, and its thread, to a profiler or a `PerformanceObserver`. */
function measure(job: string, thread: string, start: number): void {
  const name = `duelab ${job} in ${thread}`;
  performance.measure(name, { start });
  performance.clearMeasures(name);
}

export class Engine<M extends Offer> {
  readonly #glue: Glue;
  readonly #packed: string;
  #loading?: Promise<void>;
  #loaded?: Loaded;

  constructor(glue: Glue, packed: string) {
    this.#glue = glue;
    this.#packed = packed;
  }

  /** It is safe to call twice. */
  load(): Promise<void> {
    this.#loading ??= this.#start().catch((cause) => {
      this.#loading = undefined;
      throw new Refusal([problem("no-wasm", { found: String(cause) })], cause);
    });
    return this.#loading;
  }

  call<N extends keyof M["calls"] & string>(name: N, request: M["calls"][N]["request"]): M["calls"][N]["response"] {
    return this.loaded.instance.call(name, plainData(request));
  }

  /** Runs a job to its end without giving way. */
  finish<N extends JobName<M>>(name: N, request: RequestOf<M, N>): ResultOf<M, N> {
    return resultOf(drive(this.#startJob(name, request), { sliceMs: Infinity }) as OutcomeOf<M, N>);
  }

  /** Runs a job to its end on this thread, giving way between slices. */
  async finishInSlices<N extends JobName<M>>(name: N, request: RequestOf<M, N>): Promise<ResultOf<M, N>> {
    return resultOf(await this.runHere(name, request));
  }

  /** Runs a job on this thread, in slices. */
  runHere<N extends JobName<M>>(
    name: N,
    request: RequestOf<M, N>,
    options: JobOptions<ProgressOf<M, N>> = {},
  ): Eventually<OutcomeOf<M, N>> {
    const start = performance.now();
    return whenKnown(drive(this.#startJob(name, request), options), (outcome) => {
      measure(name, "the caller", start);
      return outcome;
    });
  }

  /** As `runHere`, for a job that has nothing to show until it is done. If it is stopped, it gives nothing. */
  resultHere<N extends JobName<M>>(
    name: N,
    request: RequestOf<M, N>,
    signal: AbortSignal,
  ): Eventually<ResultOf<M, N> | undefined> {
    return whenKnown(this.runHere(name, request, { signal }), resultOf);
  }

  protected get loaded(): Loaded {
    if (!this.#loaded) throw refusal("not-ready");
    return this.#loaded;
  }

  #startJob<N extends JobName<M>>(name: N, request: RequestOf<M, N>): Job<ResultOf<M, N>, ProgressOf<M, N>> {
    return this.loaded.instance.startJob(name, plainData(request));
  }

  async #start(): Promise<void> {
    const module = await compile(this.#packed);
    this.#loaded = { module, instance: await Instance.start(this.#glue, module) };
  }
}

let sharedPool: typeof import("./pool.js").pool | undefined;

/** The pool's script comes when it is first needed. Without it, jobs run on the caller's thread. */
export async function loadPool(): Promise<typeof sharedPool> {
  sharedPool ??= (await import("./pool.js").catch(() => undefined))?.pool;
  return sharedPool;
}

/** An engine whose jobs can also run in the background. */
export class PooledEngine<M extends Offer> extends Engine<M> {
  readonly #name: PooledModule;

  constructor(name: PooledModule, glue: Glue, packed: string) {
    super(glue, packed);
    this.#name = name;
  }

  /** Runs a job in a worker, or on this thread where workers are refused. */
  async runInPool<N extends JobName<M>>(
    name: N,
    request: RequestOf<M, N>,
    options: JobOptions<ProgressOf<M, N>> = {},
  ): Promise<OutcomeOf<M, N>> {
    const start = performance.now();
    const { module } = this.loaded;
    const order = { moduleName: this.#name, module, job: name, request: plainData(request), timeMs: options.timeMs };
    // A loaded pool counts the job at once, so that the caller's next look at it is right.
    const pool = sharedPool ?? (await loadPool());
    const pooled = await pool?.run(order, options);
    if (!pooled) return this.runHere(name, order.request, options);
    measure(name, pooled.workerName, start);
    return pooled.outcome;
  }
}

/** An engine that also has a copy in one worker, where large data stays between calls. */
export class ResidentEngine<M extends Offer> extends Engine<M> {
  readonly #name: PooledModule;
  #worker?: Promise<PoolWorker | undefined>;

  constructor(name: PooledModule, glue: Glue, packed: string) {
    super(glue, packed);
    this.#name = name;
  }

  /** Makes a call in that worker, or on this thread where workers are refused. */
  async callInWorker<N extends keyof M["calls"] & string>(
    name: N,
    request: M["calls"][N]["request"],
  ): Promise<M["calls"][N]["response"]> {
    const worker = await this.#findWorker();
    const outcome = await worker?.run({ ...this.#order(name, request), isCall: true }, {});
    return outcome ? resultOf(outcome) : this.call(name, request);
  }

  /** Runs a job in that worker, or on this thread where workers are refused. */
  async runInWorker<N extends JobName<M>>(
    name: N,
    request: RequestOf<M, N>,
    { transfer, ...options }: JobOptions<ProgressOf<M, N>> & Pick<JobOrder, "transfer">,
  ): Promise<OutcomeOf<M, N>> {
    const start = performance.now();
    const worker = await this.#findWorker();
    const outcome = await worker?.run({ ...this.#order(name, request), transfer }, options);
    if (!worker || !outcome) return this.runHere(name, request, options);
    measure(name, worker.name, start);
    return outcome;
  }

  #order(job: string, request: unknown): JobOrder {
    return { moduleName: this.#name, module: this.loaded.module, job, request: plainData(request) };
  }

  #findWorker(): Promise<PoolWorker | undefined> {
    this.#worker ??= loadPool().then((pool) => pool?.pickWorker());
    return this.#worker;
  }
}
