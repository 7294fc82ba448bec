// The playground's language and theme. They follow the browser until the reader chooses; the widgets follow the page.
import { site as english } from "../locales/en/site.js";
import { site as french } from "../locales/fr/site.js";
import { languageOf } from "../locales/language.js";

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
  document.getElementById("language")?.setAttribute("lang", html.lang === "fr" ? "en" : "fr");
  document.getElementById("theme")?.setAttribute("aria-label", words.theme);
}

html.lang = languageOf(choice("language") ?? navigator.languages.find((tag) => /^(en|fr)\b/i.test(tag)));
setTheme(choice("theme"));

document.addEventListener("DOMContentLoaded", () => {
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
