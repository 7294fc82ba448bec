// Exact numbers, shown as they were typed.
import { createContext } from "preact";
import type { Notation } from "../../generated/types.js";

/** A longer decimal is harder to read than its fraction. */
const MOST_DECIMALS = 12;

export const NotationContext = createContext<Notation | undefined>(undefined);

const unsigned = (exact: string) => exact.replace("-", "");

function asDecimal(exact: string): string | undefined {
  const [above = 0n, below = 1n] = unsigned(exact).split("/").map(BigInt);
  const scaled = above * 10n ** BigInt(MOST_DECIMALS);
  if (scaled % below !== 0n) return undefined;
  const digits = String(scaled / below).padStart(MOST_DECIMALS + 1, "0");
  const sign = exact.startsWith("-") ? "-" : "";
  return `${sign}${digits.slice(0, -MOST_DECIMALS)}.${digits.slice(-MOST_DECIMALS).replace(/0+$/, "")}`;
}

/** A number that was not typed follows those that were, or else is a decimal if it has tenths. */
export function spelt(exact: string, { decimals, fractions }: Notation = { decimals: [], fractions: [] }): string {
  const [, below] = exact.split("/");
  const isAmong = (numbers: string[]) => numbers.some((number) => unsigned(number) === unsigned(exact));
  if (below === undefined || isAmong(fractions)) return exact;
  const followsDecimals = decimals.length > 0 && fractions.length === 0;
  const hasTenths = Number(below) % 5 === 0 && below !== "5";
  return ((isAmong(decimals) || followsDecimals || hasTenths) && asDecimal(exact)) || exact;
}
