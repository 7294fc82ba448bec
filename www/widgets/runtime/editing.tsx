import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { FormContext } from "../../ui/hooks.js";
import { Widget, type WidgetContext } from "./context.js";

/** Links a view's fields, its shared parts and the keys of undo to its model. */
export function Editing({ host, model, storageTrouble, children }: WidgetContext & { children: ComponentChildren }) {
  const { edition } = model;
  const widget = useMemo(() => ({ host, model, storageTrouble }), [storageTrouble]);
  const form = useMemo(
    () => ({ edition, markUnread: () => model.markUnreadField(), leaveField: () => model.endGesture() }),
    [edition],
  );
  const onKeyDown = (event: KeyboardEvent) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if ((key !== "z" && key !== "y") || event.defaultPrevented || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) model.redo();
    else model.undo();
  };
  return (
    <Widget.Provider value={widget}>
      <FormContext.Provider value={form}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls inside */}
        <div onKeyDown={onKeyDown}>{children}</div>
      </FormContext.Provider>
    </Widget.Provider>
  );
}
