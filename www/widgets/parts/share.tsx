// A script of its own, loaded when the reader first shares or embeds.
import css from "inline:../share/dialog.css";
import { render } from "preact";
import type { Language } from "../../locales/language.js";
import { LOCALES, LocaleContext } from "../../ui/locale.js";
import { styleSheet } from "../mount.js";
import { page, REGISTRY } from "../registry.js";
import { ShareDialog, type Way } from "../share/dialog.js";

const sheet = styleSheet(css);

function open(host: HTMLElement, way: Way, language: Language): void {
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
    <LocaleContext.Provider value={LOCALES[language]}>
      <ShareDialog host={host} way={way} onClose={close} />
    </LocaleContext.Provider>,
    box,
  );
}

export type SharePart = typeof open;

page[REGISTRY].parts.share = open;
