// The numbers of a class, by the names that constraints use: `hp`, `armor.melee`, `bonus.cavalry`. The engine knows
// which there are, and how to read and set them.
import { duel } from "../../../engine/duel.js";
import type { Class, Fallbacks, StatColumn, StatTable } from "../../../generated/types.js";

const NO_CLASSES: Class[] = [];

const tables = new WeakMap<Class[], StatTable>();

export function statTable(classes: Class[]): StatTable {
  const table = tables.get(classes) ?? duel.call("statTable", classes);
  tables.set(classes, table);
  return table;
}

/** Every column that a roster could have, and whether it has it. */
export const columnsOf = (classes: Class[]): StatColumn[] => statTable(classes).columns;

export const numericStats = (classes: Class[]): string[] =>
  columnsOf(classes).flatMap(({ stat, isUsed, isText }) => (isUsed && !isText ? stat : []));

export const isText = (stat: string): boolean =>
  stat === "name" || columnsOf(NO_CLASSES).some((column) => column.isText && column.stat === stat);

export const statOf = (classes: Class[], row: number, stat: string): number | undefined =>
  statTable(classes).rows[row]?.values[stat];

let knownFallbacks: Fallbacks | undefined;

/** What stands for a rule or a stat that is left out. */
export function fallbacks(): Fallbacks {
  knownFallbacks ??= duel.call("fallbacks", null);
  return knownFallbacks;
}

export function split(stat: string): [field: string, key?: string] {
  const dot = stat.indexOf(".");
  return dot < 0 ? [stat] : [stat.slice(0, dot), stat.slice(dot + 1)];
}

/** Whether a constraint on `name` applies to `stat`. */
export const covers = (name: string, stat: string): boolean => name === stat || name === split(stat)[0];

/** A copy with some fields changed, and without those that are undefined. */
export function patched<T extends object>(object: T, changes: { [K in keyof T]?: T[K] | undefined }): T {
  return Object.fromEntries(Object.entries({ ...object, ...changes }).filter(([, value]) => value !== undefined)) as T;
}

export const unique = <T>(items: T[]): T[] => [...new Set(items)];

/** Removes what floating point adds to a sum of decimals. */
export const tidy = (value: number): number => Number(value.toFixed(9));
