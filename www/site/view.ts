// Shows the widget of a link, in view.html or in frame.html. It stores nothing, so the reader's own work is safe.

import { site as english } from "../locales/en/site.js";
import { site as french } from "../locales/fr/site.js";
import { languageOf } from "../locales/language.js";
import { CATALOGUE } from "../widgets/catalogue.js";
import { attempt } from "../widgets/runtime/attempt.js";
import { running } from "../widgets/runtime/page.js";
import { pack, packetOf } from "../widgets/runtime/share/packing.js";
import { element, whenReady } from "./dom.js";

const PAUSE_MS = 300;

const html = document.documentElement;
const isFramed = html.classList.contains("framed");
const view = document.getElementById("view")?.appendChild(element("div")) as HTMLElement;

/** Keeps the reader's changes in the address, where a reload finds them. */
function follow(host: HTMLElement, fields: URLSearchParams): void {
  const widget = running.get(host);
  // The first call is for the work as it was opened.
  let changes = -1;
  let timer: ReturnType<typeof setTimeout>;
  const keep = async () => {
    fields.set("state", await pack(packetOf(host)));
    if (host.isConnected) history.replaceState(null, "", `#${fields}`);
  };
  widget?.watch(() => {
    const { value: shared } = attempt(() => widget.model.shared());
    clearTimeout(timer);
    if (shared && ++changes > 0) timer = setTimeout(() => keep().catch(() => {}), PAUSE_MS);
  });
}

function show(): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [widget, state, task, theme] = ["widget", "state", "task", "theme"].map((name) => fields.get(name));
  if (isFramed) html.lang = languageOf(fields.get("lang") ?? navigator.language);
  if (isFramed && theme) for (const name of ["theme", "data-theme"]) html.setAttribute(name, theme);
  if (!widget || !Object.hasOwn(CATALOGUE, widget)) {
    const message = element("p", "task", (html.lang === "fr" ? french : english).noWidget);
    message.dataset.word = "noWidget";
    view.replaceChildren(message);
    return;
  }
  const host = document.createElement(`duelab-${widget}`);
  host.setAttribute("loading", "eager");
  if (state) host.setAttribute("state", state);
  view.replaceChildren(...(task ? [element("p", "task", task)] : []), host);
  if (!isFramed) whenReady(host, () => follow(host, fields));
}

show();
addEventListener("hashchange", show);
if (isFramed) {
  const report = () =>
    parent.postMessage({ duelab: "height", height: Math.ceil(document.body.getBoundingClientRect().height) }, "*");
  new ResizeObserver(report).observe(document.body);
  // The host's script may come later than the first report.
  for (const delay of [1000, 4000]) setTimeout(report, delay);
}
