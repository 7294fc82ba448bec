import { useMemo } from "preact/hooks";
import type { Game, TableGame } from "../../../generated/types.js";
import type { MatrixModel } from "../matrix/model.js";
import { OneEquilibrium } from "../one-equilibrium.js";
import { useOneEquilibrium } from "../solver.js";
import { useGameWords } from "../words.js";
import { TableElimination } from "./elimination.js";
import { Profiles } from "./profiles.js";
import { PureEquilibria } from "./pure.js";

/** The cards of a table for one player, or for three and more. */
export function TableCards({
  model,
  game,
  onText,
}: {
  model: MatrixModel;
  game: TableGame;
  onText(text: string): void;
}) {
  const { t, players } = useGameWords();
  const isStale = model.hasUnreadField;
  const answer = useOneEquilibrium(useMemo((): Game => ({ ...game, kind: "table" }), [game]));
  return (
    <>
      <div class="cards">
        <Profiles model={model} game={game} onText={onText} />
        <PureEquilibria title={t.equilibria} game={game} isStale={isStale} />
      </div>
      <OneEquilibrium
        players={players(game.players)}
        answer={answer}
        isStale={isStale}
        actionsAt={({ player }) => game.strategies[player] ?? []}
      />
      <TableElimination game={game} isStale={isStale} />
    </>
  );
}
