export interface PlayedMatch {
  /** A name, or a team's names. */
  a: string | string[];
  b: string | string[];
  /** The first side's: 1, 0.5 or 0. */
  score: number;
  /** Such as `2026-12-25`. */
  date?: string;
  skill?: string;
  /** Whether neither side is at home. */
  neutral?: boolean;
}
