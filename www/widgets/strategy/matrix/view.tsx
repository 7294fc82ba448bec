import { useMemo } from "preact/hooks";
import type { MatrixGame, TableGame } from "../../../generated/types.js";
import { Select } from "../../../ui/field.js";
import { Failure } from "../../runtime/failure.js";
import { onDemand } from "../../runtime/on-demand.js";
import { Toolbar } from "../../runtime/toolbar.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { useFiles } from "../files.js";
import { NotationContext } from "../notation.js";
import { useGameWords } from "../words.js";
import { useEquilibria } from "./analyses.js";
import { Correlated } from "./correlated.js";
import { Diagrams } from "./diagrams.js";
import { Elimination } from "./elimination.js";
import { Equilibria } from "./equilibria.js";
import { Evolution } from "./evolution.js";
import { type MatrixModel, ownGame, readNormalGame, type Work } from "./model.js";
import { Payoffs } from "./payoffs.js";
import { saveMatrix } from "./picture.js";

function MatrixCards({ model, game, onText }: { model: MatrixModel; game: MatrixGame; onText(text: string): void }) {
  const { t } = useGameWords();
  const search = useEquilibria(game);
  const isStale = model.hasUnreadField;
  return (
    <div class={game.cols.length > 5 ? "stack" : "cards"}>
      <Payoffs model={model} game={game} onText={onText} />
      <Equilibria title={t.equilibria} game={game} search={search} isStale={isStale}>
        <Correlated game={game} />
      </Equilibria>
      <Elimination game={game} isStale={isStale} />
      <Diagrams game={game} equilibria={search.isOld ? [] : (search.value?.equilibria ?? [])} isStale={isStale} />
      <Evolution game={game} isStale={isStale} />
    </div>
  );
}

/** Few pages show a table of other than two players, so its cards come when it does. */
function TableCards(props: { model: MatrixModel; game: TableGame; onText(text: string): void }) {
  const { value: cards, problems } = useAnswer(() => onDemand(import("../table/cards.js")), []);
  return cards ? <cards.TableCards {...props} /> : <Failure of={problems} />;
}

function GameView({ model }: { model: MatrixModel }) {
  const { t, pair, players } = useGameWords();
  const work = model.work;
  const game = useMemo(() => {
    const [title, text] = t.matrices[work.example ?? "sexes"];
    return (!work.example && ownGame(work)) || { ...readNormalGame(text), title };
  }, [work, t]);
  const files = useFiles({
    game,
    onGame: (read, text, name) => model.importGame(read, text, name),
    saveSvg:
      game.kind === "matrix"
        ? (name) => saveMatrix(name, { ...game, players: players(game.players) }, pair)
        : undefined,
  });
  const options = [
    ...(ownGame(work) ? [["", t.yourGame] as const] : []),
    ...Object.entries(t.matrices).map(([key, [title]]) => [key, title] as const),
  ];
  const open = (example: string) => {
    files.clear();
    if (example) model.chooseExample(example as Work["example"]);
  };
  return (
    <div class="stack" {...files.drop}>
      <Toolbar>
        <Select label={t.example} isLabelHidden value={work.example ?? ""} onChange={open} options={options} />
        {files.tools}
      </Toolbar>
      {files.messages}
      {game.kind === "matrix" ? (
        <MatrixCards model={model} game={game} onText={files.read} />
      ) : (
        <TableCards model={model} game={game} onText={files.read} />
      )}
    </div>
  );
}

export function MatrixView({ model }: { model: MatrixModel }) {
  return (
    <NotationContext.Provider value={model.work.notation}>
      <GameView model={model} />
    </NotationContext.Provider>
  );
}
