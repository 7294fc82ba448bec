import { useRef, useState } from "preact/hooks";
import type { CasinoAction, ChartCell, ChartEntry, ChartRow } from "../../../generated/types.js";
import { focusAt, type Place, placeOf, stepFrom } from "../../../ui/table/keys.js";
import { useCasinoWords } from "./words.js";

/** A cell of the chart, as it is shown. */
export interface Square extends ChartCell {
  /** Its position in the chart. */
  index: number;
  entry: ChartEntry;
  isGap: boolean;
  isWrong: boolean;
}

interface Props {
  row: ChartRow;
  squares: Square[];
  onPoint(square?: Square): void;
  onStrokeStart(square: Square): void;
  onStrokeMove(square: Square): void;
}

/** The first action, and what is done where that is not allowed, unless it is a hit. */
export function lettersOf([first, next]: ChartEntry, letters: Record<CasinoAction, string>): string {
  if (!first) return "?";
  const hasFallback = (first === "double" || first === "surrender") && next && next !== "hit";
  return letters[first] + (hasFallback ? letters[next].toLowerCase() : "");
}

/** The hard totals, the soft totals or the pairs. */
export function Grid({ row, squares, onPoint, onStrokeStart, onStrokeMove }: Props) {
  const { t } = useCasinoWords();
  const table = useRef<HTMLTableElement>(null);
  const values = [...new Set(squares.map(({ value }) => value))];
  const dealers = [...new Set(squares.map(({ dealer }) => dealer))];
  const [stop, setStop] = useState<Place>([values[0] ?? 0, dealers[0] ?? 0]);
  const squareOf = (event: Event) => {
    const [value, dealer] = placeOf(event.target) ?? [];
    return squares.find((square) => square.value === value && square.dealer === dealer);
  };
  const startAt = (event: Event) => {
    const square = squareOf(event);
    if (square) onStrokeStart(square);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const from = placeOf(event.target);
    const isPress = event.key === " " || event.key === "Enter";
    const to = from && stepFrom(from, event);
    if (!isPress && !to) return;
    event.preventDefault();
    if (isPress) startAt(event);
    else if (to) focusAt(table.current, to);
  };
  const onPointerOver = (event: PointerEvent) => {
    const square = squareOf(event);
    onPoint(square);
    if (square && event.pointerType === "mouse" && event.buttons === 1) onStrokeMove(square);
  };
  const cell = ({ value, dealer, entry, isGap, isWrong }: Square) => (
    <td
      key={dealer}
      class={`${isGap ? "gap" : (entry[0] ?? "gap")} ${isWrong ? "wrong" : ""}`}
      data-place={`${value} ${dealer}`}
      tabIndex={stop[0] === value && stop[1] === dealer ? 0 : -1}
    >
      {isGap ? "?" : lettersOf(entry, t.letters)}
      {isWrong && <span class="unseen">{t.isWrong}</span>}
    </td>
  );
  return (
    <table
      ref={table}
      class={`plays of-${row}`}
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: its cells take the arrow keys and a press
      role="grid"
      onKeyDown={onKeyDown}
      onFocusIn={(event) => {
        setStop(placeOf(event.target) ?? stop);
        onPoint(squareOf(event));
      }}
      onPointerDown={(event) => event.pointerType === "mouse" && event.button === 0 && startAt(event)}
      onPointerUp={(event) => event.pointerType !== "mouse" && startAt(event)}
      onPointerOver={onPointerOver}
    >
      <caption>
        {t.rows[row]} <small>{t.againstDealer}</small>
      </caption>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{t.yourHand}</span>
          </th>
          {dealers.map((dealer) => (
            <th key={dealer} scope="col">
              {t.card(dealer)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {values.map((value) => (
          <tr key={value}>
            <th scope="row">{t.line[row](value)}</th>
            {squares.filter((square) => square.value === value).map(cell)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
