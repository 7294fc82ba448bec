import type { Model } from "../../../widgets/runtime/model.js";

/** Nothing while the engine is still at work. */
export type Outcome = { isMet: boolean; figures: number[] } | "strayed" | "broken" | undefined;

/** Judges the reader's work. `start` is the work as the lesson sets it. */
export type Check<Work extends object = object, M = Model<Work>> = (model: M, start: Work) => Outcome;

/** Whether two pieces of plain data are equal, whatever the order of their keys. */
export function same(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => same(Object(one)[key], Object(other)[key]));
}

export const rounded = (value: number, digits = 0): number => Number(value.toFixed(digits));
