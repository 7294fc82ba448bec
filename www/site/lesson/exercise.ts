import type { lesson } from "../../locales/en/lesson.js";
import type { Language } from "../../locales/language.js";
import { Format } from "../../ui/format.js";
import { running } from "../../widgets/runtime/page.js";
import { button, element, whenReady } from "../dom.js";
import { loadCheck } from "./checks/index.js";
import { widgetsIn } from "./panels.js";

/** The section ends with a list of three texts: how things stand, with `{0}` for a figure; what was learnt; and a hint. */
export function setExercise(section: HTMLElement, rank: number, language: Language, t: typeof lesson): void {
  const name = section.dataset.exercise ?? "";
  const [host] = widgetsIn(section);
  const texts = section.querySelector(":scope > ul:last-child");
  const [standing, moral, hint] = [...(texts?.children ?? [])].map((item) => item.textContent ?? "");
  if (!host) return;
  texts?.remove();
  host.setAttribute("persist", `lesson-${name}-${language}`);
  const format = new Format(language);
  const verdict = element("p", "verdict", "\u00a0");

  const attend = async () => {
    const widget = running.get(host);
    const check = await loadCheck(host, name);
    if (!widget || !check) return;
    const start = await widget.readTag();
    const judge = () => {
      const outcome = widget.model.hasUnreadField ? "broken" : check(widget.model, start);
      if (!outcome) return;
      const isMet = typeof outcome === "object" && outcome.isMet;
      const fill = (text = "", figures: number[]) =>
        text.replace(/\{(\d)\}/g, (_, index) => format.number(figures[index] ?? 0, 4));
      const text = typeof outcome === "string" ? t[outcome] : fill(isMet ? moral : standing, outcome.figures);
      const lead = isMet ? t.solved : t.notYet;
      verdict.classList.toggle("met", isMet);
      if (verdict.textContent !== `${lead} ${text}`) verdict.replaceChildren(element("b", "", lead), ` ${text}`);
    };
    widget.watch(judge);
  };
  const again = () => running.get(host)?.startAgain();
  whenReady(host, attend);
  verdict.role = "status";
  const link = Object.assign(element("a", "own", t.link), { href: `#exercise=${name}&lang=${language}` });
  section.prepend(element("p", "kicker", t.exercise(rank)));
  host.before(element("details", "", element("summary", "", t.hint), element("p", "", hint ?? "")), verdict);
  section.append(element("p", "tools", button("", again, t.again), link));
}
