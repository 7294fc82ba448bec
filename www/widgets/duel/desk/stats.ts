// The numbers of a class, by the names that constraints use: `hp`, `armor.melee`, `bonus.cavalry`.
import type { Class } from "../../../generated/types.js";

/** In the order of the table's columns. */
const FIELDS = [
  "hp",
  "damage",
  "damageType",
  "strikes",
  "cooldown",
  "heal",
  "range",
  "speed",
  "armor",
  "hitChance",
  "dodge",
  "toHit",
  "ac",
  "critChance",
  "critMultiplier",
  "mana",
  "manaRegen",
  "cost",
  "kites",
  "tags",
  "bonus",
] as const;

export const isText = (stat: string): boolean => ["name", "damageType", "tags", "kites"].includes(stat);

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

const keysOf = (value: unknown) => (typeof value === "object" && value ? Object.keys(value) : []);

export function damageTypes(classes: Class[]): string[] {
  const dealt = classes.flatMap(({ damageType = "physical", abilities = [] }) => [
    damageType,
    ...abilities.flatMap((ability) => ability.damageType ?? []),
  ]);
  return unique([...classes.flatMap(({ armor }) => keysOf(armor)), ...dealt]);
}

export function statOf(unit: Class, stat: string): number | undefined {
  const [field, key] = split(stat);
  const held = unit[field as keyof Class];
  const value = typeof held === "object" && key !== undefined ? new Map(Object.entries(held)).get(key) : held;
  return typeof value === "number" ? value : undefined;
}

/** A single armour becomes one for each of `types` when one of them is set. */
export function withStat(unit: Class, stat: string, value: number | undefined, types: string[]): Class {
  const [field, key] = split(stat);
  if (key === undefined) return patched(unit, { [field]: value });
  const held = unit[field as "armor" | "bonus"] ?? {};
  const map = patched(typeof held === "number" ? Object.fromEntries(types.map((type) => [type, held])) : held, {
    [key]: value,
  });
  return patched(unit, { [field]: keysOf(map).length > 0 ? map : undefined });
}

/** Every column that a roster could have, and whether it has it. */
export function columnsOf(classes: Class[]): { stat: string; isUsed: boolean }[] {
  const armors = classes.flatMap(({ armor }) => keysOf(armor));
  const bonuses = classes.flatMap(({ bonus }) => keysOf(bonus));
  const keyed = (field: string, keys: string[], used: string[]) =>
    unique(keys).map((key) => ({ stat: `${field}.${key}`, isUsed: used.includes(key) }));
  return FIELDS.flatMap((field) => {
    if (field === "bonus") return keyed(field, [...bonuses, ...classes.flatMap(({ tags = [] }) => tags)], bonuses);
    const plain = { stat: field, isUsed: classes.some((unit) => unit[field] !== undefined) };
    if (field !== "armor") return [plain];
    const types = damageTypes(classes);
    return armors.length > 0
      ? keyed(field, types, armors)
      : [plain, ...keyed(field, types.length > 1 ? types : [], [])];
  });
}

export const numericStats = (classes: Class[]): string[] =>
  columnsOf(classes).flatMap(({ stat, isUsed }) => (isUsed && !isText(stat) ? stat : []));

/** Whether two fights of a class may differ. */
export function rollsDice({ dice, abilities = [], hitChance = 100, dodge, critChance, toHit }: Class): boolean {
  return Boolean(
    dice || dodge || critChance || hitChance < 100 || toHit !== undefined || abilities.some((ability) => ability.dice),
  );
}

/** Removes what floating point adds to a sum of decimals. */
export const tidy = (value: number): number => Number(value.toFixed(9));
