import { useRef, useState } from "preact/hooks";
import { games } from "../../../engine/games.js";
import type { MatrixGame } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { EditableTable } from "../../../ui/table/editable-table.js";
import type { Place } from "../../../ui/table/keys.js";
import { attempt } from "../../runtime/attempt.js";
import { useSay } from "../../runtime/failure.js";
import { withPlayer } from "../table/edits.js";
import { useGameWords } from "../words.js";
import type { MatrixModel } from "./model.js";

const MOST_STRATEGIES = 20;

interface Props {
  model: MatrixModel;
  game: MatrixGame;
  /** Takes a whole matrix that is pasted. */
  onText(text: string): void;
}

/** The editable table: names in the first row and column, and the players in the corner. */
export function Payoffs({ model, game, onText }: Props) {
  const { t, pair, players } = useGameWords();
  const say = useSay();
  const [selected, select] = useState<Place>([1, 1]);
  // The cells of a pasted block are typed in before the table is drawn again.
  const latest = useRef(game);
  latest.current = game;
  const { rows, cols, A, B } = game;

  const onType = ([line, column]: Place, text: string) => {
    const now = latest.current;
    const row = line - 1;
    const col = column - 1;
    const changes = (): Partial<MatrixGame> => {
      if (row < 0 && col < 0) return { players: [...text.split(/[\\/]/), ""].slice(0, 2).map((name) => name.trim()) };
      if (row < 0 || col < 0)
        return row < 0 ? { cols: now.cols.with(col, text.trim()) } : { rows: now.rows.with(row, text.trim()) };
      const [first = "", second = ""] = games.call("readPayoffs", { text, players: 2 });
      const set = (matrix: string[][], payoff: string) =>
        matrix.map((cells, at) => (at === row ? cells.with(col, payoff) : cells));
      return { A: set(now.A, first), B: set(now.B, second) };
    };
    const { problems } = attempt(() => {
      const next = { ...now, ...changes() };
      model.edit({ ...next, kind: "matrix" }, { gesture: `${line} ${column}`, typed: text });
      latest.current = next;
    });
    return problems.map(say).join(" ") || undefined;
  };
  const onBlock = async ([line, column]: Place, block: string[][], text: string, typeIn: () => Promise<void>) => {
    const fits =
      line + block.length <= rows.length + 1 && block.every((cells) => column + cells.length <= cols.length + 1);
    const hasNames = block
      .flat()
      .some((cell) => !attempt(() => games.call("readPayoffs", { text: cell, players: 2 })).value);
    // A table with names of its own, pasted at the start, is another game. So is one that this game has no room for.
    const isWholeGame = line <= 1 && column <= 1 && hasNames && block.length > 1;
    return fits && !isWholeGame ? typeIn() : onText(text);
  };

  const row = Math.min(selected[0] || Infinity, rows.length) - 1;
  const col = Math.min(selected[1] || Infinity, cols.length) - 1;
  const onGame = (next: MatrixGame) => model.edit({ ...next, kind: "matrix" });
  const addPlayer = () => {
    const table = games.call("table", { ...game, kind: "matrix" });
    model.edit({ ...withPlayer(table, t.player(3), [1, 2].map(t.newStrategy)), kind: "table" });
  };
  const both = (change: (matrix: string[][]) => string[][]) => ({ ...game, A: change(A), B: change(B) });
  const addRow = () =>
    onGame({ ...both((matrix) => [...matrix, cols.map(() => "0")]), rows: [...rows, t.newRow(rows.length + 1)] });
  const addCol = () =>
    onGame({ ...both((matrix) => matrix.map((cells) => [...cells, "0"])), cols: [...cols, t.newCol(cols.length + 1)] });
  const removeRow = () => onGame({ ...both((matrix) => matrix.toSpliced(row, 1)), rows: rows.toSpliced(row, 1) });
  const removeCol = () =>
    onGame({ ...both((matrix) => matrix.map((cells) => cells.toSpliced(col, 1))), cols: cols.toSpliced(col, 1) });
  const table = [
    [players(game.players).join(" \\ "), ...cols],
    ...rows.map((name, row) => [name, ...cols.map((_, col) => pair([A[row]?.[col], B[row]?.[col]]))]),
  ];
  return (
    <Card title={t.payoffs} area="payoffs">
      <small>{t.payoffsHelp}</small>
      <EditableTable
        caption={t.payoffs}
        isHeadHidden
        columns={[t.name, ...cols].map((title, index) => ({ key: String(index), title, isText: index === 0 }))}
        rows={table.map((cells) => cells.map((text) => ({ text })))}
        selected={selected}
        onSelect={select}
        onType={onType}
        onBlock={onBlock}
      />
      <div class="row">
        <Button icon="plus" isOff={rows.length >= MOST_STRATEGIES} label={t.adding(t.addRow)} onClick={addRow}>
          {t.addRow}
        </Button>
        <Button icon="plus" isOff={cols.length >= MOST_STRATEGIES} label={t.adding(t.addCol)} onClick={addCol}>
          {t.addCol}
        </Button>
        <Button icon="plus" label={t.adding(t.addPlayer)} onClick={addPlayer}>
          {t.addPlayer}
        </Button>
        <Button
          icon="bin"
          look="quiet"
          isOff={rows.length < 2}
          label={t.removing(t.removeRow(rows[row] ?? ""))}
          onClick={removeRow}
        >
          {t.removeRow(rows[row] ?? "")}
        </Button>
        <Button
          icon="bin"
          look="quiet"
          isOff={cols.length < 2}
          label={t.removing(t.removeCol(cols[col] ?? ""))}
          onClick={removeCol}
        >
          {t.removeCol(cols[col] ?? "")}
        </Button>
      </div>
    </Card>
  );
}
