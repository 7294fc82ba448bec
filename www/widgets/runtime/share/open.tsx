// Opens the dialog of Share and Embed. It is loaded when the reader first asks for one.
import css from "inline:./dialog.css";
import { render } from "preact";
import { type Locale, LocaleContext } from "../../../ui/locale.js";
import { styleSheet } from "../mount.js";
import { onDemand } from "../on-demand.js";
import { ShareDialog, shareWords, type Way } from "./dialog.js";

const sheet = styleSheet(css);

export async function openDialog(host: HTMLElement, way: Way, locale: Locale): Promise<void> {
  await onDemand(shareWords.load(locale.language));
  const root = host.shadowRoot as ShadowRoot;
  if (root.querySelector("dialog")) return;
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  const box = root.querySelector(".frame")?.appendChild(document.createElement("div")) as HTMLElement;
  // The dialog's fields are not the widget's work.
  for (const type of ["input", "paste", "keydown"]) box.addEventListener(type, (event) => event.stopPropagation());
  const close = () => {
    render(null, box);
    box.remove();
  };
  render(
    <LocaleContext.Provider value={locale}>
      <ShareDialog host={host} way={way} onClose={close} />
    </LocaleContext.Provider>,
    box,
  );
}
