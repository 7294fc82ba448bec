import { useMemo } from "preact/hooks";
import { Card } from "../../../ui/box.js";
import { Chart } from "../../../ui/chart/chart.js";
import { useViewState } from "../../../ui/view-state.js";
import { useAnswer } from "../../runtime/use-answer.js";
import type { Results } from "./results.js";
import { useLogWords } from "./words.js";

/** The online systems, by how well each foresaw the log. */
export function Comparison({ results, isStale }: { results: Results; isStale: boolean }) {
  const { t, format } = useLogWords();
  const [chosen, choose] = useViewState("compared", "");
  const { value = [], isOld } = useAnswer((signal) => results.run("compare", signal), [results]);
  const ranked = value.toSorted((one, other) => one.forecast.logLoss - other.forecast.logLoss);
  const { system, forecast } = ranked.find(({ system }) => system === chosen) ?? ranked[0] ?? {};
  const plot = useMemo(() => {
    const [xs, scores] = [1, 2].map((part) => (forecast?.calibration ?? []).map((bin) => 100 * (bin[part] ?? 0)));
    return {
      xs: xs ?? [],
      series: [
        { name: t.ideal, colour: "var(--muted)", isDashed: true, values: xs ?? [] },
        { name: t.observed, colour: "var(--accent)", values: scores ?? [] },
      ],
    };
  }, [forecast, t]);
  const verdictOn = ({ system, forecast }: (typeof ranked)[number]) =>
    forecast.logLoss < Math.LN2 ? t.predictsBest(t.systems[system]) : t.noneBeatsGuessing;
  const write = (value: number) => format.percent(value, 0);
  return (
    <Card title={t.whichSystem} area="comparison">
      <div class={`halves ${isStale || isOld ? "stale" : ""}`}>
        <div class="stack">
          <p class="finding">
            {ranked[0] ? verdictOn(ranked[0]) : t.searching}
            <small>{t.forecastHelp}</small>
          </p>
          <table class="figures">
            <thead>
              <tr>
                {[t.system, t.logLoss, t.brier].map((title, index) => (
                  <th key={title} scope="col" class={index ? "" : "text"}>
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {ranked.map(({ system: own, forecast: { logLoss, brier } }) => (
                <tr key={own} aria-current={own === system}>
                  <th scope="row" class="text">
                    <button type="button" onClick={() => choose(own)}>
                      {t.systems[own]}
                    </button>
                  </th>
                  <td>{format.fixed(logLoss, 4)}</td>
                  <td>{format.fixed(brier, 4)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <small>
            {Boolean(results.options.home) && `${t.noHomeForAny} `}
            {t.whyNoBradleyTerry}
          </small>
        </div>
        {system && (
          <Chart
            title={t.calibration(t.systems[system])}
            kind="lines"
            height={240}
            {...plot}
            x={{ title: t.expectedScore, write, reach: [0, 100] }}
            y={{ title: t.meanScore, write, reach: [0, 100] }}
          />
        )}
      </div>
    </Card>
  );
}
