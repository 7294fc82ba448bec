// What the scripts of a page know of its widgets. None of it is a public interface.
import type { Model } from "./model.js";

export const site: {
  /** The folder that `embed.js` came from. Bundled widgets have none. */
  address?: string;
} = {};

/** A widget at work in its tag, as sharing, links and lessons see it. */
export interface Running {
  model: Model<object>;
  /** Calls `react` now, and again whenever what it read of the model changes. */
  watch(react: () => void): void;
  /** The work that the tag itself holds. */
  readTag(): Promise<object>;
  /** The text of a small file. */
  readText(file: Blob): Promise<string>;
  /** Takes the JSON of shared work in place of the present. */
  openPacket(json: string): void;
  /** Removes what the reader has saved under the tag's `persist`. */
  forget(): void;
}

export const running = new WeakMap<Element, Running>();
