/** A name, or a team's names. */
export type Side = string | string[];

interface Circumstances {
  /** Such as `2026-12-25`. */
  date?: string;
  skill?: string;
  /** Whether neither side is at home. */
  neutral?: boolean;
}

/** A match between two sides. */
export interface PlayedMatch extends Circumstances {
  a: Side;
  b: Side;
  /** The first side's: 1, 0.5 or 0. */
  score: number;
  /** The class, character or deck that the first side played. */
  classA?: string;
  classB?: string;
  sides?: undefined;
  ranks?: undefined;
}

/** A game between any number of sides. */
export interface RankedMatch extends Circumstances {
  sides: Side[];
  /** One for each side. 1 is best, and equal ranks draw. */
  ranks: number[];
  a?: undefined;
  b?: undefined;
  score?: undefined;
  classA?: undefined;
  classB?: undefined;
}

export type Match = PlayedMatch | RankedMatch;

export const sidesOf = (match: Match): Side[] => match.sides ?? [match.a, match.b];
