// A side as a line of text, such as `Ogre, 4 Goblin`.
import { duel } from "../../../engine/duel.js";
import type { Class, Squad } from "../../../generated/types.js";
import type { Phrases } from "../model/phrases.js";

export function sideText(squads: Squad[], { t, name }: Phrases): string {
  const textOf = ({ class: own, count = 1, budget }: Squad) => {
    if (budget !== undefined) return t.battle.budgetOf(String(budget), name(own));
    return count === 1 ? name(own) : `${count} ${name(own)}`;
  };
  return squads.map(textOf).join(", ");
}

/** A class may be typed by its own name, or by the one that `alias` gives it. It refuses a name that is neither. */
export function readSide(text: string, classes: Class[], alias: (name: string) => string): Squad[] {
  const read = (spell: (name: string) => string) => {
    const meanings = new Map(classes.map(({ name }) => [spell(name), name]));
    const squads = duel.call("readSide", { text, names: [...meanings.keys()] });
    return squads.map((squad) => ({ ...squad, class: meanings.get(squad.class) ?? squad.class }));
  };
  try {
    return read((name) => name);
  } catch {
    return read(alias);
  }
}
