// One wasm module on one thread. This is the only code that calls the generated glue.
import type { Job } from "./job.js";
import { problem, Refusal } from "./refusal.js";

/** About a millisecond of work. */
const FUEL = 1e6;

/** What wasm-bindgen generates, which is alike for every module. */
export interface Glue {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  __wbg_reset_state(): void;
  call(name: string, request: unknown): unknown;
  Job: new (name: string, request: unknown) => { step(fuel: number): unknown; progress(): unknown; free(): void };
}

export class Instance {
  readonly #glue: Glue;
  /** The panics so far. What was in the module's memory before one has gone. */
  readonly #panics: Refusal[] = [];

  private constructor(glue: Glue) {
    this.#glue = glue;
  }

  static async start(glue: Glue, module: WebAssembly.Module): Promise<Instance> {
    await glue.default({ module_or_path: module });
    return new Instance(glue);
  }

  call(name: string, request: unknown): unknown {
    return this.#guard(() => this.#glue.call(name, request));
  }

  startJob(name: string, request: unknown): Job<unknown, unknown> {
    const job = this.#guard(() => new this.#glue.Job(name, request));
    const panicsBefore = this.#panics.length;
    const ifAlive = (call: () => unknown) => {
      const panic = this.#panics[panicsBefore];
      if (panic) throw panic;
      return this.#guard(call);
    };
    return {
      step: () => ifAlive(() => job.step(FUEL)),
      progress: () => ifAlive(() => job.progress()),
      free: () => {
        if (this.#panics.length === panicsBefore) job.free();
      },
    };
  }

  /** Rust refuses with a list of problems. Anything else is a panic, after which the module starts afresh. */
  #guard<T>(call: () => T): T {
    try {
      return call();
    } catch (thrown) {
      if (Array.isArray(thrown)) throw new Refusal(thrown);
      const panic = new Refusal([problem("internal-error", { found: String(thrown) })], thrown);
      this.#panics.push(panic);
      this.#glue.__wbg_reset_state();
      throw panic;
    }
  }
}
