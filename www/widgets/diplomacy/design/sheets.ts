// A scenario as tables.
import type { NameKind, Scenario, Tie } from "../../../generated/diplomacy-types.js";
import type { design } from "../../../locales/en/diplomacy/design.js";
import { type Words, wordIn } from "../words.js";
import { type Choices, type Column, columnKinds, type Row } from "./cells.js";

export type SheetName = keyof typeof design.sheets;

export interface Sheet {
  columns: Column[];
  rows: Row[];
  /** The scenario with other rows, which the engine has yet to check. */
  write(rows: Row[]): unknown;
  /** What its names are the names of, if other tables mention them. */
  nameKind?: NameKind;
  /** A new row, where a copy of another won't do. */
  fresh?: Row;
  isFixed?: boolean;
}

/** A column that says what its row is about, and that typing does not change. */
const shown = (column: Column): Column => ({ ...column, help: undefined, read: () => ({}) });

/** The sheet of groups is that of the country at `place`. */
export function sheetsOf(
  scenario: Scenario,
  place: number,
  t: typeof design,
  words: Words,
  typeNumber: string,
): Record<SheetName, Sheet> {
  const { countries, ties = [], script = [], rules } = scenario;
  const { names, rule, country } = words;
  const { number, name, word, flag, weights, ...kinds } = columnKinds(t, words, typeNumber);
  const choices = (list: { name: string }[], word = rule): Choices =>
    Object.fromEntries(list.map(({ name }) => [name, word(name)]));
  const journal = rules.journal.map((name) => ({ name }));
  const lands = choices(countries, country);
  const ideologies = choices(rules.ideologies);
  const strategies = choices(rules.strategies);
  const when = kinds.condition({ ...names.desires, ...ideologies, ...strategies, ...choices(journal) });
  const what = word("what", {
    ...choices(rules.pacts),
    ...ideologies,
    ...strategies,
    ...choices(journal),
    ...choices(rules.catalysts),
  });
  const groups = choices(countries.flatMap(({ groups = [] }) => groups));
  const own = (key: "countries" | "ties" | "script", columns: Column[]): Sheet => ({
    columns,
    rows: scenario[key] ?? [],
    write: (rows) => ({ ...scenario, [key]: rows }),
  });
  const ruled = (
    key: keyof typeof rules,
    columns: Column[],
    rows = rules[key] as Row[],
    write: (rows: Row[]) => unknown = (rows) => rows,
  ): Sheet => ({ columns, rows, write: (rows) => ({ ...scenario, rules: { ...rules, [key]: write(rows) } }) });
  const strangers = countries.flatMap(({ name: a }, index) =>
    countries.slice(index + 1).map(({ name: b }) => ({ a, b })),
  );
  const listed = new Set(ties.flatMap(({ a, b }) => [`${a}\n${b}`, `${b}\n${a}`]));
  const { strategy, ideology } = countries[0] ?? {};
  const label = shown(name((key) => wordIn(t.constants, key)));
  return {
    catalysts: {
      ...ruled("catalysts", [
        name(rule),
        word("on", names.events),
        word("direction", names.directions),
        number("chance"),
        number("pro"),
        number("anti"),
        word("feltBy", names.feelers),
        number("cooldown"),
        when,
        number("conviction"),
        kinds.words("appeals", groups),
        number("jump"),
      ]),
      nameKind: "catalyst",
      fresh: rules.catalysts[0] ? undefined : { on: "incident", direction: "any", chance: 50 },
    },
    strategies: {
      ...ruled("strategies", [name(rule), ...weights(false), number("aggression"), number("infamyLimit")]),
      nameKind: "strategy",
    },
    countries: {
      ...own("countries", [
        name(country),
        number("power"),
        word("ideology", ideologies),
        word("strategy", strategies),
        flag("recognised", true),
        number("infamy"),
        kinds.words("neighbours", lands),
        kinds.words("lostLands", lands),
        kinds.journal(choices(journal), lands),
        word("overlord", lands),
        number("autonomy"),
        number("x"),
        number("y"),
      ]),
      nameKind: "country",
      fresh: { power: 30, strategy, ideology, groups: countries[0]?.groups, ...emptiestPlace(scenario) },
    },
    groups: {
      columns: [name(rule), number("clout"), word("ideology", ideologies)],
      rows: countries[place]?.groups ?? [],
      write: (groups) => ({
        ...scenario,
        countries: countries.map((country, index) => (index === place ? { ...country, groups } : country)),
      }),
      fresh: { clout: 10, ideology },
    },
    ties: {
      ...own("ties", [
        word("a", lands),
        word("b", lands),
        number("relations"),
        flag("rivalry"),
        kinds.pacts(choices(rules.pacts)),
        word("desireA", names.desires),
        word("desireB", names.desires),
      ]),
      fresh: strangers.find(({ a, b }) => !listed.has(`${a}\n${b}`)),
    },
    signed: {
      columns: [
        shown(word("a", lands)),
        shown(word("b", lands)),
        shown(word("kind", choices(rules.pacts))),
        number("importanceA"),
        number("importanceB"),
      ],
      rows: ties.flatMap(({ a, b, pacts = [] }) => pacts.map((pact) => ({ a, b, ...pact }))),
      write(rows) {
        const pactsOf = (tie: Tie) =>
          rows.filter(({ a, b }) => a === tie.a && b === tie.b).map(({ a: _a, b: _b, ...pact }) => pact);
        return { ...scenario, ties: ties.map((tie) => (tie.pacts ? { ...tie, pacts: pactsOf(tie) } : tie)) };
      },
      isFixed: true,
    },
    script: {
      ...own("script", [
        number("month"),
        word("action", names.verbs),
        word("country", lands),
        word("target", lands),
        what,
        number("amount"),
      ]),
      fresh: {
        ...strangers.map(({ a, b }) => ({ country: a, target: b }))[0],
        month: (script.at(-1)?.month ?? 0) + 1,
        action: "improve-relations",
      },
    },
    terms: { ...ruled("terms", [name(rule), when, ...weights(true)]), fresh: { when: "neighbours" } },
    boosts: {
      ...ruled("boosts", [name(rule), word("catalyst", choices(rules.catalysts)), when, number("times")]),
      fresh: { catalyst: rules.catalysts[0]?.name, when: "neighbours", times: 2 },
    },
    score: {
      ...ruled("score", [name(rule), word("fact", names.facts), number("weight"), when]),
      fresh: { fact: "neighbours", weight: 0 },
    },
    attitudes: {
      ...ruled("attitudes", [
        word("desire", names.desires),
        ...(["low", "middling", "high"] as const).map((band) => word(band, names.attitudes)),
      ]),
      isFixed: true,
    },
    signers: {
      ...ruled(
        "signers",
        [shown(word("attitude", names.attitudes)), flag("signs")],
        Object.keys(names.attitudes).map((attitude) => ({
          attitude,
          signs: rules.signers.some((signer) => signer === attitude),
        })),
        (rows) => rows.filter((row) => row.signs).map((row) => row.attitude),
      ),
      isFixed: true,
    },
    behaviours: {
      ...ruled("behaviours", [
        word("action", names.verbs),
        what,
        number("chance"),
        kinds.words("attitudes", names.attitudes),
        when,
      ]),
      fresh: { action: "improve-relations", chance: 0 },
    },
    ideologies: {
      ...ruled("ideologies", [name(rule), number("market"), number("liberty")]),
      nameKind: "ideology",
    },
    pacts: {
      ...ruled("pacts", [name(rule), number("importance"), flag("defends")]),
      nameKind: "pact",
      fresh: { importance: 30 },
    },
    journal: {
      ...ruled("journal", [name(rule)], journal, (rows) => rows.map((row) => row.name)),
      nameKind: "journal",
      fresh: {},
    },
    constants: {
      ...ruled(
        "constants",
        [label, number("value")],
        Object.entries(rules.constants).map(([name, value]) => ({ name, value })),
        (rows) => Object.fromEntries(rows.map((row) => [row.name, row.value])),
      ),
      isFixed: true,
    },
  };
}

function emptiestPlace({ countries }: Scenario): { x: number; y: number } {
  const places = Array.from({ length: 81 }, (_, index) => ({
    x: 10 + 10 * (index % 9),
    y: 10 + 10 * Math.floor(index / 9),
  }));
  const room = (place: { x: number; y: number }) =>
    Math.min(...countries.map(({ x = 50, y = 50 }) => Math.hypot(1.5 * (x - place.x), y - place.y)));
  return places.reduce((best, place) => (room(place) > room(best) ? place : best));
}
