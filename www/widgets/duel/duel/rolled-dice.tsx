import type { FighterRow } from "../../../generated/types.js";
import { useDuel } from "../model/context.js";
import { diceText } from "./deeds.js";

/** The dice that a fighter's formula rolled on one turn. */
export function RolledDice({ deed }: { deed: FighterRow | undefined }) {
  const context = useDuel();
  return (
    <>
      {deed?.go?.dice.map((dice, rank) => (
        <span key={rank} class="die">
          {diceText(dice, context)}
        </span>
      ))}
    </>
  );
}
