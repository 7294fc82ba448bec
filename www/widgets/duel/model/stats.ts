// The numbers of a class, by the names that constraints use: `hp`, `armor.melee`, `bonus.cavalry`. The engine knows
// which there are, and how to read and set them.
import { duel } from "../../../engine/duel.js";
import type { Class, Fallbacks, StatColumn, StatRow, StatTable } from "../../../generated/types.js";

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

/** The stats that the solver could change: the columns of numbers, and the numbers of abilities. */
export const variableStats = (classes: Class[]): string[] => [
  ...numericStats(classes),
  ...statTable(classes).abilityStats,
];

const rows = new WeakMap<Class, StatRow>();

/** The numbers of each class. Only the classes that have not been seen before go to the engine. */
export function statRows(classes: Class[]): (StatRow | undefined)[] {
  const unseen = classes.filter((unit) => !rows.has(unit));
  const table = unseen.length > 0 ? duel.call("statTable", unseen).rows : [];
  for (const [index, unit] of unseen.entries()) if (table[index]) rows.set(unit, table[index]);
  return classes.map((unit) => rows.get(unit));
}

/** A stat as a designer reads it: a damage with dice counts for its mean. */
export const amountIn = (row: StatRow | undefined, stat: string): number | undefined =>
  row?.rolls[stat]?.mean ?? row?.values[stat];

export const textStats = (): string[] => columnsOf(NO_CLASSES).flatMap(({ stat, isText }) => (isText ? stat : []));

/** A stat of the designer's own may be a word, which only its classes can tell. */
export const isText = (stat: string, classes = NO_CLASSES): boolean =>
  stat === "name" || columnsOf(classes).some((column) => column.isText && column.stat === stat);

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

/** The column of what a stat gains with each level. */
export const growthOf = (stat: string): string => `growth.${stat.replace(/^stats\./, "")}`;

/** Whether a constraint on `name` applies to `stat`. */
export const covers = (name: string, stat: string): boolean => name === stat || name === split(stat)[0];

/** A copy with some fields changed, and without those that are undefined. */
export function patched<T extends object>(object: T, changes: { [K in keyof T]?: T[K] | undefined }): T {
  return Object.fromEntries(Object.entries({ ...object, ...changes }).filter(([, value]) => value !== undefined)) as T;
}

export const unique = <T>(items: T[]): T[] => [...new Set(items)];

/** Removes what floating point adds to a sum of decimals. */
export const tidy = (value: number): number => Number(value.toFixed(9));
