const MOST_BARS = 40;
/** Tails thinner than this would not show. */
export const VISIBLE = 2e-4;

/** The visible rows of a distribution, added up in runs so as to make few bars. */
export function bars(rows: number[][]): { at: number; chances: number[] }[] {
  const shows = (row: number[]) => row.some((chance) => chance > VISIBLE);
  const first = rows.findIndex(shows);
  const last = rows.findLastIndex(shows);
  const run = Math.ceil((last - first + 1) / MOST_BARS);
  return Array.from({ length: first < 0 ? 0 : Math.ceil((last - first + 1) / run) }, (_, bar) => {
    const start = first + bar * run;
    const chances = rows
      .slice(start, start + run)
      .reduce((sums, row) => sums.map((sum, index) => sum + (row[index] ?? 0)));
    return { at: start + (run - 1) / 2, chances };
  });
}
