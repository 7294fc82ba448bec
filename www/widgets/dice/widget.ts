// `<duelab-dice>`
import css from "inline:./dice.css";
import { dice } from "../../engine/dice.js";
import { oneOf, Refusal } from "../../engine/refusal.js";
import { attempt } from "../runtime/attempt.js";
import { checkSmall, readText } from "../runtime/files.js";
import { styleSheet } from "../runtime/mount.js";
import { sourceOf } from "../runtime/source.js";
import type { Mounted } from "../runtime/tags.js";
import { startWidget } from "../runtime/widget.js";
import { EXAMPLE_NAMES, EXAMPLES } from "./examples.js";
import { check, DiceModel, type Work } from "./model.js";
import { DiceView } from "./view.js";
import { diceWords } from "./words.js";

const LONGEST_NAME = 60;

const sheet = styleSheet(css);

/** One expression a line. A mistake is its author's to mend, so it is refused rather than shown to the reader. */
function workIn(text: string): Work {
  const lines = text.split("\n");
  const work = check({ expressions: lines.map((line) => line.trim()).filter(Boolean) });
  const problems = lines.flatMap((line, index) => {
    const found = line.trim() ? attempt(() => dice.call("distribution", line)).problems : [];
    return found.map((problem) => ({ ...problem, line: index + 1 }));
  });
  if (problems.length > 0) throw new Refusal(problems);
  return work;
}

async function read(host: HTMLElement): Promise<Work> {
  const file = await sourceOf(host);
  const text = file ? await readText(dice, checkSmall(file)) : host.getAttribute("expression");
  if (text?.trim()) return workIn(text);
  return { expressions: EXAMPLES[oneOf(EXAMPLE_NAMES, host.getAttribute("example") ?? "abilities", "example")] };
}

export const start = (host: HTMLElement): Mounted =>
  startWidget(host, {
    words: diceWords,
    sheet,
    engine: dice,
    attributes: ["expression", "example"],
    createModel: (keeper) => new DiceModel(keeper),
    read: async () => ({ work: await read(host) }),
    check,
    nameOf: ({ expressions }, language) =>
      expressions.filter(Boolean).join(", ").slice(0, LONGEST_NAME) || diceWords.in(language).dice.dice,
    describe: ({ work }) => work,
    View: DiceView,
  });
