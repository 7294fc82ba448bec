// Buys both sides with the same budget.
import { sum } from "d3-array";
import type { Squad } from "../../../generated/types.js";
import { NumberField } from "../../../ui/field.js";
import { useDuel } from "../model/context.js";
import { battleOf } from "./setup.js";

/** The budget that both sides have, if they are bought with the same. */
export function commonBudget(sides: Squad[][]): number | undefined {
  if (sides.flat().some(({ budget }) => budget === undefined)) return undefined;
  const [first, second] = sides.map((squads) => sum(squads, ({ budget }) => budget));
  return first === second && first !== 0 ? first : undefined;
}

/** The squads share it equally, in whole numbers. */
function bought(squads: Squad[], budget: number): Squad[] {
  const share = Math.floor(budget / squads.length);
  const firstShare = budget - share * (squads.length - 1);
  return squads.map((squad, index) => ({ class: squad.class, budget: index === 0 ? firstShare : share }));
}

export function Budget({ counts }: { counts?: number[][] }) {
  const { model, t } = useDuel();
  const { sides } = model.encounter;
  const { classes } = battleOf(model);
  if (classes.length === 0) return null;
  if (classes.some(({ cost }) => !cost)) return model.current.sheet ? <small>{t.battle.needsCosts}</small> : null;
  const buy = (budget: number) =>
    model.editEncounter({ sides: sides.map((squads) => bought(squads, budget)) }, "budget");
  const counted = (squads: Squad[], side: number) =>
    squads.map((squad, index) => ({ class: squad.class, count: counts?.[side]?.[index] ?? 1 }));
  return (
    <span class="inline">
      <NumberField
        label={t.battle.budgetOfEach}
        value={commonBudget(sides)}
        onChange={buy}
        onClear={() => model.editEncounter({ sides: sides.map(counted) }, "budget")}
      />
    </span>
  );
}
