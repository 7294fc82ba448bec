// What the public API and the widgets share.

import * as wasm from "../generated/rating.js";
import { packed } from "../generated/rating-packed.js";
import type { EloGame, EloUpdate, Forecast, Summary } from "../generated/types.js";
import { problems } from "../locales/en/problems.js";
import { ratingProblems } from "../locales/en/rating/problems.js";
import { Engine, toJson } from "./engine.js";
import type { OrderOf } from "./job.js";
import { checkKeys } from "./options.js";
import type { PlayedMatch } from "./played-match.js";
import { problem, refusal } from "./problems.js";
import { runner } from "./runner.js";

Object.assign(problems.sentences, ratingProblems);

export const engine = new Engine(wasm, packed);
/** A log stays in this thread's memory, so its jobs run in place. */
export const jobs = runner(engine, wasm.LadderJob, "");

export type Ladder = wasm.Ladder;
export type LadderOrder = OrderOf<typeof wasm.LadderJob>;
/** The number of players, the number of pools, and the forecast of an online system. */
export type Rating = [number, number, Forecast | null];

const NONE = 0xffffffff;
const KEYS = ["a", "b", "score", "date", "skill"];
const MOST_MATCHES = 2_000_000;

export const elo = (game: EloGame): EloUpdate => engine.ask(game, (glue, json) => glue.elo(json));

/** Makes a ladder's log the one that it read, then these matches. They cross in columns, each name once. */
export function addMatches(ladder: Ladder, matches: PlayedMatch[]): Summary {
  if (!Array.isArray(matches))
    throw refusal([problem("expected-list", { found: String(matches).slice(0, 40) }, "matches")]);
  if (matches.length > MOST_MATCHES)
    throw refusal([problem("log-too-large", { matches: MOST_MATCHES, players: MOST_MATCHES / 10 })]);
  const names = new Map<string, number>();
  const dates = new Map<string, number>();
  const skills = new Map<string, number>();
  const scores = new Float64Array(matches.length);
  let columns = new Uint32Array(6 * matches.length);
  let size = 0;
  let index = 0;
  const refuse = (code: string, key: string, found: unknown) =>
    refusal([
      problem(found === undefined ? "missing-field" : code, { found: String(found) }, `matches[${index}].${key}`),
    ]);
  const push = (known: Map<string, number>, text: unknown, key: string) => {
    if (typeof text !== "string") throw refuse("expected-text", key, text);
    const number = known.get(text) ?? known.set(text, known.size).size - 1;
    columns[size++] = number;
  };
  for (; index < matches.length; index++) {
    const match = matches[index] as PlayedMatch;
    let isPlain = typeof match === "object" && match !== null;
    for (const key in match) isPlain &&= KEYS.includes(key);
    if (!isPlain) checkKeys(match, KEYS, `matches[${index}]`);
    const { a, b, score, date, skill } = match;
    const left = Array.isArray(a) ? a.length : 1;
    const right = Array.isArray(b) ? b.length : 1;
    if (size + 4 + left + right > columns.length) {
      const wider = new Uint32Array(2 * (size + 4 + left + right));
      wider.set(columns);
      columns = wider;
    }
    if (!Number.isFinite(score)) throw refuse("expected-number", "score", score);
    scores[index] = score;
    columns[size++] = left;
    columns[size++] = right;
    if (date == null) columns[size++] = NONE;
    else push(dates, date, "date");
    if (skill == null) columns[size++] = NONE;
    else push(skills, skill, "skill");
    for (let place = 0; place < left; place++) push(names, Array.isArray(a) ? a[place] : a, "a");
    for (let place = 0; place < right; place++) push(names, Array.isArray(b) ? b[place] : b, "b");
  }
  const texts = toJson({ names: [...names.keys()], dates: [...dates.keys()], skills: [...skills.keys()] });
  return JSON.parse(engine.run(() => ladder.add(texts, columns.subarray(0, size), scores)));
}

export function matchesOf(ladder: Ladder, skills: string[]): PlayedMatch[] {
  const [columns, names]: [Uint32Array, string[]] = engine.run(() => [ladder.columns(), JSON.parse(ladder.names())]);
  const matches: PlayedMatch[] = [];
  let at = 0;
  let lastDay = NONE;
  let date = "";
  const next = () => columns[at++] ?? 0;
  const side = (size: number) =>
    size === 1 ? (names[next()] ?? "") : Array.from({ length: size }, () => names[next()] ?? "");
  while (at < columns.length) {
    const left = next();
    const right = next();
    const day = next();
    const skill = next();
    const twice = next();
    const match: PlayedMatch = { a: side(left), b: side(right), score: twice / 2 };
    if (day !== NONE && day !== lastDay)
      [lastDay, date] = [day, new Date((day - 1_000_000) * 86_400_000).toISOString().slice(0, 10)];
    if (day !== NONE) match.date = date;
    if (skill !== NONE) match.skill = skills[skill];
    matches.push(match);
  }
  return matches;
}

/** CSV text, in which names stay text. */
export const csv = (rows: (string | number)[][]): string =>
  engine.ask(
    rows.map((cells) => cells.map(String)),
    (glue, json) => glue.csv(json),
  );
