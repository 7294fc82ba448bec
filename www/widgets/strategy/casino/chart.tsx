import { useRef, useState } from "preact/hooks";
import type { CasinoAction, ChartRow } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Select } from "../../../ui/field.js";
import { useViewChoice } from "../../../ui/view-state.js";
import { type Analysis, isSameCell } from "./analysis.js";
import { Grid, lettersOf, type Square } from "./grid.js";
import type { CasinoModel } from "./model.js";
import { useCasinoWords } from "./words.js";

const ROWS: ChartRow[] = ["hard", "soft", "pair"];

const BRUSHES = {
  hit: ["hit"],
  stand: ["stand"],
  doubleOrHit: ["double", "hit"],
  doubleOrStand: ["double", "stand"],
  split: ["split"],
  surrender: ["surrender"],
} satisfies Record<string, CasinoAction[]>;

type Brush = keyof typeof BRUSHES;

interface Props {
  model: CasinoModel;
  analysis: Analysis;
}

function Finding({ model, analysis: { solution, check, text, problems } }: Props) {
  const { t, share } = useCasinoWords();
  if (problems.length > 0) return <p class="finding">{t.mendFirst}</p>;
  const edge = (value: number) => (value > 0 ? t.playerEdge(share(value)) : t.houseEdge(share(value)));
  const [gap] = check.gaps;
  if (check.value === undefined) {
    const close = () => model.write(`${text.trimEnd()}\n${t.otherwiseStand}\n`.trimStart());
    return (
      <div class="row head">
        <p class="finding" role="status">
          <span class="bad">{t.gaps(check.gapCells.length)}</span>
          {gap && <small>{t.gapHelp(t.situation(gap.total, gap.soft, gap.cards, t.card(gap.dealer)))}</small>}
        </p>
        <Button onClick={close}>{t.closeGaps}</Button>
      </div>
    );
  }
  const count = check.mistakes.length;
  return (
    <p class="finding" role="status">
      {edge(check.value)}
      <small class="against-best">
        {count === 0 ? t.noMistake : t.mistakesCost(count, share(Math.max(0, solution.basicValue - check.value)))}{" "}
        {t.atBest(edge(count === 0 ? solution.value : solution.basicValue), count === 0)}
      </small>
    </p>
  );
}

/** The squares of a row or a column that a quick drag has jumped over. */
function squaresBetween(squares: Square[], from: Square, to: Square): Square[] {
  if (from.row !== to.row || (from.value !== to.value && from.dealer !== to.dealer)) return [];
  const isBetween = (square: Square, key: "value" | "dealer") =>
    (square[key] - from[key]) * (square[key] - to[key]) <= 0;
  return squares.filter((square) => square.row === to.row && isBetween(square, "value") && isBetween(square, "dealer"));
}

/** The strategy as the familiar chart, which can be painted. */
export function ChartCard({ model, analysis }: Props) {
  const { t, share } = useCasinoWords();
  const { solution, check, isOld } = analysis;
  const brushes = (Object.keys(BRUSHES) as Brush[]).filter((name) => name !== "surrender" || solution.rules.surrender);
  const [shown, show] = useViewChoice("chart", ["own", "best"], "own");
  const [brush, chooseBrush] = useViewChoice<Brush>("brush", brushes, "hit");
  const [pointed, point] = useState<number>();
  const stroke = useRef<{ text: string; cells: number[] }>(undefined);
  const isOwn = shown === "own";
  const squares = solution.cells.map((cell, index) => ({
    ...cell,
    index,
    entry: (isOwn ? check : solution).chart[index] ?? [],
    isGap: isOwn && check.gapCells.includes(index),
    isWrong: isOwn && check.mistakes.some((mistake) => isSameCell(cell, mistake)),
  }));

  const extendStroke = (square: Square) => {
    if (!stroke.current) return;
    const from = squares[stroke.current.cells.at(-1) ?? square.index] ?? square;
    stroke.current.cells.push(...squaresBetween(squares, from, square).map(({ index }) => index), square.index);
    const text = analysis.painted(stroke.current.text, stroke.current.cells, BRUSHES[brush]);
    if (text.trim() !== analysis.text.trim()) model.write(text, "paint");
  };
  const startStroke = (square: Square) => {
    model.endGesture();
    stroke.current = isOwn && !isOld ? { text: analysis.text, cells: [] } : undefined;
    addEventListener("pointerup", () => (stroke.current = undefined), { once: true });
    extendStroke(square);
  };
  const tell = (square: Square) => {
    const mistake = square.isWrong && check.mistakes.find((mistake) => isSameCell(square, mistake));
    const actions = square.isGap ? [] : square.entry.map((action) => t.verbs[action]);
    const verdict = mistake ? t.betterTo(t.verbs[mistake.best], share(mistake.cost, 3)) : "";
    return `${t.cellSays(t.cell(square), actions)} ${verdict}`;
  };
  const reading = pointed === undefined ? undefined : squares[pointed];
  const tools = (
    <Select
      label={t.show}
      isLabelHidden
      value={shown}
      onChange={show}
      options={[
        ["own", t.views.own],
        ["best", t.views.best],
      ]}
    />
  );
  return (
    <Card title={t.chart} area="chart" tools={tools}>
      <div class={isOld ? "stale" : ""}>
        <Finding model={model} analysis={analysis} />
      </div>
      <fieldset class="row brushes" aria-label={t.brush}>
        {brushes.map((name) => (
          <Button
            key={name}
            isPressed={isOwn && name === brush}
            onClick={() => {
              chooseBrush(name);
              show("own");
            }}
          >
            <i class={BRUSHES[name][0]} aria-hidden="true">
              {lettersOf(BRUSHES[name], t.letters)}
            </i>
            {t.brushes[name]}
          </Button>
        ))}
      </fieldset>
      <div class={`charts ${isOld ? "stale" : ""}`}>
        {ROWS.map((row) => (
          <Grid
            key={row}
            row={row}
            squares={squares.filter((square) => square.row === row)}
            onPoint={(square) => point(square?.index)}
            onStrokeStart={startStroke}
            onStrokeMove={extendStroke}
          />
        ))}
        <p class="reading" aria-live="polite">
          {reading ? tell(reading) : <span class="muted">{isOwn ? t.paintHelp : t.bestHelp}</span>}
        </p>
      </div>
    </Card>
  );
}
