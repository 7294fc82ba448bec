import { useMemo, useRef, useState } from "preact/hooks";
import { games } from "../../../engine/games.js";
import type { RawProblem, TableGame } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button, ignoreSecondClick } from "../../../ui/button.js";
import { EditableTable } from "../../../ui/table/editable-table.js";
import type { Place } from "../../../ui/table/keys.js";
import { attempt } from "../../runtime/attempt.js";
import { Failure, useSay } from "../../runtime/failure.js";
import type { MatrixModel } from "../matrix/model.js";
import { useGameWords } from "../words.js";
import { MOST_PLAYERS, profilesOf, withoutPlayer, withoutStrategy, withPlayer, withStrategy } from "./edits.js";

interface Props {
  model: MatrixModel;
  game: TableGame;
  /** Takes a whole table that is pasted. */
  onText(text: string): void;
}

/** The editable table, with a row for each profile and the players in the first row. */
export function Profiles({ model, game, onText }: Props) {
  const { t, pair, players } = useGameWords();
  const say = useSay();
  const count = game.players.length;
  const [selected, select] = useState<Place>([1, 0]);
  const [problems, setProblems] = useState<RawProblem[]>([]);
  const profiles = useMemo(() => profilesOf(game.strategies), [game.strategies]);
  // The cells of a pasted block are typed in before the table is drawn again.
  const latest = useRef(game);
  latest.current = game;
  const names = players(game.players);

  const onType = ([line, column]: Place, text: string) => {
    const now = latest.current;
    const strategy = profiles[line - 1]?.[column];
    const changes = (): Partial<TableGame> => {
      if (line === 0) return column < count ? { players: now.players.with(column, text.trim()) } : {};
      if (strategy === undefined)
        return { payoffs: now.payoffs.with(line - 1, games.call("readPayoffs", { text, players: count })) };
      return { strategies: now.strategies.with(column, now.strategies[column]?.with(strategy, text.trim()) ?? []) };
    };
    const isTaken = now.strategies[column]?.some((name, other) => other !== strategy && name === text.trim());
    if (strategy !== undefined && isTaken) return t.nameTaken(names[column] ?? "", text.trim());
    const { problems } = attempt(() => {
      const next = { ...now, ...changes() };
      model.edit({ ...next, kind: "table" }, { gesture: `${line} ${column}`, typed: text });
      latest.current = next;
    });
    return problems.map(say).join(" ") || undefined;
  };
  const onBlock = async ([line, column]: Place, block: string[][], text: string, typeIn: () => Promise<void>) => {
    const isAllPayoffs = line > 0 && column === count && line + block.length <= profiles.length + 1;
    return isAllPayoffs && block.every((cells) => cells.length === 1) ? typeIn() : onText(text);
  };
  const reshape = (next: TableGame) => setProblems(attempt(() => model.edit({ ...next, kind: "table" })).problems);

  const player = Math.min(selected[1], count - 1);
  const own = game.strategies[player] ?? [];
  const strategy = profiles[selected[0] - 1]?.[player] ?? own.length - 1;
  const name = names[player] ?? "";
  const rows = useMemo(() => {
    const rowOf = (profile: number[], index: number) => [
      ...profile.map((own, player) => game.strategies[player]?.[own] ?? ""),
      pair(game.payoffs[index] ?? []),
    ];
    return [[...names, t.payoffs], ...profiles.map(rowOf)].map((cells) => cells.map((text) => ({ text })));
  }, [game, t]);
  return (
    <Card title={t.payoffs} area="payoffs profiles">
      <small>{t.profilesHelp}</small>
      <EditableTable
        caption={t.payoffs}
        isHeadHidden
        columns={[...names, t.payoffs].map((title, index) => ({ key: String(index), title, isText: index < count }))}
        rows={rows}
        selected={selected}
        onSelect={select}
        onType={onType}
        onBlock={onBlock}
      />
      <div class="row" onClickCapture={ignoreSecondClick}>
        <Button
          icon="plus"
          label={t.adding(t.strategyOf(name))}
          onClick={() => reshape(withStrategy(game, player, t.newStrategy(own.length + 1)))}
        >
          {t.strategyOf(name)}
        </Button>
        <Button
          icon="plus"
          label={t.adding(t.addPlayer)}
          isOff={count >= MOST_PLAYERS}
          onClick={() => reshape(withPlayer(game, t.player(count + 1), [1, 2].map(t.newStrategy)))}
        >
          {t.addPlayer}
        </Button>
        <Button
          icon="bin"
          look="quiet"
          label={t.removing(t.ownStrategy(name, own[strategy] ?? ""))}
          isOff={own.length < 2}
          onClick={() => reshape(withoutStrategy(game, player, strategy))}
        >
          {t.ownStrategy(name, own[strategy] ?? "")}
        </Button>
        <Button
          icon="bin"
          look="quiet"
          label={t.removing(name)}
          isOff={count < 2}
          onClick={() => reshape(withoutPlayer(game, player, strategy))}
        >
          {name}
        </Button>
      </div>
      <Failure of={problems} />
    </Card>
  );
}
