// A worksheet as a student sees it. Only the Homework page has this tag.
import { damaged } from "../../runtime/packet.js";
import type { Mounted } from "../../runtime/tags.js";
import { startWidget } from "../../runtime/widget.js";
import { homeworkKind } from "../kind.js";
import { homeworkWords } from "../words.js";
import { checkAnswers } from "../work.js";
import { AnswersModel } from "./model.js";
import { AnswersView } from "./view.js";

export const start = (host: HTMLElement): Mounted =>
  startWidget(host, {
    ...homeworkKind,
    createModel: (keeper) => new AnswersModel(keeper),
    // Its work always comes in its `state`.
    read: () => Promise.reject(damaged()),
    check: checkAnswers,
    nameOf: ({ student, sheet }, language) => student || sheet.title || homeworkWords.in(language).homework.untitled,
    View: AnswersView,
  });
