// Stands in for modules in the site's classic scripts, which scripts/classic.mjs writes. Each entry point starts with it.
import { ownScript } from "./own-script.js";

interface Module {
  exports: unknown;
}

type Definition = (
  require: (path: string) => unknown,
  module: Module,
  importChunk: (name: string, files: string[]) => Promise<unknown>,
) => void;

/** A chunk's name holds a hash of its code, so two copies of one are the same. */
class Chunks {
  readonly #definitions = new Map<string, Definition>();
  readonly #modules = new Map<string, Module>();
  readonly #fetches = new Map<string, Promise<void>>();
  readonly #loadedFiles = new Set<string>();
  readonly #script = ownScript();

  define(name: string, definition: Definition): void {
    this.#definitions.set(name, definition);
  }

  markLoaded(file: string): void {
    this.#loadedFiles.add(file);
  }

  /** Runs a chunk once, and gives its exports. */
  run(name: string): unknown {
    let module = this.#modules.get(name);
    if (!module) {
      module = { exports: {} };
      this.#modules.set(name, module);
      const require = (path: string) => this.run(path.replace("./", ""));
      this.#definitions.get(name)?.(require, module, (name, files) => this.#import(name, files));
    }
    return module.exports;
  }

  async #import(name: string, files: string[]): Promise<unknown> {
    await Promise.all(files.filter((file) => !this.#loadedFiles.has(file)).map((file) => this.#fetchOnce(file)));
    return this.run(name);
  }

  #fetchOnce(file: string): Promise<void> {
    const fetch = this.#fetches.get(file) ?? this.#fetch(file).finally(() => this.#fetches.delete(file));
    this.#fetches.set(file, fetch);
    return fetch;
  }

  /** A host may answer for a missing file with a page of its own, which loads but defines nothing. */
  #fetch(file: string): Promise<void> {
    const src = new URL(file, this.#script.src).href;
    const script = Object.assign(document.createElement("script"), { src, nonce: this.#script.nonce });
    return new Promise((resolve, reject) => {
      const finish = () => {
        script.remove();
        if (this.#loadedFiles.has(file)) resolve();
        else reject(new Error(src));
      };
      script.onload = finish;
      script.onerror = finish;
      document.head.append(script);
    });
  }
}

(globalThis as Record<symbol, unknown>)[Symbol.for("duelab.chunks")] ??= new Chunks();
