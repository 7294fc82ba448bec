import { useMemo } from "preact/hooks";
import type { Outlook } from "../../../generated/types.js";
import { Chart } from "../../../ui/chart/chart.js";
import { colourOf } from "../../../ui/emblem.js";
import { useDuel } from "../model/context.js";
import type { Fighter } from "./arena.js";
import { bars, VISIBLE } from "./bars.js";

/** The exact distributions of a fight, with this replay's length among them. */
export function Chances({
  fighters,
  outlook,
  turns,
}: {
  fighters: [Fighter, Fighter];
  outlook: Outlook;
  turns: number;
}) {
  const { t, format, stat, isInSeconds, elapsed } = useDuel();
  const [lengths, health] = useMemo(() => {
    const owners = [
      ...fighters.map(({ name, index }) => ({ name, colour: colourOf(index), link: index })),
      { name: t.bothFall, colour: "var(--muted)" },
    ];
    const plot = (rows: number[][], place: (at: number) => number, count: number) => {
      const shown = bars(rows);
      const series = owners
        .slice(0, count)
        .map((owner, rank) => ({ ...owner, values: shown.map(({ chances }) => 100 * (chances[rank] ?? 0)) }));
      return { xs: shown.map(({ at }) => place(at)), series };
    };
    return [
      plot(
        outlook.lengths.map(({ win, loss, doubleKo }) => [win, loss, doubleKo]),
        elapsed,
        outlook.odds.doubleKo > VISIBLE ? 3 : 2,
      ),
      plot(
        outlook.health.map(({ a, b }) => [a, b]),
        (at) => (at + 0.5) * outlook.binWidth,
        2,
      ),
    ];
  }, [outlook, t]);
  const write = (value: number) => format.number(value, 1);
  const y = { title: t.chance, write: (value: number) => format.percent(value) };
  const now = elapsed(turns);
  const isShown = now >= (lengths.xs[0] ?? Infinity) && now <= (lengths.xs.at(-1) ?? 0);
  return (
    <div class="halves">
      {lengths.xs.length > 0 && (
        <Chart
          title={t.lengthChances}
          kind="bars"
          {...lengths}
          marker={isShown ? now : undefined}
          x={{ title: isInSeconds ? t.timeInSeconds : t.turn, write, isWhole: !isInSeconds }}
          y={y}
        />
      )}
      {health.xs.length > 0 && (
        <Chart title={t.healthChances} kind="bars" {...health} x={{ title: stat("hp"), write }} y={y} />
      )}
    </div>
  );
}
