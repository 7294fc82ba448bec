import { useMemo } from "preact/hooks";
import { diplomacy } from "../../engine/diplomacy.js";
import { csvOf } from "../../engine/file.js";
import { bestOf } from "../../engine/job.js";
import type { Sample, Scenario, Study, Tally } from "../../generated/diplomacy-types.js";
import { Card } from "../../ui/box.js";
import { Button } from "../../ui/button.js";
import { Chart } from "../../ui/chart/chart.js";
import { downloadCsv } from "../../ui/download.js";
import { colourOf } from "../../ui/emblem.js";
import { Select } from "../../ui/field.js";
import { useLocale, useWords } from "../../ui/locale.js";
import { useViewChoice } from "../../ui/view-state.js";
import { Failure } from "../runtime/failure.js";
import { useAnswer } from "../runtime/use-answer.js";
import { diplomacyWords, type Words } from "./words.js";
import { YEARS } from "./work.js";

const COUNTS = ["200", "500", "1000"];
const MOST_BINS = 20;

const useCompareWords = () => useWords(diplomacyWords).compare;

const seriesOf = (names: string[], lines: number[][]) =>
  lines.map((values, model) => ({
    name: names[model] ?? "",
    colour: colourOf(4 - model),
    isDashed: model === 1,
    values,
  }));

function Spread({ title, samples, measure }: { title: string; samples: Sample[]; measure: keyof Tally }) {
  const t = useCompareWords();
  const { format } = useLocale();
  const plot = useMemo(() => {
    const lists = samples.map(({ histories }) => histories.map((tally) => tally[measure]));
    const most = Math.max(1, ...lists.flat());
    const width = Math.ceil(most / MOST_BINS);
    const xs = Array.from({ length: Math.round(most / width) + 1 }, (_, bin) => bin * width);
    const shares = (list: number[]) =>
      xs.map((x) => (100 * list.filter((value) => Math.round(value / width) * width === x).length) / list.length);
    return { xs, series: seriesOf(t.short, lists.map(shares)) };
  }, [samples, t]);
  return (
    <Chart
      title={title}
      kind="lines"
      {...plot}
      x={{ title: t.measures[measure], write: format.number, isWhole: true }}
      y={{ title: t.share, write: (share) => format.percent(share, 0), reach: [0] }}
    />
  );
}

function Findings({ samples, start, words }: { samples: Study["samples"]; start: number; words: Words }) {
  const t = useCompareWords();
  const { format } = words;
  const [own, old] = samples;
  const series = useMemo(() => seriesOf(t.short, [own.hostile, old.hostile]), [samples, t]);
  const measures = Object.keys(t.measures) as (keyof Tally)[];
  return (
    <>
      <p class="finding">
        {t.finding(format.number(old.mean.blindTurns, 1), format.number(own.mean.blindTurns, 1))}
        <small>{t.method(format.number(own.histories.length))}</small>
      </p>
      <table class="figures means">
        <thead>
          <tr>
            {[t.perHistory, ...Object.values(words.t.models)].map((title) => (
              <th key={title} scope="col" class="text">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {measures.map((measure) => (
            <tr key={measure}>
              <th scope="row" class="text">
                {t.measures[measure]}
              </th>
              {samples.map(({ mean }, model) => (
                <td key={model}>
                  <span class="gauge">
                    <span>{format.fixed(mean[measure], 1)}</span>
                    <i
                      style={{
                        width: `${(60 * mean[measure]) / (Math.max(own.mean[measure], old.mean[measure]) || 1)}%`,
                        background: colourOf(4 - model),
                      }}
                    />
                  </span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="cards">
        <Spread title={t.turnsChart} samples={samples} measure="turns" />
        <Spread title={t.warsChart} samples={samples} measure="wars" />
        <Spread title={t.endChart} samples={samples} measure="hostile" />
        <Chart
          title={t.timeChart}
          kind="lines"
          xs={own.hostile.map((_, year) => start + year)}
          series={series}
          x={{ title: t.year, write: String, isWhole: true }}
          y={{ title: t.hostileShare, write: (share) => format.percent(share, 0), reach: [0] }}
        />
      </div>
    </>
  );
}

export function Comparison({ scenario, words }: { scenario: Scenario; words: Words }) {
  const t = useCompareWords();
  const { format } = words;
  const [count, setCount] = useViewChoice("histories", COUNTS, "200");
  const { value, problems, isDone, isOld, stop } = useAnswer<Study>(
    async (signal, onProgress) =>
      bestOf(
        await diplomacy.runInPool(
          "study",
          { scenario, years: YEARS, histories: Number(count) },
          { signal, onProgress },
        ),
      ),
    [scenario, count],
  );
  const save = ({ samples }: Study) => {
    const measures = Object.keys(t.measures) as (keyof Tally)[];
    const models = Object.values(words.t.models);
    const rows = samples.flatMap(({ histories }, model) =>
      histories.map((tally, seed) => [
        models[model] ?? "",
        seed + 1,
        ...measures.map((measure) => Number(tally[measure].toFixed(2))),
      ]),
    );
    downloadCsv("histories", csvOf(diplomacy, [[words.t.model, t.seed, ...Object.values(t.measures)], ...rows]));
  };
  const tools = (
    <div class="row">
      {!isDone && (
        <progress aria-label={t.histories} max={count} value={isOld ? 0 : value?.samples[0].histories.length} />
      )}
      <Select
        label={t.histories}
        isLabelHidden
        value={count}
        onChange={setCount}
        options={COUNTS.map((option) => [option, t.count(format.number(Number(option)))])}
      />
      <Button icon={isDone ? "save" : "pause"} onClick={() => (isDone ? value && save(value) : stop())}>
        {isDone ? t.save : t.stop}
      </Button>
    </div>
  );
  return (
    <Card title={t.title} area={`comparison ${isOld && value ? "stale" : ""}`} tools={tools}>
      <Failure of={problems} />
      {value ? (
        <Findings samples={value.samples} start={scenario.start ?? 1} words={words} />
      ) : (
        !isDone && <p class="finding">{t.starting}</p>
      )}
    </Card>
  );
}
