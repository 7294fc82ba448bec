import type { Engine, Glue } from "../../../api/engine.js";
import type { Inside } from "../../../widgets/registry.js";
import type { Store } from "../../../widgets/store.js";

/** Nothing while the engine is still at work. */
export type Outcome = { isMet: boolean; figures: number[] } | "strayed" | "broken" | undefined;

/** Judges the reader's work with the widget's own engine. `start` is the work as the lesson sets it. */
export type Check<T extends object = object, S = Store<T>> = (inside: Inside<T, S>, start: T) => Outcome;

/** The engine that a widget has loaded. Lessons bundle none of their own. */
export const engineOf = <E extends Engine<Glue>>({ keeper }: { keeper: { engine: Engine<Glue> } }): E =>
  keeper.engine as E;

/** Whether two pieces of plain data are equal, whatever the order of their keys. */
export function same(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => same(Object(one)[key], Object(other)[key]));
}

export const rounded = (value: number, digits = 0): number => Number(value.toFixed(digits));
