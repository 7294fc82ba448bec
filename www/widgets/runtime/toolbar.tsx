import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button.js";
import { useLocale } from "../../ui/locale.js";
import { useWidget } from "./context.js";
import { StorageNotice } from "./documents/notice.js";
import { Sharing } from "./sharing.js";

/** A widget's own tools, followed by those that every widget has. */
export function Toolbar({ children }: { children?: ComponentChildren }) {
  const { words } = useLocale();
  const { model } = useWidget();
  return (
    <div class="stack toolbar">
      <div class="row">
        <slot name="title" />
        <div class="row tools">
          {children}
          <span class="pair">
            <Button look="quiet" icon="undo" label={words.undo} isOff={!model.canUndo} onClick={() => model.undo()} />
            <Button look="quiet" icon="redo" label={words.redo} isOff={!model.canRedo} onClick={() => model.redo()} />
            <Sharing />
          </span>
        </div>
      </div>
      <StorageNotice />
    </div>
  );
}
