// What the cells of a class or an ability show, and what typing in them means.

import { duel } from "../../../engine/duel.js";
import { problemsOf } from "../../../engine/refusal.js";
import type { Class, Damage, TypedDamage } from "../../../generated/types.js";
import type { Format } from "../../../ui/format.js";
import type { Phrases } from "../model/phrases.js";
import { loadRoster } from "../model/sheets.js";
import { statOf, unique } from "../model/stats.js";

export function damageText(blow: Partial<Damage>, format: Format, isRange = false): string {
  const { damage, dice } = blow;
  const range = isRange ? duel.call("damageRange", { damage: damage ?? 0, dice }) : null;
  if (range && range.low >= 0) return `${format.typed(range.low)}-${format.typed(range.high)}`;
  if (!dice) return format.typed(damage);
  return dice + (damage ? (damage > 0 ? "+" : "-") + format.typed(Math.abs(damage)) : "");
}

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

export function cellText(
  classes: Class[],
  row: number,
  key: string,
  { t, format, name }: Phrases,
  isRange: boolean,
): string {
  const unit = classes[row];
  if (!unit) return "";
  if (key === "name") return name(unit.name);
  if (key === "damage") return damageText(unit, format, isRange);
  if (key === "damageType") return unit.damageType ?? "";
  if (key === "tags") return (unit.tags ?? []).map(name).join(", ");
  if (key === "kites") return unit.kites === undefined ? "" : unit.kites ? t.yes : t.no;
  return format.typed(statOf(classes, row, key));
}

/** The fields that a text column's cell sets, or undefined if its text means nothing. */
export function readText(key: string, text: string, classes: Class[], { name }: Phrases): Partial<Class> | undefined {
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
