import type { RawProblem } from "../generated/types.js";

/** A sentence for each code, with `{name}` for each of its values. */
export type Sentences<Code extends string> = Record<Code, string>;

/** Sentences by problem code, and the words that place them. */
export interface ProblemWords {
  locale: string;
  sentences: Record<string, string>;
  hint: string;
  line: string;
  cell: string;
  /** Of a formula, which has no lines. */
  column: string;
  columnOfPath: string;
  /** Between a place and its sentence. */
  colon: string;
}

/** The words that every lab shares, with the sentences of one. */
export function withSentences(shared: ProblemWords, ...own: Record<string, string>[]): ProblemWords {
  return { ...shared, sentences: Object.assign({}, shared.sentences, ...own) };
}

function fill(template: string, values: RawProblem["values"], locale: string): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    if (typeof value === "number")
      return value.toLocaleString(locale, { maximumFractionDigits: 9, useGrouping: Math.abs(value) >= 10_000 });
    return Array.isArray(value) ? value.join(", ") : value;
  });
}

function placeOf({ line, column, path = "" }: RawProblem, words: ProblemWords): string {
  const values = { line: String(line), column: String(column), path };
  if (line) return fill(column ? words.cell : words.line, values, words.locale);
  return column ? fill(path ? words.columnOfPath : words.column, values, words.locale) : path;
}

/** `path` can be replaced by a friendlier name for the place. */
export function wordProblem(problem: RawProblem, words: ProblemWords): string {
  const { code, values } = problem;
  const sentence = fill(words.sentences[code] ?? code, values, words.locale);
  const hint = values.hint === undefined ? "" : ` ${fill(words.hint, values, words.locale)}`;
  const place = placeOf(problem, words);
  return `${place ? place + words.colon : ""}${sentence}${hint}`;
}
