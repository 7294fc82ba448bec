import { type ComponentChildren, render } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { problemsOf } from "../api/problems.js";
import { languageOf } from "../locales/language.js";
import { linkViews } from "../ui/link.js";
import { LOCALES, LocaleContext } from "../ui/locale.js";
import { Failure } from "./failure.js";
import type { Instance } from "./registry.js";
import { HostContext } from "./sharing.js";

export interface Widget {
  /** Inside another widget, which frames it. */
  isNested?: boolean;
  /** The widget's own attributes. */
  attributes: string[];
  onAttributes(changed: string[]): void;
  /** Calls `redraw` whenever the data changes, until the returned function is called. */
  watch(redraw: () => void): () => void;
  state(): "ready" | "error" | undefined;
  view(): ComponentChildren;
}

export function styleSheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** An attribute of the element or of its nearest ancestor, through shadow roots. */
function inherited(element: Element, name: string): string | undefined {
  const outer = (element.getRootNode() as Partial<ShadowRoot>).host;
  return element.closest(`[${name}]`)?.getAttribute(name) ?? (outer && inherited(outer, name));
}

/** A view that meets a bug says so, and is tried again on the next change. */
function Guard({ view }: { view(): ComponentChildren }) {
  const [error, retry] = useErrorBoundary();
  useLayoutEffect(() => (error ? retry : undefined), [error && view]);
  return error ? <Failure of={problemsOf(error)} /> : view();
}

/** Draws a widget in its tag, in the tag's language and theme. */
export function mount(host: HTMLElement, widget: Widget, sheet: CSSStyleSheet): Instance {
  const root = host.shadowRoot as ShadowRoot;
  const box = Object.assign(document.createElement("div"), { className: "reset" });
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  if (!widget.isNested) linkViews(root);
  let unwatch: (() => void) | undefined;
  let isDue = false;

  const draw = () => {
    isDue = false;
    const state = widget.state();
    if (!unwatch || !state) return;
    const locale = LOCALES[languageOf(inherited(host, "lang"))];
    if (!box.parentNode) root.replaceChildren(box);
    render(
      <LocaleContext.Provider value={locale}>
        <div
          class={`duelab frame ${widget.isNested ? "nested" : ""}`}
          lang={locale.language}
          data-theme={inherited(host, "theme")}
        >
          <HostContext.Provider value={host}>
            <Guard view={() => widget.view()} />
          </HostContext.Provider>
        </div>
      </LocaleContext.Provider>,
      box,
    );
    if (host.dataset.state !== state) host.dataset.state = state;
  };
  const redraw = () => {
    if (!isDue) queueMicrotask(draw);
    isDue = true;
  };

  new MutationObserver((records) => {
    const changed = widget.attributes.filter((name) => records.some((record) => record.attributeName === name));
    if (changed.length > 0) widget.onAttributes(changed);
    redraw();
  }).observe(host, { attributeFilter: ["lang", "theme", ...widget.attributes] });
  const pageWatcher = new MutationObserver(redraw);

  return {
    show() {
      unwatch ??= widget.watch(redraw);
      pageWatcher.observe(document.documentElement, { attributeFilter: ["lang", "theme"], subtree: true });
      redraw();
    },
    hide() {
      render(null, box);
      pageWatcher.disconnect();
      unwatch?.();
      unwatch = undefined;
    },
  };
}
