// What the engine says of a matrix game.
import { useMemo } from "preact/hooks";
import { games } from "../../../engine/games.js";
import { bestOf, resultOf } from "../../../engine/job.js";
import type { Dominance, EquilibriumSearch, Game, MatrixGame, Survey } from "../../../generated/types.js";
import { useAnswer, type ViewAnswer } from "../../runtime/use-answer.js";

/** A game with more strategies in all is worked out in the background, once the reader pauses. */
const MOST_AT_ONCE = 16;

const isLarge = ({ rows, cols }: MatrixGame) => rows.length + cols.length > MOST_AT_ONCE;

const pauseFor = (game: MatrixGame) => (isLarge(game) ? undefined : 0);

const asGame = (game: MatrixGame): Game => ({ ...game, kind: "matrix" });

export const useSurvey = (game: MatrixGame): Survey => useMemo(() => games.call("survey", asGame(game)), [game]);

export function useEquilibria(game: MatrixGame): ViewAnswer<EquilibriumSearch> {
  return useAnswer<EquilibriumSearch>(
    async (signal, onProgress) =>
      bestOf(
        await (isLarge(game)
          ? games.runInPool("equilibria", asGame(game), { signal, onProgress })
          : games.runHere("equilibria", asGame(game), { signal })),
      ),
    [game],
    pauseFor(game),
  );
}

export function useDominance(game: MatrixGame): ViewAnswer<Dominance> {
  return useAnswer<Dominance>(
    async (signal) =>
      isLarge(game)
        ? resultOf(await games.runInPool("dominance", asGame(game), { signal }))
        : games.resultHere("dominance", asGame(game), signal),
    [game],
    pauseFor(game),
  );
}
