// How a class's damage and its words are written.
import { duel } from "../../../engine/duel.js";
import type { Class, Damage } from "../../../generated/types.js";
import type { Format } from "../../../ui/format.js";
import type { Phrases } from "./phrases.js";

export function damageText(blow: Partial<Damage>, format: Format, isRange = false): string {
  const { damage, dice } = blow;
  const range = isRange ? duel.call("damageRange", { damage: damage ?? 0, dice }) : null;
  if (range && range.low >= 0) return `${format.typed(range.low)}-${format.typed(range.high)}`;
  if (!dice) return format.typed(damage);
  return dice + (damage ? (damage > 0 ? "+" : "-") + format.typed(Math.abs(damage)) : "");
}

/** For the fields that are not numbers. */
export function textOfField(unit: Class, key: string, { t, name }: Phrases): string | undefined {
  if (key === "name") return name(unit.name);
  if (key === "damageType") return unit.damageType ?? "";
  if (key === "tags") return (unit.tags ?? []).map(name).join(", ");
  if (key === "kites") return unit.kites === undefined ? "" : unit.kites ? t.yes : t.no;
  const own = key.startsWith("stats.") ? unit.stats?.[key.slice("stats.".length)] : undefined;
  return typeof own === "string" ? name(own) : undefined;
}
