import { extent, nice, ticks } from "d3-array";
import { widest } from "../measure.js";

export interface Series {
  name: string;
  colour: string;
  /** What it is about, for linked views. */
  link?: number;
  isDashed?: boolean;
  /** Drawn as a broad, pale band under the others. */
  isBold?: boolean;
  values: number[];
}

export interface Axis {
  title: string;
  write(value: number): string;
  /** Values that the axis must include. */
  reach?: number[];
  isWhole?: boolean;
}

export interface Plot {
  /** `stairs` holds each value until the next; `bars` stacks the series, and `columns` sets them side by side. */
  kind: "lines" | "stairs" | "bars" | "columns" | "dots";
  xs: number[];
  series: Series[];
  x: Axis;
  y: Axis;
  /** A range of y to shade. */
  band?: [number, number];
  /** Higher values are drawn at this one. */
  most?: number;
  /** Where the names of the series are given elsewhere. */
  isUnlabelled?: boolean;
  /** An x to draw a line at. */
  marker?: number;
}

const LINE_HEIGHT = 14;
export const TEXT_SIZE = 12;

function scale(values: number[], axis: Axis, [start, end]: [number, number], count: number, isTight: boolean) {
  const [least = 0, most = 1] = extent([...values, ...(axis.reach ?? [])]);
  const span: [number, number] = [least, most > least ? most : least + 1];
  const [low, high] = isTight ? span : nice(...span, count);
  const marks = ticks(low, high, count).filter((tick) => !axis.isWhole || Number.isInteger(tick));
  return {
    marks,
    valueAt: (place: number) => low + ((place - start) / (end - start)) * (high - low),
    at: (value: number) => start + ((value - low) / (high - low)) * (end - start),
  };
}

/** Where things go in a chart of a given size. */
export function layOut(
  { kind, xs, series, x, y, band, most = Infinity, isUnlabelled }: Plot,
  width: number,
  height: number,
) {
  const total = (index: number) => series.reduce((sum, { values }) => sum + (values[index] ?? 0), 0);
  const hasBars = kind === "bars" || kind === "columns";
  const tops = kind === "bars" ? xs.map((_, index) => total(index)) : series.flatMap(({ values }) => values);
  const heights = hasBars ? [0, ...tops] : tops;
  const top = 26;
  const bottom = height - 38;
  const vertical = scale(
    [...heights.map((value) => Math.min(value, most)), ...(band ?? [])],
    y,
    [bottom, top],
    4,
    false,
  );
  const longest = (texts: string[]) => widest(texts, TEXT_SIZE);
  const isLabelled = series.length > 1 && !isUnlabelled && series.length * LINE_HEIGHT <= bottom - top + LINE_HEIGHT;
  const left = 8 + longest(vertical.marks.map(y.write));
  const right = width - (isLabelled ? Math.min(width * 0.28, 10 + longest(series.map(({ name }) => name))) : 16);
  const gap = hasBars ? (xs[1] ?? (xs[0] ?? 0) + 1) - (xs[0] ?? 0) : 0;
  const ends = [(xs[0] ?? 0) - gap / 2, (xs.at(-1) ?? 0) + gap / 2];
  const horizontal = scale(ends, x, [left, right], Math.max(2, (right - left) / 80), true);
  const barWidth = horizontal.at(gap) - horizontal.at(0);
  const wanted = series.map(({ values }, index) =>
    hasBars
      ? top + (kind === "bars" ? series.length - index : index) * LINE_HEIGHT
      : vertical.at(Math.min(values.at(-1) ?? 0, most)),
  );
  return { top, bottom, left, right, horizontal, vertical, barWidth, labels: isLabelled ? spread(wanted, bottom) : [] };
}

/** Moves labels apart, keeping their order and staying above `floor`. */
function spread(wanted: number[], floor: number): number[] {
  const order = wanted.map((y, index) => ({ y, index })).sort((one, other) => one.y - other.y);
  const placed: number[] = [];
  let last = -Infinity;
  for (const [rank, { y, index }] of order.entries()) {
    last = Math.min(Math.max(y, last + LINE_HEIGHT), floor - (order.length - 1 - rank) * LINE_HEIGHT);
    placed[index] = last;
  }
  return placed;
}

export type Layout = ReturnType<typeof layOut>;
