// What a question is about, without its solution.
import { useMemo } from "preact/hooks";
import type { Exercise, Game, TreeGame } from "../../generated/types.js";
import { Scroller } from "../../ui/box.js";
import { Bimatrix } from "../strategy/matrix/bimatrix.js";
import { profilesOf } from "../strategy/table/edits.js";
import { Drawing } from "../strategy/tree/drawing.js";
import { branchesOf } from "../strategy/tree/layout.js";
import { useGameWords } from "../strategy/words.js";
import { Embedded } from "./embedded.js";
import { dataOf } from "./questions.js";
import { useHomeworkWords } from "./words.js";

function Tree({ game }: { game: TreeGame }) {
  const { t } = useHomeworkWords();
  const { players } = useGameWords();
  const branches = useMemo(() => branchesOf(game.nodes), [game]);
  return (
    <>
      <Drawing svg={null} game={game} branches={branches} settled={[]} plays={[]} />
      <small>{t.payoffOrder(players(game.players).join(", "))}</small>
    </>
  );
}

function GameStatement({ game }: { game: Game }) {
  const { t, pair, players } = useGameWords();
  if (game.kind === "tree") return <Tree game={game} />;
  if (game.kind === "matrix") return <Bimatrix label={t.payoffs} game={game} />;
  return (
    <Scroller label={t.payoffs}>
      <table class="figures stated">
        <thead>
          <tr>
            {[...players(game.players), t.payoffs].map((title, index) => (
              <th key={index} scope="col" class="text">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {profilesOf(game.strategies).map((profile, index) => (
            <tr key={index}>
              {[...profile.map((own, player) => game.strategies[player]?.[own]), pair(game.payoffs[index] ?? [])].map(
                (text, column) => (
                  <td key={column} class="text">
                    {text}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** The words of a question on dice or on Elo say it all. */
export function Statement({ exercise }: { exercise: Exercise }) {
  const { game } = dataOf(exercise);
  if (game) return <GameStatement game={game} />;
  if (exercise.widget === "dice" || exercise.widget === "elo") return null;
  return <Embedded key={JSON.stringify(exercise.data)} exercise={exercise} use="statement" />;
}
