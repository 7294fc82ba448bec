// Draws a view in its tag, in the tag's language and theme.
import { effect, signal } from "@preact/signals";
import { type ComponentChildren, render } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { problemsOf } from "../../engine/refusal.js";
import { type Language, languageOf } from "../../locales/language.js";
import type { Translations, WidgetWords } from "../../locales/translations.js";
import { linkViews } from "../../ui/link.js";
import { type Locale, LocaleContext, localeOf } from "../../ui/locale.js";
import { Failure } from "./failure.js";
import { failToLoad, type Mounted } from "./tags.js";

export type TagState = "ready" | "error";

export interface Drawing {
  words: Translations<WidgetWords>;
  sheet: CSSStyleSheet;
  /** Inside another widget, which frames it. */
  isNested?: boolean;
  /** Nothing is drawn while there is none. The view is drawn again when a signal that this reads changes. */
  state(): TagState | undefined;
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

export const languageIn = (host: Element): Language => languageOf(inherited(host, "lang"));

/** A view that meets a bug says so, and is tried again on the next change. */
function Guard({ view }: { view(): ComponentChildren }) {
  const [error, retry] = useErrorBoundary();
  useLayoutEffect(() => (error ? retry : undefined), [error && view]);
  return error ? <Failure of={problemsOf(error)} /> : view();
}

interface Look {
  locale: Locale;
  theme?: string;
}

export function mount(
  host: HTMLElement,
  { words, sheet, isNested, state, view }: Drawing,
): Mounted & { language(): Language | undefined } {
  const root = host.shadowRoot as ShadowRoot;
  const box = Object.assign(document.createElement("div"), { className: "reset" });
  const look = signal<Look | undefined>(undefined);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  if (!isNested) linkViews(root);

  /** The widget stays in its present language until the words of the next one have come. */
  const followPage = async () => {
    const language = languageIn(host);
    try {
      const locale = localeOf(language, await words.load(language));
      if (language === languageIn(host)) look.value = { locale, theme: inherited(host, "theme") };
    } catch (error) {
      if (!look.value) failToLoad(host, error);
    }
  };
  const pageWatcher = new MutationObserver(followPage);

  let stopDrawing: (() => void) | undefined;
  let isDue = false;
  const draw = () => {
    isDue = false;
    const tagState = state();
    if (!stopDrawing || !tagState || !look.value) return;
    const { locale, theme } = look.value;
    if (!box.parentNode) root.replaceChildren(box);
    render(
      <LocaleContext.Provider value={locale}>
        <div class={`duelab frame ${isNested ? "nested" : ""}`} lang={locale.language} data-theme={theme}>
          <Guard view={() => view()} />
        </div>
      </LocaleContext.Provider>,
      box,
    );
    if (host.dataset.state !== tagState) host.dataset.state = tagState;
  };
  const drawSoon = () => {
    // Reading them has the effect run again when they change.
    void [state(), look.value];
    if (!isDue) queueMicrotask(draw);
    isDue = true;
  };

  return {
    language: () => look.peek()?.locale.language,
    show() {
      stopDrawing ??= effect(drawSoon);
      pageWatcher.observe(document.documentElement, { attributeFilter: ["lang", "theme"], subtree: true });
      pageWatcher.observe(host, { attributeFilter: ["lang", "theme"] });
      followPage();
    },
    hide() {
      render(null, box);
      pageWatcher.disconnect();
      stopDrawing?.();
      stopDrawing = undefined;
    },
  };
}
