import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Model } from "./model.js";
import type { Trouble } from "./storage.js";

/** What the parts that all widgets share know of the one that they are drawn in. */
export interface WidgetContext {
  host: HTMLElement;
  model: Model<object>;
  storageTrouble?: Trouble;
}

export const Widget = createContext<WidgetContext>(undefined as never);

export const useWidget = (): WidgetContext => useContext(Widget);
