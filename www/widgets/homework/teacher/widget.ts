// A teacher's worksheets. Only the Homework page has this tag.
import type { Language } from "../../../locales/language.js";
import { languageIn } from "../../runtime/mount.js";
import type { Mounted } from "../../runtime/tags.js";
import { startWidget } from "../../runtime/widget.js";
import { homeworkKind } from "../kind.js";
import { questionOf } from "../questions.js";
import { homeworkWords } from "../words.js";
import { checkWorksheet, type Worksheet } from "../work.js";
import { WorksheetModel } from "./model.js";
import { WorksheetView } from "./view.js";

function exampleIn(language: Language): Worksheet {
  const { title, players, strategies } = homeworkWords.in(language).homework.example;
  const payoffs = {
    A: [
      ["4", "0"],
      ["3", "2"],
    ],
    B: [
      ["4", "3"],
      ["0", "2"],
    ],
  };
  const hunt = {
    game: { kind: "matrix" as const, title: "", players, rows: strategies, cols: strategies, ...payoffs },
  };
  const dice = { expressions: ["2d6"] };
  const exercises = [
    { id: "hunt", widget: "matrix" as const, data: hunt, question: questionOf("equilibria", hunt) },
    { id: "dice", widget: "dice" as const, data: dice, question: questionOf("number:atLeast", dice) },
  ];
  return checkWorksheet({ title, isVaried: false, exercises });
}

export const start = (host: HTMLElement): Mounted =>
  startWidget(host, {
    ...homeworkKind,
    createModel: (keeper) => new WorksheetModel(keeper),
    read: async () => ({ work: exampleIn(languageIn(host)) }),
    check: checkWorksheet,
    nameOf: ({ title }, language) => title || homeworkWords.in(language).homework.untitled,
    View: WorksheetView,
  });
