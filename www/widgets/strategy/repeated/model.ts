import type { RawProblem } from "../../../generated/types.js";
import { attempt } from "../../runtime/attempt.js";
import { Model } from "../../runtime/model.js";
import { check, type Entry, EXAMPLES, type Example, type Work } from "./work.js";

export class RepeatedModel extends Model<Work> {
  chooseExample(example: Example): void {
    this.showExample(EXAMPLES[example]);
  }

  /** Gives why the change was refused, if it was. */
  change(changes: Partial<Work>, gesture?: string): RawProblem[] {
    const { value, problems } = attempt(() => check({ ...this.work, ...changes }));
    if (value) this.commit(value, gesture);
    return problems;
  }

  changeStrategy(index: number, changes: Partial<Entry>, gesture?: string): RawProblem[] {
    const strategies = this.work.strategies.map((entry, own) => (own === index ? { ...entry, ...changes } : entry));
    return this.change({ strategies }, gesture && `${index} ${gesture}`);
  }
}
