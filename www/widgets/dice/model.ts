import { signal } from "@preact/signals";
import { type DiceOdds, dice, oddsOf } from "../../engine/dice.js";
import { refusal } from "../../engine/refusal.js";
import type { RawProblem } from "../../generated/types.js";
import { STEP } from "../../ui/view-state.js";
import { attempt } from "../runtime/attempt.js";
import { Model } from "../runtime/model.js";
import { EXAMPLES, type ExampleName } from "./examples.js";

/** As many as there are colours to tell them apart. */
export const MOST_EXPRESSIONS = 8;

const ROLL_SEED = `${STEP}roll`;

/** It is stored, so its shape is a promise. An expression is kept as it was typed, even with a mistake. */
export interface Work {
  expressions: string[];
}

/** An expression that was understood. */
export interface Reading {
  text: string;
  odds: DiceOdds;
}

export interface Row {
  text: string;
  problems: RawProblem[];
  /** While the text has a mistake, this is what the row last meant. */
  reading?: Reading;
}

/** A reading, with the position of its row, which gives its colour. */
export interface Compared extends Reading {
  index: number;
}

export function check({ expressions }: Work): Work {
  const isListOfTexts = Array.isArray(expressions) && expressions.every((text) => typeof text === "string");
  if (!isListOfTexts || expressions.length === 0) throw refusal("bad-packet");
  if (expressions.length > MOST_EXPRESSIONS) throw refusal("too-many-expressions", { max: MOST_EXPRESSIONS });
  return { expressions };
}

function readRow(text: string, before: Row | undefined): Row {
  if (!text.trim()) return { text, problems: [] };
  const { value: odds, problems } = attempt(() => oddsOf(text));
  return { text, problems, reading: odds ? { text: text.trim(), odds } : before?.reading };
}

export class DiceModel extends Model<Work> {
  readonly #rows = signal<Row[]>([]);

  get rows(): Row[] {
    return this.#rows.value;
  }

  /** What each row rolled, until the work changes. Only the seed is kept, so a link shows the same roll. */
  get rolls(): (number | undefined)[] {
    const seed = this.viewValue(ROLL_SEED);
    if (typeof seed !== "number") return [];
    return this.rows.map(({ text, problems }, index) =>
      problems.length > 0 ? undefined : attempt(() => dice.call("roll", { text, seed: seed + index })).value,
    );
  }

  roll(): void {
    this.setView({ [ROLL_SEED]: dice.call("freshSeed", null) });
  }

  type(index: number, text: string): void {
    const expressions = this.work.expressions.map((old, position) => (position === index ? text : old));
    this.commit({ expressions }, `expression ${index}`);
  }

  add(): void {
    this.commit({ expressions: [...this.work.expressions, ""] });
  }

  remove(index: number): void {
    this.commit({ expressions: this.work.expressions.filter((_, position) => position !== index) });
  }

  openExample(name: ExampleName): void {
    this.showExample({ expressions: EXAMPLES[name] });
  }

  protected override startAfresh(): void {
    this.#rows.value = [];
  }

  /** Only the row that changed is worked out again. */
  protected override refresh(): void {
    const { expressions } = this.work;
    const before = this.#rows.peek();
    const areRowsInPlace = before.length === expressions.length;
    this.#rows.value = expressions.map(
      (text, index) =>
        before.find((row) => row.text === text) ?? readRow(text, areRowsInPlace ? before[index] : undefined),
    );
  }
}
