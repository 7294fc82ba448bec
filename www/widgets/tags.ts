// Defines the tags, and loads a lab when one of its widgets nears the viewport.
import { loading as english } from "../locales/en/loading.js";
import { loading as french } from "../locales/fr/loading.js";
import { languageOf } from "../locales/language.js";
import { type Instance, page, REGISTRY, type Registry } from "./registry.js";

/** The script of each widget. */
export const LABS = {
  balance: "duel",
  duel: "duel",
  blackjack: "automata",
  tictactoe: "automata",
  matrix: "games",
  tree: "games",
  elo: "rating",
  ratings: "rating",
  population: "rating",
  ranking: "rating",
  diplomacy: "diplomacy",
};

function define(registry: Registry, widget: string, lab: string): void {
  const waiting = new Set<Shell>();
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":host{display:block}:host([hidden]){display:none}:host(:not([data-state])){min-height:320px}");
  const fetchLab = () =>
    registry.load(lab).then(
      () => {
        for (const shell of waiting) shell.connectedCallback();
      },
      (error: Error) => {
        for (const shell of waiting) shell.fail(error.message);
      },
    );
  const watcher = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && fetchLab(), {
    rootMargin: "600px",
  });

  class Shell extends HTMLElement {
    #instance?: Instance;

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [sheet];
      root.append(Object.assign(document.createElement("slot"), { name: "title" }), document.createElement("slot"));
    }

    connectedCallback(): void {
      // Until the page is parsed, the tag's children may be missing.
      if (document.readyState === "loading") {
        document.addEventListener("DOMContentLoaded", () => this.isConnected && this.connectedCallback());
        return;
      }
      this.#instance ??= registry.widgets[widget]?.(this);
      if (this.#instance) {
        waiting.delete(this);
        watcher.unobserve(this);
        this.#instance.show();
      } else {
        waiting.add(this);
        if (this.getAttribute("loading") === "eager") fetchLab();
        else watcher.observe(this);
      }
    }

    disconnectedCallback(): void {
      waiting.delete(this);
      watcher.unobserve(this);
      // A tag that is only moved goes on as it was.
      queueMicrotask(() => this.isConnected || this.#instance?.hide());
    }

    fail(address: string): void {
      const words = languageOf(this.closest("[lang]")?.getAttribute("lang")) === "fr" ? french : english;
      this.shadowRoot?.replaceChildren(document.createElement("slot"), words.failed(address));
      this.dataset.state = "error";
    }
  }

  customElements.define(`duelab-${widget}`, Shell);
}

/** Gives each of the page's Duelab iframes the height that it reports. */
function fitFrames({ data, source }: MessageEvent): void {
  if (data?.duelab !== "height" || !(data.height > 0)) return;
  for (const frame of document.querySelectorAll<HTMLIFrameElement>('iframe[src*="frame.html#"]')) {
    if (frame.contentWindow === source) frame.style.height = `${data.height}px`;
  }
}

/** `address` is the folder of the site that the widgets come from. Only a page's first call counts. */
export function defineTags(load: Registry["load"], address?: string): void {
  if (page[REGISTRY]) return;
  page[REGISTRY] = { load, address, widgets: {}, parts: {} };
  for (const [widget, lab] of Object.entries(LABS)) define(page[REGISTRY], widget, lab);
  addEventListener("message", fitFrames);
}
