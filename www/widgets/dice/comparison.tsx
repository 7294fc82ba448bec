import { useMemo } from "preact/hooks";
import { Disclosure, Scroller } from "../../ui/box.js";
import { Chart } from "../../ui/chart/chart.js";
import { colourOf, Named } from "../../ui/emblem.js";
import { type BinnedOdds, type Bins, binsOf, inBins } from "./bins.js";
import type { Compared } from "./model.js";
import { useDiceWords } from "./words.js";

const CHART_HEIGHT = 220;

interface Column extends Compared, BinnedOdds {}

function Figures({ bins, columns }: { bins: Bins; columns: Column[] }) {
  const { t, format } = useDiceWords();
  return (
    <Scroller label={t.figures}>
      <table class="figures">
        <thead>
          <tr>
            <th scope="col" rowSpan={2}>
              {t.result}
            </th>
            {columns.map(({ index, text }) => (
              <th key={index} scope="colgroup" colSpan={2}>
                <Named index={index} name={text} />
              </th>
            ))}
          </tr>
          <tr>
            {columns.flatMap(({ index }) =>
              [bins.isGrouped ? t.inGroup : t.exactly, t.atLeast].map((title) => (
                <th key={`${index} ${title}`} scope="col">
                  {title}
                </th>
              )),
            )}
          </tr>
        </thead>
        <tbody>
          {bins.starts.map((start, bin) => (
            <tr key={bin}>
              <th scope="row">{format.number(start)}</th>
              {columns.flatMap(({ index, exactly, atLeast }) => [
                <td key={`${index} exactly`}>{format.percent(exactly[bin] ?? 0, 2)}</td>,
                <td key={`${index} at least`}>{format.percent(atLeast[bin] ?? 0, 2)}</td>,
              ])}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** The histograms, the "at least" curves and their figures. `roll` is marked on both charts. */
export function Comparison({ compared, roll }: { compared: Compared[]; roll?: number }) {
  const { t, format } = useDiceWords();
  const { bins, columns, histograms, curves } = useMemo(() => {
    const bins = binsOf(compared.map(({ odds }) => odds));
    const columns = compared.map((one) => ({ ...one, ...inBins(one.odds, bins) }));
    const seriesOf = (measure: keyof BinnedOdds) =>
      columns.map((column) => ({
        name: column.text,
        colour: colourOf(column.index),
        link: column.index,
        isDashed: column.index % 2 === 1,
        values: column[measure],
      }));
    return { bins, columns, histograms: seriesOf("exactly"), curves: seriesOf("atLeast") };
  }, [compared]);
  const { starts, width, isGrouped, isCut } = bins;
  const isRollOnAxis = roll !== undefined && roll >= (starts[0] ?? 0) && roll <= (starts.at(-1) ?? 0);
  const shared = {
    xs: starts,
    height: CHART_HEIGHT,
    marker: isRollOnAxis ? roll : undefined,
    x: { title: t.result, write: (value: number) => format.number(value), isWhole: width >= 1 },
  };
  const chance = { title: t.chance, write: (percent: number) => format.percent(percent, 2) };
  return (
    <>
      <Chart {...shared} title={t.histogram} kind="columns" series={histograms} y={chance} />
      <Chart
        {...shared}
        title={t.atLeastCurve}
        kind={starts.length > 2 ? "lines" : "columns"}
        series={curves}
        y={{ ...chance, reach: [0, 100] }}
      />
      {(isGrouped || isCut) && (
        <small>{[isGrouped && t.grouped(format.number(width)), isCut && t.cut].filter(Boolean).join(" ")}</small>
      )}
      <Disclosure title={t.figures}>
        <Figures bins={bins} columns={columns} />
      </Disclosure>
    </>
  );
}
