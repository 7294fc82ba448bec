// Stands in for modules in the site's classic scripts, which scripts/classic.mjs writes. Each entry point starts with it.
import { ownScript } from "./own-script.js";

interface Module {
  exports: unknown;
}

type Definition = (
  require: (path: string) => unknown,
  module: Module,
  importChunks: (names: string[]) => Promise<unknown>,
) => void;

/** A chunk's name holds a hash of its code, so two copies of one are the same. */
class Chunks {
  readonly #definitions = new Map<string, Definition>();
  readonly #modules = new Map<string, Module>();
  readonly #fetches = new Map<string, Promise<void>>();
  readonly #script = ownScript();

  define(name: string, definition: Definition): void {
    this.#definitions.set(name, definition);
  }

  /** Runs a chunk once, and gives its exports. */
  run(name: string): unknown {
    let module = this.#modules.get(name);
    if (!module) {
      module = { exports: {} };
      this.#modules.set(name, module);
      const require = (path: string) => this.run(path.replace("./", ""));
      this.#definitions.get(name)?.(require, module, (names) => this.#import(names));
    }
    return module.exports;
  }

  /** Gives the exports of the last chunk, which needs the others. */
  async #import(names: string[]): Promise<unknown> {
    await Promise.all(names.filter((name) => !this.#definitions.has(name)).map((name) => this.#fetchOnce(name)));
    return this.run(names.at(-1) ?? "");
  }

  #fetchOnce(name: string): Promise<void> {
    const fetch = this.#fetches.get(name) ?? this.#fetch(name).finally(() => this.#fetches.delete(name));
    this.#fetches.set(name, fetch);
    return fetch;
  }

  /** A host may answer for a missing file with a page of its own, which loads but defines nothing. */
  #fetch(name: string): Promise<void> {
    const src = new URL(name, this.#script.src).href;
    const script = Object.assign(document.createElement("script"), { src, nonce: this.#script.nonce });
    return new Promise((resolve, reject) => {
      const finish = () => {
        script.remove();
        if (this.#definitions.has(name)) resolve();
        else reject(new Error(src));
      };
      script.onload = finish;
      script.onerror = finish;
      document.head.append(script);
    });
  }
}

(globalThis as Record<symbol, unknown>)[Symbol.for("duelab.chunks")] ??= new Chunks();
