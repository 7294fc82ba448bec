// The entry point `duelab/rating`. Every name exported here is kept for ever.
import { elo as eloEngine } from "../engine/elo.js";
import { bytesOf } from "../engine/file.js";
import type { PlayedMatch } from "../engine/played-match.js";
import { closing, matchesOf, openLog, rating } from "../engine/rating.js";
import { checkKeys } from "../engine/refusal.js";
import type {
  DateOrder,
  EloGame,
  EloUpdate,
  Entry,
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

export type { PlayedMatch, Problem, RateOptions, Skill };

export interface Ratings {
  /** The best first. For TrueSkill and Weng-Lin, `rating` is μ and `deviation` is σ. */
  players: { name: string; rating: number; deviation?: number; games: number }[];
  /** How many groups there are that no chain of games links. */
  pools: number;
  logLoss?: number;
  brier?: number;
}

const english = new English(ratingProblems);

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

/** One rating period of one player. */
export function glicko2(period: GlickoPeriod): Required<Glicko> {
  return english.answer(() => rating.call("glicko2", period) as Required<Glicko>);
}

/** One game between any number of teams, by TrueSkill or Weng-Lin. */
export function rateTeams(game: TeamGame): Skill[][] {
  return english.answer(() => rating.call("rateTeams", game));
}

/** The played matches of a table or a PGN file, in the order in which they count. */
export function readMatches(
  file: string | Uint8Array,
  options: { dateOrder?: DateOrder } = {},
): { matches: PlayedMatch[]; notes: Problem[] } {
  return english.answer(() => {
    const bytes = bytesOf(rating, file);
    checkKeys(options, ["dateOrder"], "options");
    const { log, summary } = rating.finish("readLog", { file: bytes, options });
    return { matches: closing(log, matchesOf), notes: english.problems(summary.notes) };
  });
}

function playerOf({ name, rating, deviation, record: [wins, draws, losses] }: Entry): Ratings["players"][number] {
  return { name, rating, ...(deviation !== undefined && { deviation }), games: wins + draws + losses };
}

/** Rates every player of a log. An online system is also scored on how well it foresaw each match. */
export function rate(matches: PlayedMatch[], options: RateOptions = {}): Ratings {
  return english.answer(() => {
    const { standings, summary } = closing(openLog(matches).log, (log) => rating.finish("rate", { log, options }));
    const { players, pools, forecast } = summary;
    const { entries } = closing(standings, () =>
      rating.call("page", { standings, search: "", first: 0, count: players }),
    );
    return {
      players: entries.map(playerOf),
      pools,
      ...(forecast && { logLoss: forecast.logLoss, brier: forecast.brier }),
    };
  });
}

/** Pairs everyone with the least total gap. `avoid` is the last round's pairs. */
export function pairPlayers(
  players: Rated[],
  options: { avoid?: [string, string][] } = {},
): Pick<Pairings, "pairs" | "bye"> {
  const { pairs, bye } = english.answer(() => {
    checkKeys(options, ["avoid"], "options");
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
