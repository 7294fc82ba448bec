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

/** `path` can be replaced by a friendlier name for the place. */
export function wordProblem({ code, values, line, column, path }: RawProblem, words: ProblemWords): string {
  const sentence = fill(words.sentences[code] ?? code, values, words.locale);
  const hint = values.hint === undefined ? "" : ` ${fill(words.hint, values, words.locale)}`;
  const inFile =
    line && fill(column ? words.cell : words.line, { line: String(line), column: String(column) }, words.locale);
  const place = inFile || path;
  return `${place ? place + words.colon : ""}${sentence}${hint}`;
}
