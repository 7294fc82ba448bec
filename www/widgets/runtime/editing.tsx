import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { FormContext } from "../../ui/hooks.js";
import { ViewContext } from "../../ui/view-state.js";
import { Widget, type WidgetContext } from "./context.js";

/** The fields in which the browser undoes the typing. In the others, typing is an edit of the work. */
const OWN_UNDO = "textarea, input[type=search], input[list]";

/** Links a view's fields, its shared parts and the keys of undo to its model. */
export function Editing({ host, model, documents, children }: WidgetContext & { children: ComponentChildren }) {
  const { edition } = model;
  const widget = useMemo(() => ({ host, model, documents }), []);
  const form = useMemo(
    () => ({
      edition,
      markUnread: () => model.markUnreadField(),
      leaveField: () => model.endGesture(),
      cancelField: () => model.cancelGesture(),
    }),
    [edition],
  );
  const onKeyDown = (event: KeyboardEvent) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if ((key !== "z" && key !== "y") || event.defaultPrevented || (event.target as Element).matches(OWN_UNDO)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) model.redo();
    else model.undo();
  };
  return (
    <Widget.Provider value={widget}>
      <FormContext.Provider value={form}>
        <ViewContext.Provider value={model}>
          {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls inside */}
          <div onKeyDown={onKeyDown}>{children}</div>
        </ViewContext.Provider>
      </FormContext.Provider>
    </Widget.Provider>
  );
}
