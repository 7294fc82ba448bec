import type { View } from "../../ui/view-state.js";
import { type History, historyOf } from "./history.js";

/** All that a widget needs in order to show a document or an example as it was left. */
export interface Contents<Work> {
  history: History<Work>;
  view: View;
  /** A file too large to be copied with each step of the history, such as a match log. */
  attachment?: Blob;
}

/** Work as it arrives: from a tag, an import, a link or a file. */
export interface Arrival<Work> {
  work: Work;
  view?: View;
  attachment?: Blob;
  /** The name of the document that it becomes. Without one, it is named after its work. */
  name?: string;
  /** It holds nothing of the reader's. */
  isExample?: boolean;
}

export function contentsOf<Work>({ work, view = {}, attachment }: Arrival<Work>): Contents<Work> {
  return { history: historyOf(work), view, attachment };
}
