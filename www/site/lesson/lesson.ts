// Brings a lesson's Markdown to life. Without it, the page reads as plain prose with every answer shown.
import { lesson as english } from "../../locales/en/lesson.js";
import { lesson as french } from "../../locales/fr/lesson.js";
import { languageOf } from "../../locales/language.js";
import { trim, widgetsIn } from "../../widgets/runtime/panels.js";
import { button, element } from "../dom.js";
import { setExercise } from "./exercise.js";
import { keepLayouts, loadAll, printLesson } from "./paper.js";
import { setPrediction } from "./prediction.js";
import { lessonAt } from "./progress.js";

const html = document.documentElement;

/** A link may ask for one exercise alone. */
function narrow(): void {
  const asked = new URLSearchParams(location.hash.slice(1)).get("exercise");
  const chosen = [...document.querySelectorAll<HTMLElement>(".exercise")].filter((section) =>
    section.classList.toggle("chosen", section.dataset.exercise === asked),
  );
  html.classList.toggle("alone", chosen.length > 0);
  if (chosen.length > 0) scrollTo(0, 0);
}

for (const article of document.querySelectorAll("article")) {
  const language = languageOf(article.lang);
  const t = language === "fr" ? french : english;
  for (const host of widgetsIn(article)) trim(host);
  for (const [index, section] of article.querySelectorAll<HTMLElement>(".predict").entries())
    setPrediction(section, `${lessonAt(location.href)} ${index}`, t);
  article
    .querySelectorAll<HTMLElement>(".exercise")
    .forEach((section, index) => void setExercise(section, index + 1, language, t));
  const whole = Object.assign(element("a", "whole", t.whole), { href: "#" });
  article.querySelector("h1")?.after(
    element(
      "p",
      "tools",
      whole,
      button("", () => printLesson(article), t.print),
    ),
  );
}

const loadShown = () => loadAll(document.querySelector(`article[lang="${html.lang}"]`) as HTMLElement);
addEventListener("load", () => {
  loadShown();
  new MutationObserver(loadShown).observe(html, { attributeFilter: ["lang"] });
});
keepLayouts();
narrow();
addEventListener("hashchange", narrow);
