import { dropping } from "../../../ui/file-button.js";
import type { Importer } from "../model/importer.js";

/** The attributes of an element that imports a sheet which is dropped or pasted on it. */
export function sheetTarget(importer: Importer) {
  const onPaste = (event: ClipboardEvent) => {
    const { clipboardData } = event;
    const isForField = (event.composedPath()[0] as Element).matches("input[type=text], textarea");
    if (!clipboardData || event.defaultPrevented || isForField) return;
    event.preventDefault();
    importer.receive(clipboardData.getData("text/plain"), clipboardData.files[0]);
  };
  return { tabIndex: -1, onPaste, ...dropping(([file]) => file && importer.openFile(file)) };
}
