// `<duelab-repeated>`
import css from "inline:./repeated.css";
import { oneOf } from "../../../engine/refusal.js";
import { repeated } from "../../../engine/repeated.js";
import { styleSheet } from "../../runtime/mount.js";
import { numberIn } from "../../runtime/source.js";
import type { Mounted } from "../../runtime/tags.js";
import { startWidget } from "../../runtime/widget.js";
import { exampleIn } from "../example.js";
import { RepeatedModel } from "./model.js";
import { RepeatedView } from "./view.js";
import { repeatedWords } from "./words.js";
import { check, EXAMPLES, entryOf, PRESETS, type Preset, type Work } from "./work.js";

const sheet = styleSheet(css);

/** In an attribute, a preset is written as `tit-for-tat`. */
const PRESETS_BY_ATTRIBUTE = new Map(
  (Object.keys(PRESETS) as Preset[]).map((preset) => [
    preset.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
    preset,
  ]),
);

function read(host: HTMLElement): Work {
  const example: Work = EXAMPLES[exampleIn(EXAMPLES, host.getAttribute("example") ?? "classic")];
  const listed =
    host
      .getAttribute("strategies")
      ?.split(/[\s,]+/)
      .filter(Boolean) ?? [];
  const presetOf = (name: string) =>
    PRESETS_BY_ATTRIBUTE.get(oneOf([...PRESETS_BY_ATTRIBUTE.keys()], name, "strategies")) as Preset;
  return check({
    ...example,
    noise: numberIn(host, "noise", example.noise),
    rounds: host.hasAttribute("rounds") ? numberIn(host, "rounds", 0) : example.rounds,
    strategies: listed.length > 0 ? listed.map((name) => entryOf(presetOf(name))) : example.strategies,
  });
}

export const start = (host: HTMLElement): Mounted =>
  startWidget(host, {
    words: repeatedWords,
    sheet,
    engine: repeated,
    attributes: ["example", "strategies", "noise", "rounds"],
    createModel: (keeper) => new RepeatedModel(keeper),
    read: async () => ({ work: read(host) }),
    check,
    nameOf: ({ strategies }, language) => repeatedWords.in(language).repeated.documentName(strategies.length),
    describe: ({ work }) => work,
    View: RepeatedView,
  });
