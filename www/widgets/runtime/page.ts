// What the scripts of a page know of its widgets. None of it is a public interface.
import type { Contents } from "./contents.js";
import type { Documents } from "./documents/documents.js";
import type { Model } from "./model.js";

export const site: {
  /** The folder that `embed.js` came from. Bundled widgets have none. */
  address?: string;
} = {};

/** A widget at work in its tag, as sharing, links and lessons see it. */
export interface Running {
  model: Model<object>;
  documents: Documents<object>;
  /** Calls `react` now, and again whenever what it read of the model changes. */
  watch(react: () => void): void;
  /** The work that the tag itself holds. */
  readTag(): Promise<object>;
  /** The data on screen, as the event `change` gives it and as an exercise marks it. There is none while it can't be read. */
  describe(): object | undefined;
  /** The same, for the work that the tag itself holds. */
  describeTag(): Promise<object | undefined>;
  /** Shows the tag's own work. The reader's stays in its document. */
  startAgain(): Promise<void>;
  /** Opens a file that Share or the menu of documents wrote, as a new document. */
  openFile(file: File): Promise<void>;
  /** The JSON of what is on the screen, and of nothing else. */
  sharedPacket(): Promise<string>;
  /** The JSON of a document, by default the open one, with all of the file that it came from. */
  wholePacket(contents?: Contents<object>): Promise<string>;
}

export const running = new WeakMap<Element, Running>();
