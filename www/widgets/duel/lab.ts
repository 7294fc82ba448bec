// What the two widgets of the duel lab have in common.
import css from "inline:./lab.css";
import { duel } from "../../engine/duel.js";
import { exampleName } from "../../engine/examples.js";
import { styleSheet } from "../runtime/mount.js";
import { sourceOf } from "../runtime/source.js";
import { DuelModel } from "./model/model.js";
import { workInFile } from "./model/sheets.js";
import { checkSaved, exampleWork, type Saved } from "./model/work.js";
import { duelWords } from "./words.js";

export const duelLab = {
  engine: duel,
  words: duelWords,
  sheet: styleSheet(css),
  createModel: () => new DuelModel(),
  check: checkSaved,
  async read(host: HTMLElement): Promise<Saved> {
    const file = await sourceOf(host);
    return {
      work: file ? await workInFile(file) : exampleWork(exampleName(host.getAttribute("example") ?? "little-mmo")),
    };
  },
};
