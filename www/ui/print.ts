import css from "inline:./print.css";
import { type ComponentChild, render } from "preact";

const TAG = "duelab-printout";
const ALONE_ON_PAPER = `${TAG} { display: none } @media print { ${TAG} { display: block } body > :not(${TAG}) { display: none !important } html, body { background: none !important } }`;

function sheetOf(text: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

let removeLast = () => {};

/** Prints `content`, and nothing else of the page. */
export function print(content: ComponentChild): void {
  removeLast();
  const host = document.createElement(TAG);
  const root = host.attachShadow({ mode: "open" });
  const alone = sheetOf(ALONE_ON_PAPER);
  root.adoptedStyleSheets = [sheetOf(css)];
  render(content, root);
  document.body.append(host);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, alone];
  removeLast = () => {
    host.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== alone);
  };
  addEventListener("afterprint", removeLast, { once: true });
  window.print();
}
