import type { Mark } from "../../generated/types.js";
import type { lesson } from "../../locales/en/lesson.js";
import type { Language } from "../../locales/language.js";
import { Format } from "../../ui/format.js";
import { running } from "../../widgets/runtime/page.js";
import { widgetsIn } from "../../widgets/runtime/panels.js";
import { button, element, whenReady } from "../dom.js";
import { changeProgress, lessonAt, watchProgress } from "./progress.js";
import { LESSONS } from "./questions.js";

/** The section ends with a list of three texts: how things stand, with `{0}` for a figure; what was learnt; and a hint. */
export function setExercise(section: HTMLElement, rank: number, language: Language, t: typeof lesson): void {
  const name = section.dataset.exercise ?? "";
  const [host] = widgetsIn(section);
  const asked = LESSONS[lessonAt(location.href)]?.[name];
  const texts = section.querySelector(":scope > ul:last-child");
  const [standing = "", moral = "", hint = ""] = [...(texts?.children ?? [])].map((item) => item.textContent ?? "");
  if (!host || !asked) return;
  texts?.remove();
  // The work holds names in its language, so each language has its own.
  host.setAttribute("persist", `lesson-${name}-${language}`);
  const format = new Format(language);
  const verdict = element("p", "verdict", "\u00a0");

  const storyOf = ({ status, reason, readings }: Mark) => {
    const sentence =
      reason && Object(t.reasons)[reason.code]?.replace(/\{(\w+)\}/g, (_: string, key: string) => reason.values[key]);
    if (readings.length === 0) return sentence ?? t.broken;
    const figures = (status === "solved" ? moral : standing).replace(/\{(\d)\}/g, (_, index) =>
      format.number(readings[index] ?? 0, asked.digits),
    );
    return sentence ? `${figures} ${sentence}` : figures;
  };
  const show = (mark?: Mark) => {
    const isMet = mark?.status === "solved";
    const lead = isMet ? t.solved : t.notYet;
    const text = mark ? storyOf(mark) : t.broken;
    verdict.classList.toggle("met", isMet);
    if (verdict.textContent !== `${lead} ${text}`) verdict.replaceChildren(element("b", "", lead), ` ${text}`);
    if (isMet) changeProgress(({ solved }) => ({ solved: [...new Set([...solved, name])] }));
  };
  const attend = async () => {
    const widget = running.get(host);
    if (widget) await (await import("./marker.js")).watchMark(host, widget, asked.question, show);
  };
  const again = () => running.get(host)?.startAgain();
  whenReady(host, () => attend().catch(() => verdict.replaceChildren(t.notMarked)));
  verdict.role = "status";
  const link = Object.assign(element("a", "own", t.link), { href: `#exercise=${name}&lang=${language}` });
  const kicker = element("p", "kicker");
  watchProgress(({ solved }) => kicker.replaceChildren(t.exercise(rank), solved.includes(name) ? t.done : ""));
  section.prepend(kicker);
  host.before(element("details", "", element("summary", "", t.hint), element("p", "", hint)), verdict);
  section.append(element("p", "tools", button("", again, t.again), link));
}
