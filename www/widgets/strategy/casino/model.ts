import { casino } from "../../../engine/casino.js";
import type { HouseRulesInput, RawProblem } from "../../../generated/types.js";
import { Answer } from "../../runtime/answer.js";
import { checkSmall, readText } from "../../runtime/files.js";
import { Model } from "../../runtime/model.js";

export const EXAMPLES = ["thumb", "dealer", "best", "blank"] as const;

export type Example = (typeof EXAMPLES)[number];

/** It is stored, so its shape is a promise. */
export interface Work {
  rules: HouseRulesInput;
  /** An example has its rules in the reader's language, until they are edited. */
  example?: Example;
  text?: string;
}

export function check({ rules, example, text }: Work): Work {
  casino.call("houseRules", rules);
  if (typeof text === "string") return { rules, text };
  if (!example || !EXAMPLES.includes(example)) throw new TypeError("not a strategy");
  return { rules, example };
}

export const readStrategy = (file: Blob): Promise<string> => readText(casino, checkSmall(file));

export class CasinoModel extends Model<Work> {
  readonly #opening = new Answer<string>();

  /** Why the last file could not be opened. */
  get fileProblems(): RawProblem[] {
    return this.#opening.problems;
  }

  chooseExample(example: Example): void {
    this.showExample({ rules: this.work.rules, example });
  }

  write(text: string, gesture?: string): void {
    this.commit({ rules: this.work.rules, text }, gesture);
  }

  changeRules(changes: HouseRulesInput): void {
    this.commit({ ...this.work, rules: { ...this.work.rules, ...changes } });
  }

  openFile(file: File): void {
    this.#opening.ask(
      () => readStrategy(file),
      (text) => this.startDocument({ work: { rules: this.work.rules, text }, name: file.name.replace(/\.\w+$/, "") }),
    );
  }

  protected override refresh(): void {
    this.#opening.cancel();
  }
}
