import type { lesson } from "../../locales/en/lesson.js";
import { button, element } from "../dom.js";
import { changeProgress, watchProgress } from "./progress.js";

/** The items of the section's first list become choices, and what follows it waits for one. `key` names it in the progress. */
export function setPrediction(section: HTMLElement, key: string, t: typeof lesson): void {
  const list = section.querySelector("ol");
  if (!list) return;
  const verdict = element("p", "said");
  const answer = element("div", "answer");
  const right = Number(section.dataset.predict) - 1;
  while (list.nextSibling) answer.append(list.nextSibling);
  const choices = [...list.children].map((item, index) => {
    const choose = () => changeProgress(({ predictions }) => ({ predictions: { [key]: index, ...predictions } }));
    return item.appendChild(button("", choose, ...item.childNodes));
  });
  watchProgress(({ predictions }) => {
    const picked = predictions[key];
    const isAnswered = picked !== undefined;
    answer.classList.toggle("waiting", !isAnswered);
    for (const [index, choice] of choices.entries()) {
      choice.ariaDisabled = isAnswered ? "true" : null;
      choice.classList.toggle("right", isAnswered && index === right);
      choice.classList.toggle("picked", index === picked);
    }
    const said = isAnswered ? (picked === right ? t.right : t.wrong) : "";
    if (verdict.textContent !== said) verdict.textContent = said;
  });
  verdict.role = "status";
  section.prepend(element("p", "kicker", t.predict));
  section.append(verdict, answer);
}
