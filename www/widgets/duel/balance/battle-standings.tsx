// How battles stand against their bands.
import type { BattleStanding, Evaluation } from "../../../generated/types.js";
import { Icon } from "../../../ui/button.js";
import { useDuel } from "../model/context.js";
import { largestError } from "../model/inexact.js";

export const BATTLE_MEASURES = ["winRate", "anyFalls", "duration"] as const;

export type BattleMeasure = (typeof BATTLE_MEASURES)[number];

export interface StandingRow {
  label: string;
  standing: BattleStanding;
}

/** At each of the goal's levels, where it has any. */
export function standingsIn({ levels, battles = [] }: Evaluation): { level?: number; standing: BattleStanding }[] {
  if (!levels) return battles.map((standing) => ({ standing }));
  return levels.flatMap(({ level, battles = [] }) => battles.map((standing) => ({ level, standing })));
}

const figureIn = (standing: BattleStanding, measure: BattleMeasure) =>
  measure === "duration" ? standing.meanDuration : standing[measure];

export function BattleStandings({ rows }: { rows: StandingRow[] }) {
  const { t, figureBeside, points } = useDuel();
  const cell = (standing: BattleStanding, measure: BattleMeasure) => {
    const isMissed = standing.misses.some((miss) => miss.measure === measure);
    return (
      <td key={measure} class={isMissed ? "warn" : undefined}>
        {figureBeside(measure, figureIn(standing, measure), standing.misses)}
        {isMissed && <span class="unseen">, {t.offTarget}</span>}
      </td>
    );
  };
  const error = largestError(rows.map(({ standing }) => standing));
  return (
    <>
      <table class="figures battle-standings">
        <thead>
          <tr>
            <td />
            {BATTLE_MEASURES.map((measure) => (
              <th key={measure} scope="col">
                {t.battle.measures[measure]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, standing }, index) => (
            <tr key={index}>
              <th scope="row" class="text">
                <span class={standing.misses.length > 0 ? "warn" : "good"}>
                  <Icon name={standing.misses.length > 0 ? "cross" : "tick"} />
                </span>{" "}
                {label}
              </th>
              {BATTLE_MEASURES.map((measure) => cell(standing, measure))}
            </tr>
          ))}
        </tbody>
      </table>
      {error > 0 && <small>{t.battle.standingsError(points(error))}</small>}
    </>
  );
}
