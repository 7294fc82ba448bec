// Matches as objects, to and from the typed arrays in which they cross into Rust.
import type { MatchArrays } from "../generated/types.js";
import type { Match, PlayedMatch, RankedMatch, Side } from "./played-match.js";
import { checkKeys, refusal } from "./refusal.js";

/** In place of a position: no such text. */
const NONE = -1;

/** A long log crosses in batches of this many matches, so that its arrays are never all in memory. */
export const BATCH_SIZE = 16_384;

const PAIR_FIELDS = ["a", "b", "score", "date", "skill", "neutral", "classA", "classB"];
const RANKED_FIELDS = ["sides", "ranks", "date", "skill", "neutral"];

/** Gives each distinct text a position. */
class Texts {
  /** It is twice as quick as a `Map` with 100,000 names. Without a prototype, any text is an ordinary key. */
  readonly #positions: Record<string, number> = Object.create(null);
  #count = 0;
  #unlisted: string[] = [];

  positionOf(text: string): number {
    const known = this.#positions[text];
    if (known !== undefined) return known;
    this.#positions[text] = this.#count;
    this.#unlisted.push(text);
    return this.#count++;
  }

  /** The texts that have come since the last call. */
  takeNew(): string[] {
    return this.#unlisted.splice(0);
  }
}

/** A list that keeps its room from one batch to the next. */
class Numbers {
  #room = new Float64Array(1024);
  #length = 0;

  push(number: number): void {
    if (this.#length === this.#room.length) {
      const larger = new Float64Array(4 * this.#length);
      larger.set(this.#room);
      this.#room = larger;
    }
    this.#room[this.#length++] = number;
  }

  /** Empties the list, and gives what it held until the next push. */
  take(): Float64Array {
    const held = this.#room.subarray(0, this.#length);
    this.#length = 0;
    return held;
  }
}

/** It is quicker than `checkKeys`, which only has to run on a match that fails it. */
function isPlainPair(match: unknown): boolean {
  if (typeof match !== "object" || match === null) return false;
  for (const key in match) {
    if (key !== "a" && key !== "b" && key !== "score" && key !== "date" && !PAIR_FIELDS.includes(key)) return false;
  }
  return true;
}

type Expected = "expected-text" | "expected-number" | "expected-boolean" | "expected-list";

/** Writes the batches of one log. It refuses what is of the wrong type, and Rust checks the values. */
export class BatchWriter {
  readonly #names = new Texts();
  /** Of the match in hand, among all the batches. */
  #index = 0;
  readonly #sideSizes = new Numbers();
  readonly #players = new Numbers();
  readonly #results = new Numbers();

  write(matches: Match[]): MatchArrays {
    const dates = new Texts();
    const skills = new Texts();
    const classes = new Texts();
    const arrays = {
      sideCounts: new Uint32Array(matches.length).fill(2),
      isRanked: new Uint8Array(matches.length),
      date: new Int32Array(matches.length),
      skill: new Int32Array(matches.length),
      classA: new Int32Array(matches.length),
      classB: new Int32Array(matches.length),
      neutral: new Uint8Array(matches.length),
    };
    for (let row = 0; row < matches.length; row++, this.#index++) {
      const match = matches[row] as Match;
      if (!isPlainPair(match)) {
        const isRanked = match?.sides !== undefined || match?.ranks !== undefined;
        checkKeys(match, isRanked ? RANKED_FIELDS : PAIR_FIELDS, `matches[${this.#index}]`);
        arrays.isRanked[row] = Number(isRanked);
      }
      if (arrays.isRanked[row]) arrays.sideCounts[row] = this.#addRanked(match as RankedMatch);
      else this.#addPair(match as PlayedMatch);
      const { date, skill, classA, classB, neutral } = match;
      if (neutral != null && typeof neutral !== "boolean")
        throw this.#wrongType("expected-boolean", "neutral", neutral);
      arrays.neutral[row] = neutral ? 1 : 0;
      arrays.date[row] = date == null ? NONE : this.#positionIn(dates, date, "date");
      arrays.skill[row] = skill == null ? NONE : this.#positionIn(skills, skill, "skill");
      arrays.classA[row] = classA == null ? NONE : this.#positionIn(classes, classA, "classA");
      arrays.classB[row] = classB == null ? NONE : this.#positionIn(classes, classB, "classB");
    }
    return {
      ...arrays,
      sideSizes: new Uint32Array(this.#sideSizes.take()),
      players: new Uint32Array(this.#players.take()),
      results: new Float64Array(this.#results.take()),
      names: this.#names.takeNew(),
      dates: dates.takeNew(),
      skills: skills.takeNew(),
      classes: classes.takeNew(),
    };
  }

  #addPair({ a, b, score }: PlayedMatch): void {
    this.#addResult(score, "score");
    this.#addSide(a, "a");
    this.#addSide(b, "b");
  }

  /** Gives the number of sides. */
  #addRanked({ sides, ranks }: RankedMatch): number {
    if (!Array.isArray(sides)) throw this.#wrongType("expected-list", "sides", sides);
    if (!Array.isArray(ranks)) throw this.#wrongType("expected-list", "ranks", ranks);
    if (ranks.length !== sides.length) {
      throw refusal("rank-count", { found: ranks.length, count: sides.length }, `matches[${this.#index}].ranks`);
    }
    for (const [place, side] of sides.entries()) this.#addSide(side, `sides[${place}]`);
    for (const [place, rank] of ranks.entries()) this.#addResult(rank, `ranks[${place}]`);
    return sides.length;
  }

  #addResult(result: number, key: string): void {
    if (!Number.isFinite(result)) throw this.#wrongType("expected-number", key, result);
    this.#results.push(result);
  }

  #addSide(side: Side, key: string): void {
    if (Array.isArray(side)) for (const name of side) this.#players.push(this.#positionIn(this.#names, name, key));
    else this.#players.push(this.#positionIn(this.#names, side, key));
    this.#sideSizes.push(Array.isArray(side) ? side.length : 1);
  }

  #positionIn(texts: Texts, text: unknown, key: string): number {
    if (typeof text !== "string") throw this.#wrongType("expected-text", key, text);
    return texts.positionOf(text);
  }

