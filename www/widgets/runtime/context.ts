import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Documents } from "./documents/documents.js";
import type { Model } from "./model.js";

/** What the parts that all widgets share know of the one that they are drawn in. */
export interface WidgetContext {
  host: HTMLElement;
  model: Model<object>;
  /** A widget inside another has none of its own. */
  documents?: Documents<object>;
}

export const Widget = createContext<WidgetContext>(undefined as never);

export const useWidget = (): WidgetContext => useContext(Widget);
