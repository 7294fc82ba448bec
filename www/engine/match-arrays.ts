// Matches as objects, to and from the typed arrays in which they cross into Rust.
import type { MatchArrays } from "../generated/types.js";
import type { PlayedMatch } from "./played-match.js";
import { checkKeys, refusal } from "./refusal.js";

/** In place of a position: no date, or no skill. */
const NONE = -1;

const FIELDS: Record<keyof PlayedMatch, true> = {
  a: true,
  b: true,
  score: true,
  date: true,
  skill: true,
  neutral: true,
};

/** Gives each distinct text a position. */
class Texts {
  readonly #positions = new Map<string, number>();

  positionOf(text: string): number {
    const known = this.#positions.get(text);
    if (known !== undefined) return known;
    this.#positions.set(text, this.#positions.size);
    return this.#positions.size - 1;
  }

  list(): string[] {
    return [...this.#positions.keys()];
  }
}

/** It is quicker than `checkKeys`, which only has to run on a match that fails it. */
function hasKnownFields(match: unknown): boolean {
  if (typeof match !== "object" || match === null) return false;
  for (const key in match) if (FIELDS[key as keyof PlayedMatch] !== true) return false;
  return true;
}

/** Refuses what is of the wrong type. Rust checks the values. */
export function toArrays(matches: PlayedMatch[]): MatchArrays {
  const names = new Texts();
  const dates = new Texts();
  const skills = new Texts();
  const players: number[] = [];
  const arrays = {
    sizeA: new Uint32Array(matches.length),
    sizeB: new Uint32Array(matches.length),
    score: new Float64Array(matches.length),
    date: new Int32Array(matches.length),
    skill: new Int32Array(matches.length),
    neutral: new Uint8Array(matches.length),
  };
  let index = 0;
  const wrongType = (code: "expected-text" | "expected-number" | "expected-boolean", key: string, found: unknown) =>
    refusal(found === undefined ? "missing-field" : code, { found: String(found) }, `matches[${index}].${key}`);
  const positionIn = (texts: Texts, text: unknown, key: string) => {
    if (typeof text !== "string") throw wrongType("expected-text", key, text);
    return texts.positionOf(text);
  };
  /** Gives the size of the side. */
  const addSide = (side: PlayedMatch["a"], key: string) => {
    if (!Array.isArray(side)) {
      players.push(positionIn(names, side, key));
      return 1;
    }
    for (const name of side) players.push(positionIn(names, name, key));
    return side.length;
  };
  for (const match of matches) {
    if (!hasKnownFields(match)) checkKeys(match, Object.keys(FIELDS), `matches[${index}]`);
    const { a, b, score, date, skill, neutral } = match;
    if (!Number.isFinite(score)) throw wrongType("expected-number", "score", score);
    if (neutral != null && typeof neutral !== "boolean") throw wrongType("expected-boolean", "neutral", neutral);
    arrays.score[index] = score;
    arrays.neutral[index] = neutral ? 1 : 0;
    arrays.date[index] = date == null ? NONE : positionIn(dates, date, "date");
    arrays.skill[index] = skill == null ? NONE : positionIn(skills, skill, "skill");
    arrays.sizeA[index] = addSide(a, "a");
    arrays.sizeB[index] = addSide(b, "b");
    index += 1;
  }
  return {
    ...arrays,
    players: new Uint32Array(players),
    names: names.list(),
    dates: dates.list(),
    skills: skills.list(),
  };
}

export function fromArrays(arrays: MatchArrays): PlayedMatch[] {
  let playersRead = 0;
  const nextName = () => arrays.names[arrays.players[playersRead++] ?? NONE] ?? "";
  const nextSide = (size = 1) => (size === 1 ? nextName() : Array.from({ length: size }, nextName));
  return Array.from(arrays.score, (score, index) => {
    const match: PlayedMatch = { a: nextSide(arrays.sizeA[index]), b: nextSide(arrays.sizeB[index]), score };
    const date = arrays.date[index] ?? NONE;
    const skill = arrays.skill[index] ?? NONE;
    if (date !== NONE) match.date = arrays.dates[date];
    if (skill !== NONE) match.skill = arrays.skills[skill];
    if (arrays.neutral[index]) match.neutral = true;
    return match;
  });
}
