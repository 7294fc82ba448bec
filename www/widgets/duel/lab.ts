// What the widgets of the duel lab have in common.
import css from "inline:./lab.css";
import { duel } from "../../engine/duel.js";
import type { Language } from "../../locales/language.js";
import type { Arrival, Contents } from "../runtime/contents.js";
import type { Keeper } from "../runtime/model.js";
import { styleSheet } from "../runtime/mount.js";
import { sourceOf } from "../runtime/source.js";
import { exampleWork, knownExample } from "./model/examples.js";
import { DuelModel } from "./model/model.js";
import { workInFile } from "./model/sheets.js";
import { checkSaved, exported, type Saved, separate } from "./model/stored.js";
import type { Example } from "./model/work.js";
import { duelWords } from "./words.js";

export const duelLab = {
  engine: duel,
  words: duelWords,
  sheet: styleSheet(css),
  createModel: (keeper: Keeper<Saved>) => new DuelModel(keeper),
  check: checkSaved,
  separate,
  exported: ({ history }: Contents<Saved>) => exported(history.present),
  async read(host: HTMLElement, usual: Example = "little-mmo"): Promise<Arrival<Saved>> {
    const file = await sourceOf(host);
    const work = file ? await workInFile(file) : exampleWork(knownExample(host.getAttribute("example") ?? usual));
    return { work: { work } };
  },
  nameOf({ work: { example, project } }: Saved, language: Language): string {
    const t = duelWords.in(language).duel;
    const names = project.classes.slice(0, 3).map(({ name }) => name.slice(0, 20));
    return example ? t.examples[example] : names.join(", ") || t.yourRoster;
  },
};
