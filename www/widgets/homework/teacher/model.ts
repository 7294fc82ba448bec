import { marking } from "../../../engine/marking.js";
import type { Exercise, RawProblem } from "../../../generated/types.js";
import { Answer } from "../../runtime/answer.js";
import { readText } from "../../runtime/files.js";
import { Model } from "../../runtime/model.js";
import { damaged, unpack, workOfWidget } from "../../runtime/packet.js";
import type { Offer } from "../../runtime/share/offers.js";
import { pack } from "../../runtime/share/packing.js";
import { linkTo } from "../link-and-file.js";
import { questionOf } from "../questions.js";
import { checkAnswers, checkWorksheet, MOST_EXERCISES, type Worksheet } from "../work.js";

const BLANK: Worksheet = { title: "", isVaried: false, exercises: [] };

export class WorksheetModel extends Model<Worksheet> {
  readonly #opening = new Answer<void>();

  /** Why the last file or question could not be taken. */
  get problems(): RawProblem[] {
    return this.#opening.problems;
  }

  startNew(): void {
    this.showExample(BLANK);
  }

  change(changes: Partial<Worksheet>, gesture?: string): void {
    this.commit({ ...this.work, ...changes }, gesture);
  }

  changeExercise(id: string, changes: Partial<Exercise>, gesture?: string): void {
    const exercises = this.work.exercises.map((exercise) =>
      exercise.id === id ? { ...exercise, ...changes } : exercise,
    );
    this.change({ exercises }, gesture && `${id} ${gesture}`);
  }

  moveUp(index: number): void {
    const { exercises } = this.work;
    this.change({ exercises: exercises.toSpliced(index - 1, 2, ...exercises.slice(index - 1, index + 1).reverse()) });
  }

  /** `state` holds a widget's data. An example, or a worksheet that is full, gives way to a new one. */
  add(offer: Offer, state: string, isOwnSheetOpen: boolean): void {
    this.#opening.ask(async () => {
      const json = await unpack(state);
      const sheet = isOwnSheetOpen && this.work.exercises.length < MOST_EXERCISES ? this.work : BLANK;
      const work = withExercise(sheet, offer, json);
      if (sheet === BLANK) this.startDocument({ work });
      else this.commit(work);
    });
  }

  /** A student's file opens as a student sees it, and a teacher's own as a new document. */
  openFile(file: File): void {
    this.#opening.ask(async () => {
      const json = await readText(marking, file);
      if (!/"widget":\s*"answers"/.test(json))
        return this.startDocument({ work: workOfWidget(json, "worksheet", checkWorksheet).work });
      workOfWidget(json, "answers", checkAnswers);
      location.assign(linkTo(await pack(json)));
    });
  }

  /** Takes the worksheet that some answers are for. */
  adopt(work: Worksheet): void {
    this.startDocument({ work, view: this.view });
  }
}

function withExercise(sheet: Worksheet, offer: Offer, json: string): Worksheet {
  try {
    const { widget, data, text } = JSON.parse(json);
    const id = marking.call("freshSeed", null).toString(36);
    return checkWorksheet({
      ...sheet,
      exercises: [...sheet.exercises, { id, widget, data, question: questionOf(offer, data), text: text || undefined }],
    });
  } catch (cause) {
    throw damaged(cause);
  }
}
