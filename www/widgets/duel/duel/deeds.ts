// What a fighter does and bears, in words.
import type { BorneEffect, Class, FighterRow, ShownDice } from "../../../generated/types.js";
import type { Phrases } from "../model/phrases.js";

export function deedText(
  deed: FighterRow | undefined,
  { unit }: { unit: Class },
  { t, format, name }: Phrases,
): string {
  if (!deed) return "";
  const { suffers = 0, isStunned, blows = [] } = deed.go ?? {};
  const ability = deed.ability === undefined ? undefined : name(unit.abilities?.[deed.ability]?.name ?? t.ability);
  const rolled = blows.reduce((sum, blow) => sum + blow, 0);
  const amount =
    blows.length > 1 && rolled === deed.damage
      ? blows.map((blow) => format.number(blow)).join(" + ")
      : format.number(deed.damage);
  const blow = deed.attacks && (deed.hits > 0 ? (deed.crits > 0 ? t.crits : t.hits)(amount) : t.misses);
  const step = deed.advance > 0 ? t.walks : deed.advance < 0 && t.retreats;
  const parts = [
    suffers > 0 && t.suffers(format.number(suffers)),
    isStunned && t.isStunned,
    ability,
    blow || step,
    rolled - deed.damage > 1e-6 && t.shielded(format.number(rolled - deed.damage, 2)),
    deed.heal > 0 && t.heals(format.number(deed.heal)),
  ];
  // A fighter that falls before its go does nothing at all.
  return parts.filter(Boolean).join(", ") || (deed.go?.hasNoGo ? "" : t.waits);
}

/** Such as “2d6: 3, 5”. */
export function diceText({ die, faces }: ShownDice, { t, format }: Phrases): string {
  const count = faces.length > 1 ? faces.length : "";
  return `${count}${die}${t.colon}${faces.map((face) => format.number(face)).join(", ")}`;
}

export const effectText = ({ name: own, turns }: BorneEffect, { t, name }: Phrases): string =>
  t.borne(name(own ?? t.newEffect), turns);
