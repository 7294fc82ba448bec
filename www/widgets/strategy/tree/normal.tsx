import { useMemo } from "preact/hooks";
import { games } from "../../../engine/games.js";
import type { NormalForm } from "../../../generated/types.js";
import { attempt } from "../../runtime/attempt.js";
import { useEquilibria } from "../matrix/analyses.js";
import { Equilibria } from "../matrix/equilibria.js";
import { PureEquilibria } from "../table/pure.js";
import { useGameWords } from "../words.js";
import type { TreeGame } from "./model.js";

/** Only so many equilibria are checked for an empty threat. */
const MOST_CHECKED = 200;

interface Props {
  game: TreeGame;
  isStale: boolean;
  onLit(nodes?: number[]): void;
}

function ForTwo({ game, form, isStale, onLit }: Props & { form: NormalForm }) {
  const { t } = useGameWords();
  const search = useEquilibria(form.matrix);
  const found = search.isDone ? search.value?.equilibria : undefined;
  const threats = useMemo(
    () => found && games.call("threats", { game, equilibria: found.slice(0, MOST_CHECKED) }),
    [found],
  );
  const onPoint = (cell?: [number, number]) =>
    onLit(cell?.flatMap((strategy, seat) => form.moves[seat]?.[strategy] ?? []));
  return (
    <Equilibria
      title={t.normalForm}
      game={form.matrix}
      search={search}
      isStale={isStale}
      threatCells={form.emptyThreats}
      threats={threats}
      onPoint={onPoint}
    />
  );
}

/** The reduced normal form, where a tree has few enough strategies for one. */
export function Normal(props: Props) {
  const { t } = useGameWords();
  const { game, isStale } = props;
  const isForTwo = game.players.length === 2;
  const form = useMemo(() => (isForTwo ? attempt(() => games.call("normalForm", game)).value : undefined), [game]);
  const table = useMemo(() => (isForTwo ? undefined : attempt(() => games.call("table", game)).value), [game]);
  if (form) return <ForTwo {...props} form={form} />;
  return table ? (
    <PureEquilibria title={t.normalForm} game={table} isStale={isStale} />
  ) : (
    <small class="equilibria">{t.noNormalForm}</small>
  );
}
