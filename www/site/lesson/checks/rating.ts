import type { engine } from "../../../api/rating-engine.js";
import type { EloUpdate } from "../../../generated/types.js";
import type { Work as Game } from "../../../widgets/rating/elo/view.js";
import type { Club, Work as Log } from "../../../widgets/rating/ratings/club.js";
import { type Check, engineOf, type Outcome, rounded, same } from "./check.js";

/** `judge` is given the update after a win of A. */
function elo(free: keyof Game, judge: (update: EloUpdate, game: Game) => Outcome): Check<Game> {
  return (inside, start) => {
    const game = inside.store.history.present;
    if (!same({ ...game, [free]: 0 }, { ...start, [free]: 0 })) return "strayed";
    return judge(
      engineOf<typeof engine>(inside).ask({ ...game, score: 1 }, (glue, json) => glue.elo(json)),
      game,
    );
  };
}

const bestK: Check<Log, Club> = ({ store }) => {
  const { source, added, options } = store.history.present;
  if (source !== "example" || added.example?.length || options.system !== "elo" || options.skill) return "strayed";
  if (store.problems.length > 0) return "broken";
  const loss = store.isStale ? undefined : store.results?.rating[2]?.logLoss;
  return loss === undefined ? undefined : { isMet: loss < 0.6, figures: [rounded(loss, 4)] };
};

export const ratingChecks = {
  "one-in-four": elo("b", ({ expected }, { a, b }) => ({
    isMet: Math.abs(100 * expected - 25) <= 1,
    figures: [rounded(100 * expected, 1), b - a],
  })),
  upset: elo("k", ({ a }, game) => ({ isMet: Math.abs(a - game.a - 20) < 0.25, figures: [rounded(a - game.a, 1)] })),
  "best-k": bestK,
};
