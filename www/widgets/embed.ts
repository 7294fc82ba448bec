// The script that a page includes. It defines the tags, and loads a lab when one of its widgets nears the viewport.
import { loading as english } from "../locales/en/loading.js";
import { loading as french } from "../locales/fr/loading.js";
import { languageOf } from "../locales/language.js";
import { type Instance, page, REGISTRY, type Registry } from "./registry.js";

/** The script of each widget. */
const LABS = {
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

function loader(own: HTMLScriptElement): Registry["load"] {
  const asked = new Map<string, Promise<void>>();
  const load = (name: string) =>
    new Promise<void>((resolve, reject) => {
      const src = new URL(`${name}.js`, own.src).href;
      const script = Object.assign(document.createElement("script"), { src, nonce: own.nonce });
      script.onload = () => resolve();
      script.onerror = () => {
        asked.delete(name);
        script.remove();
        reject(new Error(src));
      };
      document.head.append(script);
    });
  return (name) => {
    const promise = asked.get(name) ?? load(name);
    asked.set(name, promise);
    return promise;
  };
}

function define(registry: Registry, widget: string, lab: string): void {
  const waiting = new Set<Shell>();
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":host{display:block}:host([hidden]){display:none}:host(:not([data-state])){min-height:320px}");
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      registry.load(lab).then(
        () => {
          for (const shell of waiting) shell.connectedCallback();
        },
        (error: Error) => {
          for (const shell of waiting) shell.fail(error.message);
        },
      );
    },
    { rootMargin: "600px" },
  );

  class Shell extends HTMLElement {
    #instance?: Instance;

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [sheet];
      root.append(document.createElement("slot"));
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
        watcher.observe(this);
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

if (!page[REGISTRY]) {
  page[REGISTRY] = { load: loader(document.currentScript as HTMLScriptElement), widgets: {}, parts: {} };
  for (const [widget, lab] of Object.entries(LABS)) define(page[REGISTRY], widget, lab);
}
