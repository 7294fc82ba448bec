// Puts several distributions on one axis, which has few enough places to draw.
import { range, tickStep } from "d3-array";
import type { DiceOdds } from "../../engine/dice.js";

const MOST_BINS = 120;
/** An exploding die has no highest result, so the axis leaves out tails that are rarer than this. */
const RARE = 1e-4;
/** Results that all fall on one of these steps get a bin each. */
const EXACT_STEPS = [1, 0.5, 0.25, 0.1, 0.05, 0.01];
const TOLERANCE = 1e-9;
/** An axis writes six decimals, and has no room for more than twelve digits. */
const FINEST_WIDTH = 1e-6;
const LARGEST_RESULT = 1e12;

export interface Bins {
  /** The lowest result of each bin. */
  starts: number[];
  width: number;
  /** Whether a bin can hold several different results. */
  isGrouped: boolean;
  /** Whether some rare results lie outside every bin. */
  isCut: boolean;
}

/** In percent, for each bin. */
export interface BinnedOdds {
  exactly: number[];
  atLeast: number[];
}

/** The lowest and the highest result that are left once each tail has lost at most this chance. */
export function middleOf({ values, chances }: DiceOdds, tail: number): { low: number; high: number } {
  const lengthOfTail = (fromTheEnd: Float64Array) => {
    let total = 0;
    return fromTheEnd.findIndex((chance) => {
      total += chance;
      return total > tail + TOLERANCE;
    });
  };
  const low = values[lengthOfTail(chances)] ?? 0;
  const high = values.at(-1 - lengthOfTail(chances.slice().reverse())) ?? 0;
  return { low, high };
}

export function canBeDrawn(odds: DiceOdds): boolean {
  const { low, high } = middleOf(odds, RARE);
  return Math.max(-low, high) < LARGEST_RESULT;
}

const binOf = (value: number, width: number): number => Math.floor(value / width + TOLERANCE);

export function binsOf(all: DiceOdds[]): Bins {
  const middles = all.map((odds) => middleOf(odds, RARE));
  const low = Math.min(...middles.map(({ low }) => low));
  const high = Math.max(...middles.map(({ high }) => high));
  const fallsOn = (step: number) =>
    all.every(({ values }) => values.every((value) => Math.abs(value / step - binOf(value, step)) < TOLERANCE));
  const exactStep = EXACT_STEPS.find((step) => (high - low) / step < MOST_BINS && fallsOn(step));
  const width = exactStep ?? Math.max(FINEST_WIDTH, tickStep(0, high - low || Math.abs(low) || 1, MOST_BINS / 2));
  const first = binOf(low, width);
  const last = binOf(high, width);
  const isOutside = (value = 0) => binOf(value, width) < first || binOf(value, width) > last;
  return {
    starts: range(last - first + 1).map((bin) => (first + bin) * width),
    width,
    isGrouped: exactStep === undefined,
    isCut: all.some(({ values }) => isOutside(values[0]) || isOutside(values.at(-1))),
  };
}

export function inBins({ values, chances }: DiceOdds, { starts, width }: Bins): BinnedOdds {
  const first = Math.round((starts[0] ?? 0) / width);
  const exactly = starts.map(() => 0);
  let above = 0;
  for (const [index, value] of values.entries()) {
    const bin = binOf(value, width) - first;
    const percent = 100 * (chances[index] ?? 0);
    if (bin >= starts.length) above += percent;
    else if (bin >= 0) exactly[bin] = (exactly[bin] ?? 0) + percent;
  }
  const atLeast = starts.map(() => 0);
  for (let bin = starts.length - 1; bin >= 0; bin--) {
    above += exactly[bin] ?? 0;
    atLeast[bin] = Math.min(100, above);
  }
  return { exactly, atLeast };
}