  #wrongType(code: Expected, key: string, found: unknown): Error {
    const path = `matches[${this.#index}].${key}`;
    return refusal(found === undefined ? "missing-field" : code, { found: String(found) }, path);
  }
}

export const toArrays = (matches: Match[]): MatchArrays => new BatchWriter().write(matches);

/** `names` are those that the first batch of the log has listed. */
export function fromArrays(arrays: MatchArrays, names = arrays.names): Match[] {
  let sidesRead = 0;
  let playersRead = 0;
  let resultsRead = 0;
  const nextName = () => names[arrays.players[playersRead++] ?? NONE] ?? "";
  const nextResult = () => arrays.results[resultsRead++] ?? 0;
  const nextSide = (): Side => {
    const length = arrays.sideSizes[sidesRead++] ?? 1;
    return length === 1 ? nextName() : Array.from({ length }, nextName);
  };
  const textAt = (texts: string[], position = NONE) => (position === NONE ? undefined : texts[position]);
  const nextMatch = (row: number): Match => {
    const date = textAt(arrays.dates, arrays.date[row]);
    if (arrays.isRanked[row]) {
      const length = arrays.sideCounts[row] ?? 0;
      return {
        sides: Array.from({ length }, nextSide),
        ranks: Array.from({ length }, nextResult),
        ...(date && { date }),
      };
    }
    // An object that gains a field later takes twice the memory, and most matches of a long log have just these.
    return date === undefined
      ? { a: nextSide(), b: nextSide(), score: nextResult() }
      : { a: nextSide(), b: nextSide(), score: nextResult(), date };
  };
  const matches: Match[] = [];
  for (let row = 0; row < arrays.sideCounts.length; row++) {
    const match = nextMatch(row);
    const skill = textAt(arrays.skills, arrays.skill[row]);
    const classA = textAt(arrays.classes, arrays.classA[row]);
    const classB = textAt(arrays.classes, arrays.classB[row]);
    if (skill !== undefined) match.skill = skill;
    if (classA !== undefined) match.classA = classA;
    if (classB !== undefined) match.classB = classB;
    if (arrays.neutral[row]) match.neutral = true;
    matches.push(match);
  }
  return matches;
}
