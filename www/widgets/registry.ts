/** A widget's life in its tag. Its data outlives a removal from the page. */
export interface Instance {
  show(): void;
  hide(): void;
}

/** What the separate scripts of a page share. */
export interface Registry {
  /** Loads a script that sits beside `embed.js`, once. */
  load(name: string): Promise<void>;
  widgets: Record<string, (host: HTMLElement) => Instance>;
  /** What the scripts that are loaded on demand offer. */
  parts: Record<string, unknown>;
}

export const REGISTRY = Symbol.for("duelab");

export const page = globalThis as unknown as { [REGISTRY]: Registry };
