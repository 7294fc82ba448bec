import { fitted } from "../measure.js";
import { type Layout, type Plot, TEXT_SIZE } from "./layout.js";

interface Props {
  plot: Plot;
  layout: Layout;
  width: number;
}

export function Axes({ plot: { x, y, band }, layout }: Props) {
  const { left, right, bottom, horizontal, vertical } = layout;
  return (
    <g>
      {band && (
        <rect
          class="band"
          x={left}
          width={right - left}
          y={vertical.at(band[1])}
          height={vertical.at(band[0]) - vertical.at(band[1])}
        />
      )}
      {vertical.marks.map((tick) => (
        <g key={tick} transform={`translate(${left} ${vertical.at(tick)})`}>
          <line class="rule" x2={right - left} />
          <text x={-6} y={4} text-anchor="end">
            {y.write(tick)}
          </text>
        </g>
      ))}
      {horizontal.marks.map((tick) => (
        <text key={tick} x={horizontal.at(tick)} y={bottom + 16} text-anchor="middle">
          {x.write(tick)}
        </text>
      ))}
      <text y={12}>{y.title}</text>
      <text x={(left + right) / 2} y={bottom + 33} text-anchor="middle">
        {x.title}
      </text>
    </g>
  );
}

export function Marks({ plot: { kind, xs, series, most = Infinity }, layout, width }: Props) {
  const { right, horizontal, vertical, barWidth, labels } = layout;
  const across = (index: number) => horizontal.at(xs[index] ?? 0);
  const segment = (value: number, index: number) => {
    const [x, y] = [across(index), vertical.at(Math.min(value, most))].map((place) => place.toFixed(1));
    if (kind === "dots") return `M${x} ${y}h0`;
    return index === 0 ? `M${x} ${y}` : kind === "stairs" ? `H${x}V${y}` : `L${x} ${y}`;
  };
  const bars = (values: number[], rank: number) =>
    values.map((value, index) => {
      const base = series.slice(0, rank).reduce((sum, below) => sum + (below.values[index] ?? 0), 0);
      const thickness = Math.min(40, Math.max(1, barWidth - 1));
      return `M${across(index) - thickness / 2} ${vertical.at(base)}V${vertical.at(base + value)}h${thickness}V${vertical.at(base)}z`;
    });
  const columns = (values: number[], rank: number) => {
    const thickness = Math.min(40, (barWidth * 0.85) / series.length);
    const shift = (rank - series.length / 2) * thickness;
    return values.map(
      (value, index) =>
        `M${across(index) + shift} ${vertical.at(0)}V${vertical.at(value)}h${thickness}V${vertical.at(0)}z`,
    );
  };

  return (
    <g>
      {series.map(({ name, colour, link, isDashed, isBold, values }, rank) => (
        <g key={rank} class="series" data-link={link}>
          {kind === "bars" || kind === "columns" ? (
            <path d={(kind === "bars" ? bars : columns)(values, rank).join("")} fill={colour} />
          ) : (
            <path
              class={`line ${isBold ? "bold" : ""} ${kind}`}
              d={values.map(segment).join("")}
              stroke={colour}
              stroke-dasharray={isDashed ? "6 4" : undefined}
            />
          )}
          {labels[rank] !== undefined && (
            <text class="label" x={right + 6} y={labels[rank] + 4} fill={colour}>
              {fitted(name, TEXT_SIZE, width - right - 6)}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}
