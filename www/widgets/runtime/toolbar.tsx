import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button.js";
import { useLocale } from "../../ui/locale.js";
import { useWidget } from "./context.js";
import { StorageNotice } from "./documents/notice.js";
import { Sharing } from "./sharing.js";

/** A widget's own tools, followed by those that every widget has. One that `isPrivate` has its own way to be shared. */
export function Toolbar({ isPrivate, children }: { isPrivate?: boolean; children?: ComponentChildren }) {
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
            <Sharing isPrivate={isPrivate} />
          </span>
        </div>
      </div>
      <StorageNotice />
    </div>
  );
}
