import type { lesson } from "../../locales/en/lesson.js";
import { button, element } from "../dom.js";

/** The items of the section's first list become choices, and what follows it waits for one. */
export function setPrediction(section: HTMLElement, t: typeof lesson): void {
  const list = section.querySelector("ol");
  if (!list) return;
  const verdict = element("p", "said");
  const answer = element("div", "answer waiting");
  const right = Number(section.dataset.predict) - 1;
  while (list.nextSibling) answer.append(list.nextSibling);
  const choices = [...list.children].map((item, index) => {
    const choose = () => {
      if (!answer.classList.contains("waiting")) return;
      answer.classList.remove("waiting");
      for (const choice of choices) choice.ariaDisabled = "true";
      choices[right]?.classList.add("right");
      choice.classList.add("picked");
      verdict.textContent = index === right ? t.right : t.wrong;
    };
    const choice = button("", choose, ...item.childNodes);
    item.append(choice);
    return choice;
  });
  verdict.role = "status";
  section.prepend(element("p", "kicker", t.predict));
  section.append(verdict, answer);
}
