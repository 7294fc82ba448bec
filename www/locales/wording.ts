import type { RawProblem } from "../generated/types.js";

/** Sentences by problem code, and the words that place them. */
export interface ProblemWords {
  locale: string;
  sentences: Record<string, string>;
  hint: string;
  line: string;
  cell: string;
  /** Between a place and its sentence. */
  colon: string;
}

function fill(template: string, values: RawProblem["values"], locale: string): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    if (typeof value === "number")
      return value.toLocaleString(locale, { maximumFractionDigits: 9, useGrouping: Math.abs(value) >= 10_000 });
    return Array.isArray(value) ? value.join(", ") : value;
  });
}

/** `path` can be replaced by a friendlier name for the place. */
export function wordProblem({ code, values, line, column, path }: RawProblem, words: ProblemWords): string {
  const sentence = fill(words.sentences[code] ?? code, values, words.locale);
  const hint = values.hint === undefined ? "" : ` ${fill(words.hint, values, words.locale)}`;
  const inFile =
    line && fill(column ? words.cell : words.line, { line: String(line), column: String(column) }, words.locale);
  const place = inFile || path;
  return `${place ? place + words.colon : ""}${sentence}${hint}`;
}
