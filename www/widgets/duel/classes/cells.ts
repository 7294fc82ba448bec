// What the cells of a class or an ability show, and what typing in them means.

import { problemsOf } from "../../../engine/refusal.js";
import type { Class, TypedDamage } from "../../../generated/types.js";
import { damageText, textOfField } from "../model/cell-text.js";
import type { Phrases } from "../model/phrases.js";
import { loadRoster } from "../model/sheets.js";
import { split, statOf, unique } from "../model/stats.js";

/** Gives the blow, or why the text is none. A plain number is answered at once. */
export function readDamage(text: string, { format, say }: Phrases): TypedDamage | Promise<TypedDamage | string> {
  const damage = format.read(text);
  if (damage !== undefined) return { blow: { damage, dice: undefined }, isRange: false };
  const read = loadRoster().then((roster) => {
    const { blow, isRange } = roster.call("readDamage", text);
    return { blow: { dice: undefined, ...blow }, isRange };
  });
  return read.catch((error) =>
    problemsOf(error)
      .map((problem) => say(problem, false))
      .join(" "),
  );
}

export function cellText(classes: Class[], row: number, key: string, phrases: Phrases, isRange: boolean): string {
  const unit = classes[row];
  if (!unit) return "";
  if (key === "damage") return damageText(unit, phrases.format, isRange);
  return textOfField(unit, key, phrases) ?? phrases.format.typed(statOf(classes, row, key));
}

/** The fields that a text column's cell sets, or undefined if its text means nothing. */
export function readText(
  key: string,
  text: string,
  unit: Class,
  classes: Class[],
  { name }: Phrases,
): Partial<Class> | undefined {
  const [field, own] = split(key);
  if (field === "stats" && own !== undefined) {
    const words = classes.map(({ stats }) => String(stats?.[own] ?? ""));
    return { stats: { ...unit.stats, [own]: words.find((word) => name(word) === text) ?? text } };
  }
  if (text === "") return { [key]: undefined };
  if (key === "damageType") return { damageType: text };
  if (key === "kites")
    return /^[yotv1]/i.test(text) ? { kites: true } : /^[nf0]/i.test(text) ? { kites: false } : undefined;
  const known = classes.flatMap(({ tags = [], bonus = {} }) => [...tags, ...Object.keys(bonus)]);
  const tags = text
    .split(/[,;]/)
    .map((tag) => tag.trim())
    .filter(Boolean);
  return { tags: unique(tags.map((tag) => known.find((own) => name(own) === tag) ?? tag)) };
}
