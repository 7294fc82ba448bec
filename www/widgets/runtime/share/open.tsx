// Opens the dialogs of Share, Embed and documents. It is loaded when the reader first asks for one.
import css from "inline:./dialog.css";
import { render } from "preact";
import { type Locale, LocaleContext } from "../../../ui/locale.js";
import { styleSheet } from "../mount.js";
import { onDemand } from "../on-demand.js";
import { running } from "../page.js";
import { ShareDialog } from "./dialog.js";
import { DocumentsDialog } from "./documents-dialog.js";
import { shareWords } from "./frame.js";

export type Way = "share" | "embed" | "documents";

const sheet = styleSheet(css);

export async function openDialog(host: HTMLElement, way: Way, locale: Locale): Promise<void> {
  await onDemand(shareWords.load(locale.language));
  const root = host.shadowRoot as ShadowRoot;
  const widget = running.get(host);
  if (!widget || root.querySelector("dialog")) return;
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  const box = root.querySelector(".frame")?.appendChild(document.createElement("div")) as HTMLElement;
  // The dialog's fields are not the widget's work.
  for (const type of ["input", "change", "paste", "keydown"])
    box.addEventListener(type, (event) => event.stopPropagation());
  const close = () => {
    render(null, box);
    box.remove();
  };
  const props = { host, widget, onClose: close };
  render(
    <LocaleContext.Provider value={locale}>
      {way === "documents" ? <DocumentsDialog {...props} /> : <ShareDialog {...props} way={way} />}
    </LocaleContext.Provider>,
    box,
  );
}
