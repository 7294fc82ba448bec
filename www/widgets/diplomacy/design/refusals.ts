// The engine's problems, in the words of the tables.
import type { RawProblem } from "../../../generated/types.js";
import type { design } from "../../../locales/en/diplomacy/design.js";
import { type Words, wordIn } from "../words.js";

/** The engine's problem, with its names in the reader's language. */
export function translated(problem: RawProblem, { names }: Words): RawProblem {
  const { facts, ...lists } = names;
  const words = Object.assign({}, ...Object.values(lists), problem.code === "unknown-fact" && facts);
  const word = (name: unknown) => wordIn(words, String(name));
  const { known, hint, action } = problem.values;
  const values = {
    ...problem.values,
    ...(Array.isArray(known) && { known: known.map(word) }),
    ...(hint && { hint: word(hint) }),
    ...(action && { action: word(action) }),
  };
  return { ...problem, values };
}

/** The table, the row and the column that a path leads to. */
export function placeName(path: string, t: typeof design): string {
  const [, sheet = "", row, column = ""] = /^(?:rules\.)?(\w+)\[(\d+)\]\.?(\w*)/.exec(path) ?? [];
  const [title] = Object(t.sheets)[sheet] ?? [sheet === "moves" ? t.moves : path];
  return [title, row && t.row(Number(row) + 1), wordIn(t.columns, column)].filter(Boolean).join(", ");
}
