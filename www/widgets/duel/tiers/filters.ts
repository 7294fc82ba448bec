// Which rows of a tier list are shown, and in what order.
import type { Format } from "../../../ui/format.js";
import type { Column } from "./columns.js";

/** Without case or accents, so that "epee" finds "Épée". */
export const folded = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

const COMPARISONS: Record<string, (value: number, bound: number) => boolean> = {
  "<": (value, bound) => value < bound,
  "<=": (value, bound) => value <= bound,
  ">": (value, bound) => value > bound,
  ">=": (value, bound) => value >= bound,
  "=": (value, bound) => value === bound,
};

/** A filter is a comparison such as `>100`, a range such as `10-20`, a number, or text. A comma and a space part choices. */
export function filterOf(column: Column, typed: string, format: Format): (row: number) => boolean {
  const choices = typed.split(/,\s|,(?!\d)|;/).filter((choice) => choice.trim() !== "");
  const tests = choices.map((choice) => testOf(column, choice.trim(), format));
  return (row) => tests.length === 0 || tests.some((test) => test(row));
}

function testOf(column: Column, typed: string, format: Format): (row: number) => boolean {
  const onNumber = (test: (value: number) => boolean) => (row: number) => test(column.number(row) ?? NaN);
  const [, sign = column.isText ? "" : "=", rest = ""] = /^([<>]=?|=)?(.*)$/s.exec(typed) ?? [];
  const bound = format.read(rest);
  const compare = COMPARISONS[sign];
  if (compare && bound !== undefined) return onNumber((value) => compare(value, bound));
  const [low, high] = /^(.+?)\s*(?:-|–|\.\.)\s*(.+)$/.exec(typed)?.slice(1).map(format.read) ?? [];
  if (!column.isText && low !== undefined && high !== undefined)
    return onNumber((value) => low <= value && value <= high);
  const wanted = folded(rest.trim());
  const isExact = sign === "=" && column.isText;
  return (row) => (isExact ? folded(column.text(row)) === wanted : folded(column.text(row)).includes(wanted));
}

/** Numbers come before text, and empty cells last, whichever way the column is sorted. */
export function sortedRows(rows: number[], column: Column, isDescending: boolean): number[] {
  const collator = new Intl.Collator(undefined, { numeric: true });
  const sign = isDescending ? -1 : 1;
  const cells = rows.map((row) => ({ row, number: column.number(row), text: column.isText ? column.text(row) : "" }));
  cells.sort((one, other) => {
    if (one.number !== undefined && other.number !== undefined) return sign * (one.number - other.number);
    const kinds = Number(one.number === undefined) - Number(other.number === undefined);
    return (
      kinds || Number(one.text === "") - Number(other.text === "") || sign * collator.compare(one.text, other.text)
    );
  });
  return cells.map(({ row }) => row);
}
