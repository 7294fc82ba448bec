import { useMemo } from "preact/hooks";
import type { Evolution } from "../../../generated/types.js";
import { Card, Disclosure } from "../../../ui/box.js";
import { Chart } from "../../../ui/chart/chart.js";
import { colourOf } from "../../../ui/emblem.js";
import type { RepeatedModel } from "./model.js";
import { NumberSetting } from "./setting.js";
import { useRepeatedWords } from "./words.js";

/** The share of each strategy, generation after generation. */
export function Population({
  model,
  evolution: { shares, cooperation },
}: {
  model: RepeatedModel;
  evolution: Evolution;
}) {
  const { t, format, nameOf } = useRepeatedWords();
  const { strategies, mutation } = model.work;
  const series = useMemo(
    () =>
      shares.map((values, index) => ({
        name: nameOf(strategies[index]),
        colour: colourOf(index),
        link: index,
        values,
      })),
    [shares, t],
  );
  const percent = (share = 0) => format.percent(100 * share, 0);
  const lastShares = shares.map((values) => values.at(-1) ?? 0);
  const largest = Math.max(...lastShares);
  return (
    <Card title={t.population} area="population">
      <p class="finding">
        {t.endsWith(
          cooperation.length - 1,
          nameOf(strategies[lastShares.indexOf(largest)]),
          percent(largest),
          percent(cooperation.at(-1)),
        )}
        <small>{t.populationHelp}</small>
      </p>
      <Chart
        title={t.sharesTitle}
        kind="lines"
        height={280}
        xs={cooperation.map((_, generation) => generation)}
        series={series}
        x={{ title: t.generation, write: (generation) => format.number(generation), isWhole: true }}
        y={{ title: t.share, write: percent, reach: [0] }}
      />
      <Disclosure title={t.firstGeneration}>
        <div class="row fields">
          {strategies.map((entry, index) => (
            <NumberSetting
              key={index}
              label={nameOf(entry)}
              hint={t.membersHint}
              value={entry.members}
              onValue={(members) => model.changeStrategy(index, { members }, "members")}
            />
          ))}
          <NumberSetting
            label={t.mutation}
            hint={t.mutationHint}
            value={100 * mutation}
            onValue={(percent) => model.change({ mutation: percent / 100 }, "mutation")}
          />
        </div>
      </Disclosure>
    </Card>
  );
}
