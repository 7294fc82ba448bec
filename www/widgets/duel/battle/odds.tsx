// How the battle ends: one sentence, and then the figures of each side.
import { duel } from "../../../engine/duel.js";
import { resultOf } from "../../../engine/job.js";
import type { BattleOdds, SideOdds } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { Problems, useDuel } from "../model/context.js";
import { Falls, type Fought, Length, Survivors } from "./odds-charts.js";
import { colourOfSide, placedInProject, type Setup, SIDES } from "./setup.js";
import { SideName } from "./side-name.js";

/** Sampling goes on to this error, and is shown from that one. */
const FINEST_ERROR = 0.002;
const ROUGHEST_ERROR = 0.1;
/** A rarer ending goes without saying. */
const NOTABLE = 5e-4;
const PAUSE_MS = 40;

function Finding({ odds }: { odds: BattleOdds }) {
  const { t, format, time } = useDuel();
  const percent = (chance: number) => format.percent(100 * chance, odds.error > 0.01 ? 0 : 1);
  const favourite = odds.win >= odds.loss ? 0 : 1;
  const best = Math.max(odds.win, odds.loss);
  const falls = percent(odds.sides[0]?.anyFalls ?? 0);
  const others = [
    best > 0 && t.battle.winsToo(1 - favourite, percent(Math.min(odds.win, odds.loss))),
    odds.doubleKo > NOTABLE && t.battle.allFallIn(percent(odds.doubleKo)),
    odds.timeout > NOTABLE && t.timesOutIn(percent(odds.timeout)),
  ];
  const details = others.filter(Boolean).join(t.semicolon);
  return (
    <p class="finding">
      {best > 0 ? t.battle.wins(favourite, percent(best), falls) : t.battle.nobodyWins(falls)}
      <small>
        {details.charAt(0).toUpperCase()}
        {details.slice(1)}. {t.battle.meanLength(time(Number(odds.meanDuration.toFixed(1))))}
      </small>
    </p>
  );
}

function Endings({ odds }: { odds: BattleOdds }) {
  const parts = [
    { chance: odds.win, colour: colourOfSide(0) },
    { chance: odds.doubleKo, colour: "var(--muted)" },
    { chance: odds.timeout, colour: "var(--line)" },
    { chance: odds.loss, colour: colourOfSide(1) },
  ];
  return (
    <div class="endings" aria-hidden="true">
      {parts.map(({ chance, colour }) => (
        <i key={colour} style={{ width: `${100 * chance}%`, background: colour }} />
      ))}
    </div>
  );
}

function SideFigures({ odds }: { odds: BattleOdds }) {
  const { t, format } = useDuel();
  const outOf = (part: number, whole: number, digits: number) =>
    t.battle.outOf(format.number(part, digits), format.number(whole, 2));
  const meanSurvivors = ({ survivors }: SideOdds) => survivors.reduce((sum, chance, left) => sum + chance * left, 0);
  const rows: Record<string, (side: SideOdds) => string> = {
    [t.metrics.anyFalls]: ({ anyFalls }) => format.percent(100 * anyFalls),
    [t.battle.meanSurvivors]: (side) => outOf(meanSurvivors(side), side.fighters.length, 1),
    [t.battle.healthKept]: ({ healthKept }) => format.percent(100 * healthKept, 0),
  };
  if (odds.sides.some(({ value }) => value !== undefined)) {
    rows[t.battle.valueLost] = ({ value, valueLost = 0 }) =>
      value ? outOf(valueLost, value, value < 200 ? 1 : 0) : "–";
  }
  return (
    <table class="figures">
      <thead>
        <tr>
          <td />
          {SIDES.map((side) => (
            <th key={side} scope="col">
              <SideName side={side} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(rows).map(([label, write]) => (
          <tr key={label}>
            <th scope="row" class="text">
              {label}
            </th>
            {odds.sides.map((side, index) => (
              <td key={index}>{write(side)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function OddsCard({ setup, isStale }: { setup: Setup; isStale: boolean }) {
  const { t, points, leveled } = useDuel();
  const { value, problems, isOld, isDone } = useAnswer<Fought>(
    async (signal, show) => {
      const onProgress = (odds: BattleOdds) => odds.error > 0 && odds.error < ROUGHEST_ERROR && show({ setup, odds });
      const request = { battle: setup.battle, error: FINEST_ERROR };
      const odds = resultOf(await duel.runInPool("battle", request, { signal, onProgress }));
      return odds && { setup, odds };
    },
    [setup],
    PAUSE_MS,
  );
  const error = value?.odds.error;
  const precision = isStale ? (
    <span class="badge">{t.outOfDate}</span>
  ) : (
    error !== undefined && (
      <span class={`precision ${error === 0 ? "good" : "muted"}`} data-done={isDone || undefined}>
        {error === 0 ? t.battle.exact : (isDone ? t.battle.sampled : t.battle.sharpening)(points(100 * error))}
      </span>
    )
  );
  return (
    <Card title={leveled(t.battle.odds)} area="odds" tools={precision}>
      <Problems of={problems.map(placedInProject)} />
      {!value && problems.length === 0 && <p class="muted">{t.computing}</p>}
      {value && (
        <div class={`stack ${isStale ? "stale" : isOld ? "waiting" : ""}`}>
          <Finding odds={value.odds} />
          <Endings odds={value.odds} />
          <SideFigures odds={value.odds} />
          <div class="by-side">
            {SIDES.map((side) => (
              <Falls key={side} side={side} fought={value} />
            ))}
            {SIDES.map((side) => (
              <Survivors key={`left ${side}`} side={side} fought={value} />
            ))}
          </div>
          <Length fought={value} />
          {value.odds.error > 0 && <small>{t.battle.errorHelp}</small>}
        </div>
      )}
    </Card>
  );
}
