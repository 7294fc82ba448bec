import { problem, refusal } from "./problems.js";

/** What wasm-bindgen generates for every module. */
export interface Glue {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  __wbg_reset_state(): void;
}

/** JSON would turn NaN into null, which reads as a field left out. */
export function toJson(value: unknown): string {
  const spell = (_: string, item: unknown) => {
    const isLost = typeof item === "number" ? !Number.isFinite(item) : /^(bigint|function|symbol)$/.test(typeof item);
    return isLost ? String(item) : item;
  };
  try {
    return JSON.stringify(value ?? null, spell);
  } catch (cause) {
    throw refusal([problem("not-plain-data")], cause);
  }
}

/** Rust refuses with the JSON of its problems. Anything else is a panic, after which the module starts afresh. */
export function explain(thrown: unknown, glue: Glue): Error {
  if (typeof thrown === "string") return refusal(JSON.parse(thrown));
  glue.__wbg_reset_state();
  return refusal([problem("internal-error", { found: String(thrown) })], thrown);
}

/** One wasm module, inlined as gzip in base64. */
export class Engine<G extends Glue> {
  module?: WebAssembly.Module;
  private loading?: Promise<void>;

  constructor(
    readonly glue: G,
    private readonly packed: string,
  ) {}

  load(): Promise<void> {
    this.loading ??= this.compile().catch((cause) => {
      this.loading = undefined;
      throw refusal([problem("no-wasm", { found: String(cause) })], cause);
    });
    return this.loading;
  }

  private async compile(): Promise<void> {
    const text = atob(this.packed);
    const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
    await this.glue.default({ module_or_path: module });
    this.module = module;
  }

  /** `call` must only call wasm, since whatever it throws is taken for wasm's. */
  run<T>(call: (glue: G) => T): T {
    if (!this.module) throw refusal([problem("not-ready")]);
    try {
      return call(this.glue);
    } catch (thrown) {
      throw explain(thrown, this.glue);
    }
  }

  /** Calls a function that takes the JSON of `input` and gives JSON. */
  ask<T>(input: unknown, call: (glue: G, json: string) => string): T {
    const json = toJson(input);
    return JSON.parse(this.run((glue) => call(glue, json)));
  }
}
