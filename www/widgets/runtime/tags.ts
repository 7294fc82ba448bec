// Defines the tags, and loads a widget when its tag nears the viewport.
import { loading as english } from "../../locales/en/loading.js";
import { loading as french } from "../../locales/fr/loading.js";
import { languageOf } from "../../locales/language.js";
import { site } from "./page.js";

/** A widget's life in its tag. Its data outlives a removal from the page. */
export interface Mounted {
  show(): void;
  hide(): void;
}

type Start = (host: HTMLElement) => Mounted;

export type Catalogue = Record<string, () => Promise<{ start: Start }>>;

/** The newest features that nothing stands in for. Browsers that have them also have the rest. */
const isBrowserRecent = (): boolean =>
  "adoptedStyleSheets" in document &&
  "toSorted" in Array.prototype &&
  typeof DecompressionStream === "function" &&
  CSS.supports("color", "color-mix(in srgb, red, red)");

const wordsFor = (host: Element) =>
  languageOf(host.closest("[lang]")?.getAttribute("lang")) === "fr" ? french : english;

/** Shows the tag's children, and why there is no more. */
function fail(host: HTMLElement, message: string): void {
  const paragraph = Object.assign(document.createElement("p"), { textContent: message });
  host.shadowRoot?.replaceChildren(document.createElement("slot"), paragraph);
  host.dataset.state = "error";
}

/** `error` is what a failed `import()` throws. */
export function failToLoad(host: HTMLElement, error: unknown): void {
  fail(host, wordsFor(host).failed(Object(error).message));
}

function tagForOldBrowsers(): CustomElementConstructor {
  return class extends HTMLElement {
    connectedCallback(): void {
      if (!this.shadowRoot) this.attachShadow({ mode: "open" });
      fail(this, wordsFor(this).oldBrowser);
    }
  };
}

function tagFor(load: Catalogue[string]): CustomElementConstructor {
  const waiting = new Set<Tag>();
  const sheet = new CSSStyleSheet();
  // In a centred flex or grid parent, a tag would otherwise shrink to nothing.
  sheet.replaceSync(
    ":host{display:block;box-sizing:border-box;min-width:0;width:-moz-available;width:-webkit-fill-available;width:stretch}:host([hidden]){display:none}:host(:not([data-state])){min-height:320px}",
  );
  let start: Start | undefined;
  const loadWidget = async () => {
    try {
      start = (await load()).start;
    } catch (error) {
      for (const tag of waiting) failToLoad(tag, error);
      return;
    }
    for (const tag of waiting) tag.connectedCallback();
  };
  const watcher = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && loadWidget(), {
    rootMargin: "600px",
  });

  class Tag extends HTMLElement {
    #mounted?: Mounted;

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
      this.#mounted ??= start?.(this);
      if (this.#mounted) {
        waiting.delete(this);
        watcher.unobserve(this);
        this.#mounted.show();
      } else {
        waiting.add(this);
        if (this.getAttribute("loading") === "eager") loadWidget();
        else watcher.observe(this);
      }
    }

    disconnectedCallback(): void {
      waiting.delete(this);
      watcher.unobserve(this);
      // A tag that is only moved goes on as it was.
      queueMicrotask(() => this.isConnected || this.#mounted?.hide());
    }
  }
  return Tag;
}

/** Gives each of the page's Duelab iframes the height that it reports. */
function fitFrames({ data, source }: MessageEvent): void {
  if (data?.duelab !== "height" || !(data.height > 0)) return;
  for (const frame of document.querySelectorAll<HTMLIFrameElement>('iframe[src*="frame.html#"]')) {
    if (frame.contentWindow === source) frame.style.height = `${data.height}px`;
  }
}

export function defineTag(name: string, load: Catalogue[string]): void {
  customElements.define(`duelab-${name}`, isBrowserRecent() ? tagFor(load) : tagForOldBrowsers());
}

/** `address` is the folder of the site that the widgets come from. Only a page's first call counts. */
export function defineTags(catalogue: Catalogue, address?: string): void {
  if (customElements.get("duelab-balance")) return;
  site.address = address;
  for (const [name, load] of Object.entries(catalogue)) defineTag(name, load);
  addEventListener("message", fitFrames);
}
