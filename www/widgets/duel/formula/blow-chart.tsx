import { useMemo } from "preact/hooks";
import { duel } from "../../../engine/duel.js";
import type { DamageChance } from "../../../generated/types.js";
import { Chart } from "../../../ui/chart/chart.js";
import { colourOf } from "../../../ui/emblem.js";
import { attempt } from "../../runtime/attempt.js";
import { useDuel } from "../model/context.js";

const MOST_BARS = 50;
/** Tails thinner than this would not show. */
const VISIBLE = 1e-4;

/** Evenly spaced bars, each of which adds up the damages that are nearest to it. */
function barsOf(outcomes: DamageChance[]): DamageChance[] {
  const shown = outcomes.filter(({ chance }) => chance > VISIBLE / outcomes.length);
  const least = Math.round(shown[0]?.damage ?? 0);
  const span = Math.round(shown.at(-1)?.damage ?? 0) - least;
  const width = Math.ceil((span + 1) / MOST_BARS);
  const bars = Array.from({ length: Math.round(span / width) + 1 }, (_, bar) => ({
    damage: least + bar * width,
    chance: 0,
  }));
  for (const { damage, chance } of shown) {
    const bar = bars[Math.round((Math.round(damage) - least) / width)];
    if (bar) bar.chance += chance;
  }
  return bars;
}

/** One blow of the class in the row `striker`, against its opponent in the open fight. */
export function BlowChart({ striker, ability }: { striker: number; ability?: number }) {
  const { model, t, format, name, stat } = useDuel();
  const { classes = [], rules } = model.evaluated?.project ?? {};
  const a = classes[striker];
  const b = classes[model.pair.find((row) => row !== striker) ?? 0];
  const blow = useMemo(
    () => a && b && attempt(() => duel.call("blowChances", { a, b, rules, ability })).value,
    [a, b, rules, ability],
  );
  if (!a || !b || !blow) return null;
  const bars = barsOf(blow.outcomes);
  return (
    <div class={model.isStale ? "stale" : ""}>
      <Chart
        title={t.oneBlow(name(a.name), name(b.name), format.number(blow.mean, 1))}
        kind="bars"
        height={170}
        isUnlabelled
        xs={bars.map(({ damage }) => damage)}
        series={[{ name: name(a.name), colour: colourOf(striker), values: bars.map(({ chance }) => 100 * chance) }]}
        x={{ title: stat("damage"), write: format.number, isWhole: true }}
        y={{ title: t.chance, write: (value) => format.percent(value) }}
      />
    </div>
  );
}
