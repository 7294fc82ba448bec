// The playground's language and theme. They follow the browser until the reader chooses; the widgets follow the page.

import { site as english } from "../locales/en/site.js";
import { site as french } from "../locales/fr/site.js";
import { languageOf } from "../locales/language.js";
import { isLocal } from "../widgets/runtime/share/snippets.js";

const html = document.documentElement;

/** Reads a choice, after setting it if `value` is given. Where storage is blocked, it lasts as long as the page. */
function choice(name: string, value?: string): string | null | undefined {
  try {
    if (value) localStorage.setItem(`duelab:${name}`, value);
    return localStorage.getItem(`duelab:${name}`);
  } catch {
    return value;
  }
}

function setTheme(theme: string | null | undefined): void {
  if (!theme) return;
  html.dataset.theme = theme;
  html.setAttribute("theme", theme);
}

function translate(): void {
  const words = html.lang === "fr" ? french : english;
  for (const element of document.querySelectorAll<HTMLElement>("[data-word]")) {
    element.textContent = words[element.dataset.word as keyof typeof words];
  }
  const heading = document.querySelector(`article[lang="${html.lang}"] h1, main > :not(article) h1`);
  document.title = heading ? `${heading.textContent?.replace(/\.$/, "")} · Duelab` : words.title;
  document.getElementById("language")?.setAttribute("lang", html.lang === "fr" ? "en" : "fr");
  document.getElementById("theme")?.setAttribute("aria-label", words.theme);
}

const linked = new URLSearchParams(location.hash.slice(1)).get("lang");
html.lang = languageOf(linked ?? choice("language") ?? navigator.languages.find((tag) => /^(en|fr)\b/i.test(tag)));
setTheme(choice("theme"));

/** The listings of the Embed page give this site's own address, where others can reach it. */
function showAddress(): void {
  const address = new URL(".", location.href);
  if (isLocal(address)) return;
  for (const code of document.querySelectorAll("pre code"))
    code.textContent = code.textContent?.replace("https://example.org/duelab/", address.href) ?? "";
}

/** The widgets above the one that a link names change their height as they load. Until the reader moves, it stays in view. */
function holdTarget(): void {
  let target: Element | null = null;
  const aim = () => {
    target = document.querySelector("main > [persist]:target");
  };
  addEventListener("hashchange", aim);
  for (const type of ["wheel", "pointerdown", "keydown"])
    addEventListener(type, () => (target = null), { passive: true });
  new ResizeObserver(() => target?.scrollIntoView()).observe(document.body);
  aim();
}

document.addEventListener("DOMContentLoaded", () => {
  if (document.querySelector(".jump")) holdTarget();
  showAddress();
  translate();
  document.getElementById("language")?.addEventListener("click", () => {
    html.lang = languageOf(choice("language", html.lang === "fr" ? "en" : "fr"));
    translate();
  });
  document.getElementById("theme")?.addEventListener("click", () => {
    const isDark = html.dataset.theme
      ? html.dataset.theme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    setTheme(choice("theme", isDark ? "light" : "dark"));
  });
});
