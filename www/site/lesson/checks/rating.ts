import type { EloUpdate } from "../../../generated/types.js";
import { type Work as Game, play } from "../../../widgets/rating/elo/model.js";
import type { RatingsModel } from "../../../widgets/rating/ratings/model.js";
import type { Work as Log } from "../../../widgets/rating/ratings/work.js";
import { type Check, type Outcome, rounded, same } from "./check.js";

/** `judge` is given the update after a win of A. */
function elo(free: keyof Game, judge: (update: EloUpdate, game: Game) => Outcome): Check<Game> {
  return ({ work }, start) =>
    same({ ...work, [free]: 0 }, { ...start, [free]: 0 }) ? judge(play(work, 1), work) : "strayed";
}

const bestK: Check<Log, RatingsModel> = ({
  work: { source, example, added, corrections, club, options },
  problems,
  isStale,
  results,
}) => {
  const isChanged = added.example?.length || corrections?.length || club?.round?.boards.some(({ result }) => result);
  if (source !== "example" || example || isChanged || options.system !== "elo" || options.skill) return "strayed";
  if (problems.length > 0) return "broken";
  const loss = isStale ? undefined : results?.rating.forecast?.logLoss;
  return loss === undefined ? undefined : { isMet: loss < 0.6, figures: [rounded(loss, 4)] };
};

export const checks = {
  "one-in-four": elo("b", ({ expected }, { a, b }) => ({
    isMet: Math.abs(100 * expected - 25) <= 1,
    figures: [rounded(100 * expected, 1), b - a],
  })),
  upset: elo("k", ({ a }, game) => ({ isMet: Math.abs(a - game.a - 20) < 0.25, figures: [rounded(a - game.a, 1)] })),
  "best-k": bestK,
};
