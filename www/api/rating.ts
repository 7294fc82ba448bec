// The entry point `duelab/rating`. Every name exported here is kept for ever.
import { elo as eloEngine } from "../engine/elo.js";
import { bytesOf } from "../engine/file.js";
import type { Match, PlayedMatch, RankedMatch } from "../engine/played-match.js";
import { closing, matchesOf, openLog, rating } from "../engine/rating.js";
import { checkKeys } from "../engine/refusal.js";
import type {
  DateOrder,
  EloGame,
  EloUpdate,
  Glicko,
  GlickoPeriod,
  Pairings,
  PopulationSettings,
  Rated,
  RateOptions,
  Skill,
  TeamGame,
} from "../generated/types.js";
import { ratingProblems } from "../locales/en/rating/problems.js";
import { checkOptions } from "./options.js";
import { English, type Problem } from "./problems.js";

export type { Match, PlayedMatch, Problem, RankedMatch, RateOptions, Skill };

export interface Ratings {
  /** The best first. For TrueSkill and Weng-Lin, `rating` is μ and `deviation` is σ. */
  players: { name: string; rating: number; deviation?: number; games: number; provisional: boolean }[];
  /** How many groups there are that no chain of games links. */
  pools: number;
  logLoss?: number;
  brier?: number;
  /** Such as that a fit has not converged. */
  notes: Problem[];
}

export interface ClassRatings {
  /** The best first. `rating` is in Elo points around 0, net of player skill, and win rates are in percent. */
  classes: { name: string; rating: number; deviation: number; winRate: number; rawWinRate: number; games: number }[];
  notes: Problem[];
}

export interface ReadMatchesOptions {
  dateOrder?: DateOrder;
  /** What each title means, or each column in turn. A meaning is a title that Duelab knows, or `null` for none. */
  columns?: Record<string, string | null> | (string | null)[];
}

type Estimate = Required<Omit<Glicko, "notes">>;

const english = new English(ratingProblems, {
  "ambiguous-dates": `${ratingProblems["ambiguous-dates"]} The option dateOrder is "dayFirst" or "monthFirst".`,
});

/** Loads the lab. It is safe to call twice. */
export default function init(): Promise<void> {
  return english.answerLater(async () => {
    await Promise.all([eloEngine.load(), rating.load()]);
  });
}

/** One game between two players. */
export function elo(game: EloGame): EloUpdate {
  return english.answer(() => eloEngine.call("elo", game));
}

/** One rating period of one player. It has `notes` only if the update had to be bounded. */
export function glicko2(period: GlickoPeriod): Estimate & { notes?: Problem[] } {
  return english.answer(() => {
    const { player, notes } = rating.call("glicko2", period);
    return { ...(player as Estimate), ...(notes.length > 0 && { notes: english.problems(notes) }) };
  });
}

/** One game between any number of teams, by TrueSkill or Weng-Lin. */
export function rateTeams(game: TeamGame): Skill[][] {
  return english.answer(() => rating.call("rateTeams", game));
}

/** The played matches of a table, of JSON or of PGN, in the order in which they count. */
export function readMatches(
  file: string | Uint8Array,
  options: ReadMatchesOptions = {},
): { matches: Match[]; notes: Problem[] } {
  return english.answer(() => {
    const bytes = bytesOf(rating, file);
    checkKeys(options, ["dateOrder", "columns"], "options");
    const read = rating.finish("readLog", { file: bytes, options });
    return { matches: closing(read.log, () => matchesOf(read)), notes: english.problems(read.summary.notes) };
  });
}

/** Rates every player of a log. An online system is also scored on how well it foresaw each match. */
export function rate(matches: Match[], options: RateOptions = {}): Ratings {
  return english.answer(() => {
    const { standings, summary } = closing(openLog(matches).log, (log) => rating.finish("rate", { log, options }));
    const { pools, forecast, notes } = summary;
    return {
      players: closing(standings, () => rating.call("players", standings)),
      pools,
      ...(forecast && { logLoss: forecast.logLoss, brier: forecast.brier }),
      notes: english.problems(notes),
    };
  });
}

/** Rates the classes of the matches that give `classA` and `classB`, net of the skill of their players. */
export function rateClasses(matches: Match[]): ClassRatings {
  return english.answer(() => {
    const { classes, notes } = closing(openLog(matches).log, (log) =>
      rating.finish("rateClasses", { log, options: {} }),
    );
    return {
      classes: classes.map(({ name, rating, deviation, winRate, rawWinRate, games }) => ({
        name,
        rating,
        deviation,
        winRate,
        rawWinRate,
        games,
      })),
      notes: english.problems(notes),
    };
  });
}

/** Pairs everyone with the least total gap. `avoid` has the pairs of earlier rounds, and `byes` those who sat out. */
export function pairPlayers(
  players: Rated[],
  options: { avoid?: [string, string][]; byes?: string[] } = {},
): Pick<Pairings, "pairs" | "bye"> {
  const { pairs, bye } = english.answer(() => {
    checkKeys(options, ["avoid", "byes"], "options");
    return rating.call("pairPlayers", { players, options });
  });
  return bye === undefined ? { pairs } : { pairs, bye };
}

/** Players with hidden skills on the Elo scale all start at 1200, and each plays a game a round. */
export function simulatePopulation(settings: PopulationSettings): { ratings: number[]; skills: number[] } {
  return english.answer(() => {
    const seed = checkOptions({ seed: settings?.seed }).seed ?? eloEngine.call("freshSeed", null);
    return eloEngine.call("simulatePopulation", { ...settings, seed });
  });
}
