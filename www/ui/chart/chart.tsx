import { bisectCenter } from "d3-array";
import { useMemo, useRef, useState } from "preact/hooks";
import { useWidth } from "../hooks.js";
import { useLocale } from "../locale.js";
import { acrossIn } from "../pointer.js";
import { Caption } from "./caption.js";
import { layOut, type Plot } from "./layout.js";
import { Axes, Marks } from "./marks.js";

const MOST_TWIN_CELLS = 300;
const MOST_TIP_LINES = 12;

interface Props extends Plot {
  title: string;
  height?: number;
  onPick?(index: number): void;
}

/** The chart's figures, for screen readers. A long chart is sampled, ends included. */
function Twin({ title, xs, series, x, y }: Props) {
  const every = Math.ceil((xs.length * series.length) / MOST_TWIN_CELLS);
  return (
    <div class="unseen">
      <table>
        <caption>{`${title} (${y.title})`}</caption>
        <thead>
          <tr>
            {[x.title, ...series.map(({ name }) => name)].map((name, index) => (
              <th key={index} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {xs.map(
            (value, index) =>
              (index % every === 0 || index === xs.length - 1) && (
                <tr key={index}>
                  <th scope="row">{x.write(value)}</th>
                  {series.map(({ values }, rank) => (
                    <td key={rank}>{y.write(values[index] ?? 0)}</td>
                  ))}
                </tr>
              ),
          )}
        </tbody>
      </table>
    </div>
  );
}

export function Chart(plot: Props) {
  const { title, xs, series, x, y, marker, height = 200, onPick } = plot;
  const { words } = useLocale();
  const [box, width] = useWidth<HTMLElement>();
  const svg = useRef<SVGSVGElement>(null);
  const [pointed, point] = useState<number>();
  const { layout, drawing, twin } = useMemo(() => {
    const layout = layOut(plot, width, height);
    const parts = { plot, layout, width };
    return {
      layout,
      twin: <Twin {...plot} />,
      drawing: width > 0 && [<Axes key="axes" {...parts} />, <Marks key="marks" {...parts} />],
    };
  }, [series, width, words]);
  const { horizontal, top, bottom } = layout;
  const nearest = (event: MouseEvent) => bisectCenter(xs.map(horizontal.at), acrossIn(svg.current, event));
  const onKeyDown = (event: KeyboardEvent) => {
    const to = { ArrowLeft: (pointed ?? 1) - 1, ArrowRight: (pointed ?? -1) + 1, Home: 0, End: xs.length - 1 }[
      event.key
    ];
    if (event.key === "Escape") point(undefined);
    if (event.key === "Enter" && pointed !== undefined) onPick?.(pointed);
    if (to === undefined) return;
    event.preventDefault();
    point(Math.max(0, Math.min(to, xs.length - 1)));
  };
  const at = xs[pointed ?? -1];
  const upright = (value: number, look: string) => (
    <line class={look} x1={horizontal.at(value)} x2={horizontal.at(value)} y1={top} y2={bottom} />
  );
  return (
    <figure class="chart" ref={box}>
      <Caption title={title} svg={svg} />

      <svg
        ref={svg}
        width={width}
        height={height}
        role="img"
        aria-label={title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move the tooltip
        tabIndex={0}
        onPointerMove={(event) => point(nearest(event))}
        onPointerLeave={() => point(undefined)}
        onBlur={() => point(undefined)}
        onClick={(event) => onPick?.(nearest(event))}
        onKeyDown={onKeyDown}
      >
        <rect class="paper" width={width} height={height} />
        {drawing}
        {marker !== undefined && upright(marker, "marker")}
        {at !== undefined && upright(at, "cursor")}
      </svg>
      {at !== undefined && (
        <div
          class="tip"
          aria-hidden="true"
          style={
            horizontal.at(at) < width / 2
              ? { left: `${horizontal.at(at) + 10}px` }
              : { right: `${width - horizontal.at(at) + 10}px` }
          }
        >
          <b>{x.title}</b>
          <b>{x.write(at)}</b>
          {series.slice(0, MOST_TIP_LINES).flatMap(({ name, colour, values }, rank) => [
            <span key={rank} style={{ color: colour }}>
              {name}
            </span>,
            <span key={`${rank} value`}>{y.write(values[pointed ?? 0] ?? 0)}</span>,
          ])}
        </div>
      )}
      {twin}
    </figure>
  );
}
