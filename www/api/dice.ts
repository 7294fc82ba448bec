// The entry point `duelab/dice`. Every name exported here is kept for ever.
import { dice } from "../engine/dice.js";
import { formulaProblems } from "../locales/en/formula-problems.js";
import { English, type Problem } from "./problems.js";

export type { Problem };

export interface Outcome {
  value: number;
  /** A fraction, from 0 to 1. */
  chance: number;
}

export interface Distribution {
  /** By rising value. A tail whose whole chance is under 1e-15 is dropped. */
  outcomes: Outcome[];
  mean: number;
  /** The standard deviation. */
  deviation: number;
  notes: Problem[];
}

const english = new English(formulaProblems);

/** Loads the calculator. It is safe to call twice. */
export default function init(): Promise<void> {
  return english.answerLater(() => dice.load());
}

/** The exact chances of an expression, such as `4d6kh3`. */
export function distribution(text: string): Distribution {
  const { outcomes: packed, mean, deviation, notes } = english.answer(() => dice.call("distribution", text));
  const outcomes: Outcome[] = [];
  const count = packed.length / 2;
  for (let index = 0; index < count; index++) {
    outcomes.push({ value: packed[index] ?? 0, chance: packed[count + index] ?? 0 });
  }
  return { outcomes, mean, deviation, notes: english.problems(notes) };
}
