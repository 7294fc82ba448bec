// What every widget has around its own view: undo, redo and sharing.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../ui/button.js";
import { FormContext } from "../ui/hooks.js";
import { useLocale } from "../ui/locale.js";
import { Sharing } from "./sharing.js";
import type { Store } from "./store.js";

interface Props<T extends object> {
  store: Store<T>;
  children: ComponentChildren;
}

export function Editing<T extends object>({ store, children }: Props<T>) {
  const form = useMemo(
    () => ({ edition: store.edition, doubt: () => store.doubt(), settle: () => store.history.endGesture() }),
    [store.edition],
  );
  const onKeyDown = (event: KeyboardEvent) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if ((key !== "z" && key !== "y") || event.defaultPrevented || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    store.travel(key === "y" || event.shiftKey ? "redo" : "undo");
  };
  return (
    <FormContext.Provider value={form}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls inside */}
      <div onKeyDown={onKeyDown}>{children}</div>
    </FormContext.Provider>
  );
}

export function Toolbar<T extends object>({ store, children }: Props<T>) {
  const { words } = useLocale();
  const { history, locker } = store;
  return (
    <div class="stack toolbar">
      <div class="row">
        <slot name="title" />
        <div class="row tools">
          {children}
          <span class="pair">
            <Button
              look="quiet"
              icon="undo"
              label={words.undo}
              isOff={!history.canUndo}
              onClick={() => store.travel("undo")}
            />
            <Button
              look="quiet"
              icon="redo"
              label={words.redo}
              isOff={!history.canRedo}
              onClick={() => store.travel("redo")}
            />
            <Sharing />
          </span>
        </div>
      </div>
      {locker?.trouble && (
        <p class="notice" role="status">
          {words.storage[locker.trouble]}
        </p>
      )}
    </div>
  );
}
