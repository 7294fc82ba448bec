// The entry point `duelab/rating`. Every name exported here is kept for ever.

import type {
  DateOrder,
  EloGame,
  EloUpdate,
  Glicko,
  GlickoPeriod,
  Page,
  Pairings,
  PopulationSettings,
  Rated,
  RateOptions,
  Skill,
  Summary,
  TeamGame,
} from "../generated/types.js";
import { toJson } from "./engine.js";
import { bytesOf, checkFile } from "./file.js";
import { checkKeys, settle } from "./options.js";
import type { PlayedMatch } from "./played-match.js";
import { inEnglish, type Problem, problemsOf } from "./problems.js";
import {
  addMatches,
  elo as eloGame,
  engine,
  jobs,
  type Ladder,
  type LadderOrder,
  matchesOf,
  type Rating,
} from "./rating-engine.js";

export const elo: (game: EloGame) => EloUpdate = eloGame;
export type { PlayedMatch, Problem, RateOptions, Skill };

export interface Ratings {
  /** The best first. For TrueSkill and Weng-Lin, `rating` is μ and `deviation` is σ. */
  players: { name: string; rating: number; deviation?: number; games: number }[];
  /** How many groups there are that no chain of games links. */
  pools: number;
  logLoss?: number;
  brier?: number;
}

/** Loads the lab. It is safe to call twice. */
export default function init(): Promise<void> {
  return engine.load();
}

function withLadder<T>(work: (ladder: Ladder) => T): T {
  const ladder = engine.run((glue) => new glue.Ladder());
  let isLost = false;
  try {
    return work(ladder);
  } catch (error) {
    // After a panic the ladder has gone with the rest of the module's memory.
    isLost = problemsOf(error)[0]?.code === "internal-error";
    throw error;
  } finally {
    if (!isLost) ladder.free();
  }
}

const finish = <T>(order: LadderOrder) => jobs.inPlace<T>(order, { sliceMs: Infinity }) as T;

/** One rating period of one player. */
export function glicko2(period: GlickoPeriod): Required<Glicko> {
  return engine.ask(period, (glue, json) => glue.glicko2(json));
}

/** One game between any number of teams, by TrueSkill or Weng-Lin. */
export function rateTeams(game: TeamGame): Skill[][] {
  return engine.ask(game, (glue, json) => glue.rateTeams(json));
}

/** The played matches of a table or a PGN file, in the order in which they count. */
export function readMatches(
  file: string | Uint8Array,
  options: { dateOrder?: DateOrder } = {},
): { matches: PlayedMatch[]; notes: Problem[] } {
  checkFile(file);
  checkKeys(options, ["dateOrder"], "options");
  const order = toJson(options.dateOrder);
  return withLadder((ladder) => {
    const { notes, skills } = finish<Summary>(["read", ladder, bytesOf(file), order, "[]"]);
    return { matches: matchesOf(ladder, skills), notes: notes.map(inEnglish) };
  });
}

/** Rates every player of a log. An online system is also scored on how well it foresaw each match. */
export function rate(matches: PlayedMatch[], options: RateOptions = {}): Ratings {
  const json = toJson(options);
  return withLadder((ladder) => {
    addMatches(ladder, matches);
    const [count, pools, forecast] = finish<Rating>(["rate", ladder, json]);
    const { entries }: Page = JSON.parse(engine.run(() => ladder.page("", 0, count)));
    const players = entries.map(({ name, rating, deviation, record: [wins, draws, losses] }) => ({
      name,
      rating,
      ...(deviation !== undefined && { deviation }),
      games: wins + draws + losses,
    }));
    return { players, pools, ...(forecast && { logLoss: forecast.logLoss, brier: forecast.brier }) };
  });
}

/** Pairs everyone with the least total gap. `avoid` is the last round's pairs. */
export function pairPlayers(
  players: Rated[],
  options: { avoid?: [string, string][] } = {},
): Pick<Pairings, "pairs" | "bye"> {
  checkKeys(options, ["avoid"], "options");
  const avoid = toJson(options.avoid ?? []);
  const { pairs, bye } = engine.ask<Pairings>(players, (glue, json) => glue.pairPlayers(json, avoid));
  return bye === undefined ? { pairs } : { pairs, bye };
}

/** Players with hidden skills on the Elo scale all start at 1200, and each plays a game a round. */
export function simulatePopulation(settings: PopulationSettings): { ratings: number[]; skills: number[] } {
  const { seed } = settle({ seed: settings?.seed });
  const [ratings, skills] = engine.ask<[number[], number[]]>({ ...settings, seed }, (glue, json) =>
    glue.population(json),
  );
  return { ratings, skills };
}
