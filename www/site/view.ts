// Shows the widget of a link, in view.html or in frame.html. It stores nothing until the reader asks it to.

import { site as english } from "../locales/en/site.js";
import { site as french } from "../locales/fr/site.js";
import { languageOf } from "../locales/language.js";
import type { CATALOGUE } from "../widgets/catalogue.js";
import { running } from "../widgets/runtime/page.js";
import { pack } from "../widgets/runtime/share/packing.js";
import { button, element, whenReady } from "./dom.js";

const PAUSE_MS = 300;

/** The page of the playground, and the widget on it, that keep a widget's work. */
interface Home {
  page: string;
  widget: string;
}

const HOMES: Record<keyof typeof CATALOGUE, Home> = {
  balance: { page: "index.html", widget: "balance" },
  duel: { page: "index.html", widget: "balance" },
  battle: { page: "battle.html", widget: "balance" },
  dice: { page: "dice.html", widget: "dice" },
  blackjack: { page: "strategy.html#blackjack", widget: "blackjack" },
  casino: { page: "strategy.html#casino", widget: "casino" },
  tictactoe: { page: "strategy.html#tictactoe", widget: "tictactoe" },
  matrix: { page: "strategy.html#matrix", widget: "matrix" },
  tree: { page: "strategy.html#tree", widget: "tree" },
  repeated: { page: "strategy.html#repeated", widget: "repeated" },
  elo: { page: "ratings.html#elo", widget: "elo" },
  ratings: { page: "ratings.html#ratings", widget: "ratings" },
  population: { page: "ratings.html#population", widget: "population" },
  ranking: { page: "ratings.html#ranking", widget: "ranking" },
  diplomacy: { page: "diplomacy.html", widget: "diplomacy" },
};

const html = document.documentElement;
const isFramed = html.classList.contains("framed");
const view = document.getElementById("view")?.appendChild(element("div")) as HTMLElement;

/** Keeps the reader's changes in the address, where a reload finds them. */
function follow(host: HTMLElement, fields: URLSearchParams): void {
  const widget = running.get(host);
  if (!widget) return;
  let isAsOpened = true;
  let timer: ReturnType<typeof setTimeout>;
  const keep = async () => {
    fields.set("state", await pack(await widget.wholePacket()));
    if (host.isConnected) history.replaceState(null, "", `#${fields}`);
  };
  widget.watch(() => {
    // Reading them has this called again when they change.
    void widget.model.contents;
    clearTimeout(timer);
    if (!isAsOpened) timer = setTimeout(() => keep().catch(() => {}), PAUSE_MS);
    isAsOpened = false;
  });
}

/** A text that follows the page's language. */
function worded<E extends HTMLElement>(made: E, word: keyof typeof english): E {
  made.dataset.word = word;
  made.textContent = (html.lang === "fr" ? french : english)[word];
  return made;
}

/** Stores the work among the reader's own, and goes to the lab that holds them. */
function keepButton(host: HTMLElement, { page, widget }: Home): HTMLElement {
  const row = element("p", "keep");
  let isKeeping = false;
  const keep = async () => {
    if (isKeeping) return;
    isKeeping = true;
    if (await running.get(host)?.documents.copyTo(`${widget}:playground`)) location.assign(page);
    else row.replaceChildren(worded(element("span"), "notKept"));
  };
  const offer = worded(button("", keep), "keep");
  offer.disabled = true;
  whenReady(host, () => offer.removeAttribute("disabled"));
  row.append(offer);
  return row;
}

function show(): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [widget, state, task, theme] = ["widget", "state", "task", "theme"].map((name) => fields.get(name));
  if (isFramed) html.lang = languageOf(fields.get("lang") ?? navigator.language);
  if (isFramed && theme) for (const name of ["theme", "data-theme"]) html.setAttribute(name, theme);
  const home = widget && Object.hasOwn(HOMES, widget) ? HOMES[widget as keyof typeof HOMES] : undefined;
  if (!home) return void view.replaceChildren(worded(element("p", "task"), "noWidget"));
  // An iframe may show a widget as it starts, but a link is made to carry work.
  const isCut = !state && (!isFramed || fields.has("state"));
  if (isCut) return void view.replaceChildren(worded(element("p", "task"), "cutLink"));
  const host = document.createElement(`duelab-${widget}`);
  host.setAttribute("loading", "eager");
  if (state) host.setAttribute("state", state);
  view.replaceChildren(...(task ? [element("p", "task", task)] : []), host);
  if (isFramed) return;
  host.before(keepButton(host, home));
  whenReady(host, () => follow(host, fields));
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
