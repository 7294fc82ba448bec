// Each class's standing against the field, as its emblem on a line of its own, with the way that it has come.
import { extent, ticks } from "d3-array";
import { useRef } from "preact/hooks";
import type { Interval, Standing } from "../../../generated/types.js";
import { Caption } from "../../../ui/chart/caption.js";
import { colourOf, shapeOf } from "../../../ui/emblem.js";
import { useWidth } from "../../../ui/hooks.js";
import { fitted, widest } from "../../../ui/measure.js";
import { useDuel } from "../model/context.js";
import { Inexact } from "../model/inexact.js";
import { EVEN, type FieldMeasure, standingOf } from "../model/phrases.js";

const AXIS = { top: 4, bottom: 38 };
const FIGURE_WIDTH = 50;
const MARGIN = 12;
const PIXELS_PER_TICK = 64;
/** Rows share this height in all, between the least and the most for one. */
const ROW = { most: 32, least: 18, all: 300 };

/** An axis spans at least this, so that classes that are level also look it. */
const LEAST_AXIS: Record<FieldMeasure, Interval> = { winRate: [30, 70], hpEdge: [-0.25, 0.25], trade: [0.5, 2] };

interface Props {
  title: string;
  measure: FieldMeasure;
  band?: Interval;
  /** In the roster's order, as `before` is. */
  field: Standing[];
  before?: Standing[];
  /** Values that the axis must reach, so that charts side by side share it. */
  reach?: number[];
}

export function FieldChart({ title, measure, band, field, before, reach = [] }: Props) {
  const { t, name, figure, figureBeside } = useDuel();
  const [box, width] = useWidth<HTMLDivElement>();
  const svg = useRef<SVGSVGElement>(null);
  // A ratio is drawn by its logarithm, so that half and double are equally far from even.
  const stretch = measure === "trade" ? Math.log2 : (value: number) => value;
  const rows = field.map((standing, index) => {
    const value = standingOf(standing, measure);
    const from = before?.[index] ? standingOf(before[index], measure) : value;
    const text = figureBeside(measure, value, standing.misses, measure === "trade" ? 0 : 1);
    return { index, label: name(standing.name), value, from, text, isMissed: standing.misses.length > 0 };
  });
  rows.sort((one, other) => other.from - one.from);

  const values = [
    ...rows.flatMap(({ value, from }) => [value, from]),
    ...(band ?? []),
    ...reach,
    ...LEAST_AXIS[measure],
  ];
  const [low = 0, high = 1] = extent(values.map(stretch).filter(Number.isFinite));
  const left =
    Math.min(
      widest(
        rows.map(({ label }) => label),
        12,
      ) + 4,
      0.3 * width,
    ) + MARGIN;
  const right = width - FIGURE_WIDTH - MARGIN;
  const xOf = (value: number) => left + ((right - left) * (Math.max(low, stretch(value)) - low)) / (high - low || 1);
  const marks = ticks(low, high, Math.max(2, (right - left) / PIXELS_PER_TICK)).map((mark) =>
    measure === "trade" ? 2 ** mark : mark,
  );
  const rowHeight = Math.max(ROW.least, Math.min(ROW.most, Math.floor(ROW.all / rows.length)));
  const bottom = AXIS.top + rowHeight * rows.length;
  const height = bottom + AXIS.bottom;

  return (
    <figure class="chart field-chart">
      <Caption title={title} svg={svg} />
      {/* biome-ignore lint/a11y: a scrolling box needs the focus */}
      <div class="scroller" ref={box} tabIndex={0} role="group" aria-label={title}>
        <svg ref={svg} width={width} height={height} aria-hidden="true">
          <rect class="paper" width={width} height={height} />
          {band && width > 0 && (
            <rect
              class="band"
              x={xOf(band[0])}
              y={AXIS.top}
              width={Math.max(1, xOf(band[1]) - xOf(band[0]))}
              height={bottom - AXIS.top}
            />
          )}
          {width > 0 &&
            marks.map((mark) => (
              <g key={mark} transform={`translate(${xOf(mark)})`}>
                <line class="rule" y1={AXIS.top} y2={bottom} />
                <text y={bottom + 15} text-anchor="middle">
                  {figure(measure, mark, 1)}
                </text>
              </g>
            ))}
          <text x={(left + right) / 2} y={height - 4} text-anchor="middle">
            {t.metrics[measure]}
          </text>
          {width > 0 &&
            rows.map(({ index, label, value, from, text, isMissed }, rank) => (
              <g key={index} data-link={index} transform={`translate(0 ${AXIS.top + (rank + 0.5) * rowHeight})`}>
                <title>{`${label}${t.colon}${before ? `${figure(measure, from, 1)} → ` : ""}${text}`}</title>
                <rect class="lane" y={-rowHeight / 2} width={width} height={rowHeight} />
                <text class="label name" y={4}>
                  {fitted(label, 12, left - MARGIN)}
                </text>
                <line class="way" x1={xOf(before ? from : EVEN[measure])} x2={xOf(value)} stroke={colourOf(index)} />
                {before && <circle class="start" cx={xOf(from)} r={3.5} stroke={colourOf(index)} />}
                <path d={shapeOf(index)} fill={colourOf(index)} transform={`translate(${xOf(value)}) scale(0.85)`} />
                <text class={`label ${isMissed ? "missed" : "name"}`} x={width - 2} y={4} text-anchor="end">
                  {text}
                </text>
              </g>
            ))}
        </svg>
        <div class="unseen">
          <table aria-label={title}>
            <thead>
              <tr>
                <th scope="col">{t.stats.name}</th>
                {before && <th scope="col">{t.before}</th>}
                <th scope="col">{t.metrics[measure]}</th>
              </tr>
            </thead>
            <tbody>
              {rows.map(({ index, label, from, text, isMissed }) => (
                <tr key={index}>
                  <th scope="row">{label}</th>
                  {before && <td>{figure(measure, from, 1)}</td>}
                  <td>{isMissed ? `${text}, ${t.offTarget}` : text}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
      <Inexact of={[...field, ...(before ?? [])]} />
    </figure>
  );
}
