import { useMemo } from "preact/hooks";
import { engine, readGame } from "../../../api/games-engine.js";
import type { Game, Hunt, MatrixGame, NormalForm } from "../../../generated/types.js";
import type { games } from "../../../locales/en/strategy/games.js";
import { Select } from "../../../ui/field.js";
import { Editing, Toolbar } from "../../editing.js";
import type { Store } from "../../store.js";
import { useFiles } from "../files.js";
import { useGameWords } from "../words.js";
import { Diagrams } from "./diagrams.js";
import { Elimination } from "./elimination.js";
import { Equilibria, useGameJob } from "./equilibria.js";
import { Payoffs } from "./payoffs.js";
import { saveMatrix } from "./picture.js";

/** It is stored, so its shape is a promise. The reader's own game stays while an example is shown. */
export interface Work {
  example?: keyof typeof games.matrices;
  game?: MatrixGame;
}

export const normalForm = (game: Game): NormalForm => engine.ask(game, (glue, json) => glue.normalForm(json));

export const asMatrix = (game: Game): MatrixGame => (game.kind === "tree" ? normalForm(game).matrix : game);

export function MatrixView({ store }: { store: Store<Work> }) {
  const { t, pair, players } = useGameWords();
  const work = store.history.present;
  const game = useMemo(() => {
    if (!work.example && work.game) return work.game;
    const [title, text] = t.matrices[work.example ?? "sexes"];
    return { ...asMatrix(readGame(text)[0]), title };
  }, [work, t]);
  const replace = (next: Work) => {
    store.edition += 1;
    store.push(next);
  };
  const files = useFiles({
    game: { ...game, kind: "matrix" },
    onGame: (read) => replace({ game: asMatrix(read) }),
    saveSvg: (name) => saveMatrix(name, { ...game, players: players(game.players) }, pair),
  });
  const hunt = useGameJob<Hunt>("equilibria", game);
  const isStale = store.doubts > 0;
  const options = [
    ...(work.game ? [["", t.yourGame] as const] : []),
    ...Object.entries(t.matrices).map(([key, [title]]) => [key, title] as const),
  ];
  const open = (example: string) => {
    files.clear();
    replace({ ...work, example: (example || undefined) as Work["example"] });
  };
  return (
    <Editing store={store}>
      <div class="stack" {...files.drop}>
        <Toolbar store={store}>
          <Select label={t.example} isLabelHidden value={work.example ?? ""} onChange={open} options={options} />
          {files.tools}
        </Toolbar>
        {files.messages}
        <div class={game.cols.length > 5 ? "stack" : "cards"}>
          <Payoffs game={game} onGame={(game, gesture) => store.push({ game }, gesture)} onText={files.read} />
          <Equilibria title={t.equilibria} game={game} hunt={hunt} isStale={isStale} />
          <Elimination game={game} isStale={isStale} />
          <Diagrams game={game} equilibria={hunt.isOld ? [] : (hunt.value?.equilibria ?? [])} isStale={isStale} />
        </div>
      </div>
    </Editing>
  );
}
