import type { ComponentChildren } from "preact";
import type { MatrixGame, Survey } from "../../../generated/types.js";
import { Scroller } from "../../../ui/box.js";
import { useGameWords } from "../words.js";

interface Props {
  label: string;
  game: MatrixGame;
  /** Underlines best replies. */
  survey?: Survey;
  /** The look of a strategy, or what to show beside its name. */
  strategy?(seat: number, index: number): { look?: string; tag?: string };
  cell?(row: number, col: number): { look?: string; mark?: ComponentChildren };
  onPoint?(cell?: [number, number]): void;
}

/** A game's payoffs, to be read. */
export function Bimatrix({ label, game, survey, strategy, cell, onPoint }: Props) {
  const { t, payoff, separator, players } = useGameWords();
  const [first, second] = players(game.players);
  const heading = (seat: number, name: string, index: number) => {
    const { look = "", tag } = strategy?.(seat, index) ?? {};
    return (
      <th key={`name ${index}`} scope={seat ? "col" : "row"} class={`seat-${seat} ${look}`}>
        <span>{name}</span>
        {tag && <small>{tag}</small>}
      </th>
    );
  };
  const number = (seat: number, row: number, col: number) => {
    const text = payoff((seat ? game.B : game.A)[row]?.[col]);
    const isBest = survey?.cells[row]?.[col]?.[seat];
    return isBest ? (
      <u class={`seat-${seat}`} title={t.bestReply}>
        {text}
      </u>
    ) : (
      <span class={`seat-${seat}`}>{text}</span>
    );
  };
  return (
    <Scroller label={label}>
      <table class="bimatrix" onPointerLeave={() => onPoint?.()}>
        <thead>
          <tr>
            <td class="corner">
              <span class="seat-1">{second} →</span>
              <span class="seat-0">{first} ↓</span>
            </td>
            {game.cols.map((name, col) => heading(1, name, col))}
          </tr>
        </thead>
        <tbody>
          {game.rows.map((name, row) => (
            <tr key={row}>
              {heading(0, name, row)}
              {game.cols.map((_, col) => {
                const { look = "", mark } = cell?.(row, col) ?? {};
                return (
                  <td key={col} class={look} onPointerEnter={() => onPoint?.([row, col])}>
                    {number(0, row, col)}
                    {separator}
                    {number(1, row, col)}
                    {mark}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
