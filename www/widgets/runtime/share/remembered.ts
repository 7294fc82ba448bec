// What the reader typed in the dialog. It lasts as long as the page, and beyond that for a tag with `persist`.
import { useState } from "preact/hooks";

const inPage = new Map<string, string>();

/** Where the browser refuses to store it, it lasts as long as the page. */
function tryStorage<T>(act: (storage: Storage) => T): T | undefined {
  try {
    return act(localStorage);
  } catch {
    return undefined;
  }
}

export function useRemembered(name: string, fallback: string, isStored: boolean): [string, (text: string) => void] {
  const key = `duelab:share:${name}`;
  const stored = () => (isStored ? tryStorage((storage) => storage.getItem(key)) : undefined);
  const [text, setText] = useState(() => inPage.get(key) ?? stored() ?? fallback);
  const remember = (typed: string) => {
    setText(typed);
    inPage.set(key, typed);
    if (isStored) tryStorage((storage) => storage.setItem(key, typed));
  };
  return [text, remember];
}
