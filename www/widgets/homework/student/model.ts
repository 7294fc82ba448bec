import type { Reply } from "../../../generated/types.js";
import { Model } from "../../runtime/model.js";
import type { Answers } from "../work.js";

export class AnswersModel extends Model<Answers> {
  sign(student: string): void {
    this.commit({ ...this.work, student });
  }

  answer(id: string, reply: Reply, gesture?: string): void {
    this.commit(
      { ...this.work, attempts: { ...this.work.attempts, [id]: { reply, isChecked: false } } },
      gesture && `${id} ${gesture}`,
    );
  }

  check(id: string, reply: Reply): void {
    this.commit({ ...this.work, attempts: { ...this.work.attempts, [id]: { reply, isChecked: true } } });
  }

  startAgain(id: string): void {
    const { [id]: _, ...attempts } = this.work.attempts;
    this.commit({ ...this.work, attempts });
  }

  /** For a computer that students share. What the last one did stays in its own document. */
  startForAnother(): void {
    this.showExample({ sheet: this.work.sheet, student: "", attempts: {} });
  }
}
