// What the dialogs have in common.
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Translations } from "../../../locales/translations.js";
import { Button } from "../../../ui/button.js";
import { useWords } from "../../../ui/locale.js";
import type { Running } from "../page.js";

export interface DialogProps {
  host: HTMLElement;
  widget: Running;
  onClose(): void;
}

export const shareWords = new Translations({
  en: () => import("../../../locales/en/share.js"),
  fr: () => import("../../../locales/fr/share.js"),
});

export const useShareWords = () => useWords(shareWords).share;

/** The widget around the dialog counts its ids from the same start. */
export const useOwnId = (): string => `share-${useId()}`;

export function Dialog({ title, onClose, children }: { title: string; onClose(): void; children: ComponentChildren }) {
  const t = useShareWords();
  const id = useOwnId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="stack" aria-labelledby={id} onClose={onClose}>
      <div class="row head">
        <p id={id} class="finding">
          {title}
        </p>
        <Button look="quiet" icon="cross" label={t.close} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
