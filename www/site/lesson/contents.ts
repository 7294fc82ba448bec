// The Learn page: how much of each lesson is done.
import { lesson as english } from "../../locales/en/lesson.js";
import { lesson as french } from "../../locales/fr/lesson.js";
import { button, element } from "../dom.js";
import { changeProgress, lessonAt, watchProgress } from "./progress.js";
import { LESSONS } from "./questions.js";

for (const article of document.querySelectorAll("article")) {
  const t = article.lang === "fr" ? french : english;
  for (const link of article.querySelectorAll<HTMLAnchorElement>(".contents a")) {
    const names = Object.keys(LESSONS[lessonAt(link.href)] ?? {});
    const badge = element("span");
    link.parentElement?.append(badge);
    watchProgress(({ solved }) => {
      const count = names.filter((name) => solved.includes(name)).length;
      badge.className = `done ${count === names.length ? "whole-lesson" : ""}`;
      badge.textContent = count === 0 ? "" : t.solvedOf(count, names.length);
    });
  }
  const forget = button("", () => changeProgress(() => ({ solved: [], predictions: {} })), t.forget);
  article.querySelector(".contents")?.append(element("p", "tools", forget));
  watchProgress(({ solved, predictions }) => {
    forget.hidden = solved.length + Object.keys(predictions).length === 0;
  });
}
