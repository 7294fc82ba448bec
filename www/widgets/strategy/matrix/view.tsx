import { useMemo } from "preact/hooks";
import { Select } from "../../../ui/field.js";
import { Toolbar } from "../../runtime/toolbar.js";
import { useFiles } from "../files.js";
import { useGameWords } from "../words.js";
import { useEquilibria } from "./analyses.js";
import { Diagrams } from "./diagrams.js";
import { Elimination } from "./elimination.js";
import { Equilibria } from "./equilibria.js";
import { type MatrixModel, readMatrix, type Work } from "./model.js";
import { Payoffs } from "./payoffs.js";
import { saveMatrix } from "./picture.js";

export function MatrixView({ model }: { model: MatrixModel }) {
  const { t, pair, players } = useGameWords();
  const work = model.work;
  const game = useMemo(() => {
    if (!work.example && work.game) return work.game;
    const [title, text] = t.matrices[work.example ?? "sexes"];
    return { ...readMatrix(text), title };
  }, [work, t]);
  const files = useFiles({
    game: { ...game, kind: "matrix" },
    onGame: (read, _, name) => model.importGame(read, name),
    saveSvg: (name) => saveMatrix(name, { ...game, players: players(game.players) }, pair),
  });
  const search = useEquilibria(game);
  const isStale = model.hasUnreadField;
  const options = [
    ...(work.game ? [["", t.yourGame] as const] : []),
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
      <div class={game.cols.length > 5 ? "stack" : "cards"}>
        <Payoffs game={game} onGame={(game, gesture) => model.edit(game, gesture)} onText={files.read} />
        <Equilibria title={t.equilibria} game={game} search={search} isStale={isStale} />
        <Elimination game={game} isStale={isStale} />
        <Diagrams game={game} equilibria={search.isOld ? [] : (search.value?.equilibria ?? [])} isStale={isStale} />
      </div>
    </div>
  );
}
