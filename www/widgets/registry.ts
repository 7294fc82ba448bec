import type { Store } from "./store.js";
import type { Keeper } from "./stored.js";

/** A widget's life in its tag. Its data outlives a removal from the page. */
export interface Instance {
  show(): void;
  hide(): void;
}

/** What the separate scripts of a page share. */
export interface Registry {
  /** Loads a script that sits beside `embed.js`, once. */
  load(name: string): Promise<void>;
  /** The folder that `embed.js` came from. Bundled widgets have none. */
  address?: string;
  widgets: Record<string, (host: HTMLElement) => Instance>;
  /** What the scripts that are loaded on demand offer. */
  parts: Record<string, unknown>;
}

export const REGISTRY = Symbol.for("duelab");

/** What a tag holds for Duelab's other scripts: sharing, links and lessons. It is no public interface. */
export interface Inside<T extends object = object, S = Store<T>> {
  store: S;
  keeper: Keeper<T>;
}

export const INSIDE = Symbol.for("duelab.inside");

export const insideOf = (host: Element): Inside | undefined => Object(host)[INSIDE];

export const page = globalThis as unknown as { [REGISTRY]: Registry };
