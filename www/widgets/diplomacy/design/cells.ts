// How each kind of value is shown in a cell, and read back from what is typed there.
import type { design } from "../../../locales/en/diplomacy/design.js";
import { type Words, wordIn } from "../words.js";

export type Row = Record<string, unknown>;

export interface Column {
  key: string;
  title: string;
  isText: boolean;
  /** What may be typed. */
  help?: string;
  show(row: Row): string;
  /** The fields that a text changes, or why it is not understood. What is no choice is left for the engine to refuse. */
  read(text: string, row: Row): Row | string;
}

/** The names that a cell may hold, each with its word. */
export type Choices = Record<string, string>;

const folded = (text: string) => text.trim().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

const nameIn = (choices: Choices, text: string): string =>
  Object.hasOwn(choices, text.trim())
    ? text.trim()
    : (Object.entries(choices).find((pair) => pair.map(folded).includes(folded(text)))?.[0] ?? text.trim());

/** Commas separate items, unless one of them has a comma. */
const joined = (items: string[]) =>
  items.some((item) => item.includes(",")) ? `${items.join("; ")};` : items.join(", ");

const split = (text: string) => text.split(text.includes(";") ? ";" : ",").filter((item) => item.trim());

export function columnKinds(t: typeof design, words: Words, typeNumber: string) {
  const { format, names } = words;
  type Key = keyof typeof t.columns;
  const plain = <T>(
    key: Key,
    show: (value: T) => string,
    read: (text: string, old?: T) => T | undefined,
    help?: string,
  ): Column => ({
    key,
    title: t.columns[key],
    isText: true,
    help,
    show: (row) => (row[key] === undefined ? "" : show(row[key] as T)),
    read: (text, row) => ({ [key]: text.trim() ? read(text, row[key] as T) : undefined }),
  });
  const list = <T>(key: Key, choices: Choices, show: (item: T) => string, read: (text: string, old: T[]) => T) =>
    plain<T[]>(
      key,
      (items) => joined(items.map(show)),
      (text, old = []) => split(text).map((item) => read(item, old)),
      offer(choices),
    );
  const offer = (choices: Choices) => t.choices(Object.values(choices).join(", "));
  const number = (key: Key): Column => {
    const column = plain(key, format.typed, format.read);
    return {
      ...column,
      isText: false,
      read: (text, row) => (text.trim() && format.read(text) === undefined ? typeNumber : column.read(text, row)),
    };
  };
  /** Changes the words of a condition, and nothing else. */
  const reword = (
    text: string,
    [and, not]: string[],
    to: string[],
    fact: (word: string) => string,
    value: (word: string) => string,
  ) =>
    text
      .split(new RegExp(` (?:${and}|and) `))
      .map((clause) => {
        const [, denial, left = "", sign, right = ""] =
          new RegExp(`^\\s*((?:${not}|not) )?([^<>!=≤≥≠]*)([<>!=≤≥≠]+)?(.*)$`, "s").exec(clause) ?? [];
        return `${denial ? `${to[1]} ` : ""}${fact(left.trim())}${sign ? ` ${sign} ${value(right.trim())}` : ""}`;
      })
      .join(` ${to[0]} `);
  return {
    number,
    /** A row's own name. It keeps its translation for as long as it is left alone. */
    name: (word: (name: string) => string) =>
      plain<string>("name", word, (text, old = "") => (text.trim() === word(old) ? old : text.trim())),
    word: (key: Key, choices: Choices) =>
      plain<string>(
        key,
        (name) => wordIn(choices, name),
        (text) => nameIn(choices, text),
        offer(choices),
      ),
    words: (key: Key, choices: Choices) =>
      list<string>(
        key,
        choices,
        (name) => wordIn(choices, name),
        (text) => nameIn(choices, text),
      ),
    pacts: (choices: Choices) =>
      list<{ kind: string }>(
        "pacts",
        choices,
        ({ kind }) => wordIn(choices, kind),
        (text, old) => old.find(({ kind }) => kind === nameIn(choices, text)) ?? { kind: nameIn(choices, text) },
      ),
    journal: (entries: Choices, countries: Choices) =>
      list<{ name: string; target: string }>(
        "journal",
        entries,
        ({ name, target }) => `${wordIn(entries, name)} > ${wordIn(countries, target)}`,
        (text) => {
          const [name = "", ...target] = text.split(">");
          return { name: nameIn(entries, name), target: nameIn(countries, target.join(">")) };
        },
      ),
    flag(key: Key, fallback = false): Column {
      const read = (text: string) => (/^(y|o|t|v|1|x)/i.test(text) ? true : /^(n|f|0)/i.test(text) ? false : undefined);
      return {
        ...plain(key, String, String),
        show: (row) => ((row[key] ?? fallback) ? t.yes : t.no),
        read: (text) => (text.trim() && read(text.trim()) === undefined ? t.typeFlag : { [key]: read(text.trim()) }),
      };
    },
    condition: (values: Choices) =>
      plain<string>(
        "when",
        (text) =>
          reword(
            text,
            ["and", "not"],
            [t.and, t.not],
            (fact) => wordIn(names.facts, fact),
            (value) => (/^-?\d+\.\d+$/.test(value) ? format.typed(Number(value)) : wordIn(values, value)),
          ),
        (text) =>
          reword(
            text,
            [t.and, t.not],
            ["and", "not"],
            (fact) => nameIn(names.facts, fact),
            (value) => nameIn(values, value),
          ),
        t.conditionHelp(Object.values(names.facts).join(", ")),
      ),
    /** A column for each desire. */
    weights: (mayForbid: boolean): Column[] =>
      Object.entries(names.desires).map(([desire, title]) => ({
        key: desire,
        title,
        isText: false,
        show: (row) =>
          (row.forbids as string[] | undefined)?.includes(desire)
            ? "x"
            : format.typed((row.weights as Record<string, number> | undefined)?.[desire]),
        read(text, row) {
          const isBan = mayForbid && /^\s*[x×]\s*$/i.test(text);
          if (!isBan && text.trim() && format.read(text) === undefined) return typeNumber;
          const others = (row.forbids as string[] | undefined)?.filter((other) => other !== desire);
          return {
            weights: { ...(row.weights as object), [desire]: format.read(text) },
            forbids: isBan ? [...(others ?? []), desire] : others,
          };
        },
      })),
  };
}
