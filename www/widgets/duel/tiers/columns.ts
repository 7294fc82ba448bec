// The columns of a tier list, whether Duelab reads them or not.
import type { Class, SheetCells, Standing } from "../../../generated/types.js";
import type { Format } from "../../../ui/format.js";
import { damageText, textOfField } from "../model/cell-text.js";
import type { Phrases } from "../model/phrases.js";
import { amountIn, columnsOf, statRows, unique } from "../model/stats.js";
import { unreadKey } from "./view-keys.js";

/** The least win rate of each tier. */
const TIERS = { S: 80, A: 65, B: 55, C: 45, D: 30, E: 0 };

const tierOf = (winRate: number) => Object.entries(TIERS).find(([, least]) => winRate >= least)?.[0] ?? "";

/** Its cells are asked for by the row of their class in the game. */
export interface Column {
  key: string;
  title: string;
  isText: boolean;
  text(row: number): string;
  number(row: number): number | undefined;
}

export function rankColumns(standings: (Standing | undefined)[], { t, format }: Phrases): Column[] {
  const winRate = (row: number) => standings[row]?.winRate;
  const written = (write: (winRate: number) => string) => (row: number) => {
    const value = winRate(row);
    return value === undefined ? "" : write(value);
  };
  return [
    { key: "tier", title: t.tier, isText: true, text: written(tierOf), number: winRate },
    { key: "winRate", title: t.metrics.winRate, isText: false, text: written(format.percent), number: winRate },
  ];
}

/** The name comes first. `selection` gives the order of the stats, and any that only other classes have follow. */
export function statColumns(classes: Class[], selection: Class[], ranges: Set<string>, phrases: Phrases): Column[] {
  const { format } = phrases;
  const rows = statRows(classes);
  const numbers = new Set(rows.flatMap((row) => Object.keys(row?.values ?? {})));
  const keys = unique(["name", ...columnsOf(selection).map(({ stat }) => stat), ...numbers]);
  const numberColumn = (key: string): Column => ({
    key,
    title: phrases.stat(key),
    isText: false,
    number: (row) => amountIn(rows[row], key),
    text(row) {
      const unit = classes[row];
      return key === "damage" && unit
        ? damageText(unit, format, ranges.has(unit.name))
        : format.typed(rows[row]?.values[key]);
    },
  });
  return keys.flatMap((key) => {
    if (numbers.has(key)) return key.startsWith("abilities.") ? [] : numberColumn(key);
    const texts = classes.map((unit) => textOfField(unit, key, phrases) ?? "");
    if (!texts.some(Boolean)) return [];
    return { key, title: phrases.stat(key), isText: true, text: (row) => texts[row] ?? "", number: () => undefined };
  });
}

export function unreadColumns({ titles, rows }: SheetCells, format: Format): Column[] {
  return titles.map((title, index) => {
    const texts = rows.map((cells) => cells[index] ?? "");
    const numbers = texts.map(format.read);
    const isText = texts.some((text, row) => text !== "" && numbers[row] === undefined);
    return { key: unreadKey(title), title, isText, text: (row) => texts[row] ?? "", number: (row) => numbers[row] };
  });
}
