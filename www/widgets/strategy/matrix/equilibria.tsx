import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { EquilibriumSearch, MatrixGame, Threat } from "../../../generated/types.js";
import { Card, Scroller } from "../../../ui/box.js";
import { Button, Icon } from "../../../ui/button.js";
import { useLocale } from "../../../ui/locale.js";
import { STEP, useViewState } from "../../../ui/view-state.js";
import { Failure } from "../../runtime/failure.js";
import type { ViewAnswer } from "../../runtime/use-answer.js";
import { useGameWords } from "../words.js";
import { useSurvey } from "./analyses.js";
import { Bimatrix } from "./bimatrix.js";

const PAGE = 100;

interface Props {
  title: string;
  game: MatrixGame;
  search: ViewAnswer<EquilibriumSearch>;
  isStale: boolean;
  /** The pure equilibria that rest on an empty threat. */
  threatCells?: [number, number][];
  /** For each of the first equilibria of the search, the empty threat on which it rests. */
  threats?: (Threat | null)[];
  children?: ComponentChildren;
  onPoint?(cell?: [number, number]): void;
}

export function Equilibria({
  title,
  game,
  search: { value, isOld, isDone, problems, stop },
  isStale,
  threatCells = [],
  threats = [],
  children,
  onPoint,
}: Props) {
  const { t, mix, pair, players } = useGameWords();
  const { format } = useLocale();
  const survey = useSurvey(game);
  const [chosen, choose] = useViewState(`${STEP}equilibrium`, -1);
  const [shown, show] = useState(PAGE);
  const isLarge = game.rows.length + game.cols.length > 16;
  // For the instant that a small game takes, the last answer stays in place if it has the same shape.
  const fits =
    value?.equilibria[0]?.row.length === game.rows.length && value.equilibria[0].col.length === game.cols.length;
  const {
    equilibria = [],
    payoffs = [],
    vertices = 0,
    isComplete = false,
  } = (!isOld || (fits && !isLarge) ? value : undefined) ?? {};
  const current = value?.equilibria[chosen] && !isOld ? chosen : undefined;
  const selected = equilibria[current ?? -1];
  const cellOf = ({ row, col }: (typeof equilibria)[number]): [number, number] => [row.indexOf("1"), col.indexOf("1")];
  const isThreat = (row: number, col: number) => threatCells.some((cell) => cell[0] === row && cell[1] === col);
  const threatCount = threats.filter(Boolean).length;
  const pure = equilibria.filter((equilibrium) => !cellOf(equilibrium).includes(-1)).length;
  const pick = (index?: number) => {
    choose(index ?? -1);
    const cell = equilibria[index ?? -1] && cellOf(equilibria[index ?? -1] as (typeof equilibria)[number]);
    onPoint?.(cell?.includes(-1) ? undefined : cell);
  };
  const cell = (row: number, col: number) => {
    const [isBestRow, isBestCol, isPareto] = survey.cells[row]?.[col] ?? [];
    const isPlayed = selected && selected.row[row] !== "0" && selected.col[col] !== "0";
    return {
      look: `${isBestRow && isBestCol ? "nash" : ""} ${isThreat(row, col) ? "threat" : ""} ${isPlayed ? "played" : ""}`,
      mark: isPareto && (
        <span class="pareto" title={t.pareto}>
          ◆
        </span>
      ),
    };
  };
  const strategy = (seat: number, index: number) => ({
    tag: selected ? (seat ? selected.col : selected.row)[index] : "\u00a0",
  });
  return (
    <Card title={title} area="equilibria" tools={isStale && <span class="badge">{t.outOfDate}</span>}>
      <div class={`stack ${isStale ? "stale" : ""}`}>
        {problems.length > 0 ? (
          <Failure of={problems} />
        ) : (
          <div class="row head">
            <p class="finding" role="status">
              {isComplete
                ? t.found(equilibria.length, pure, format.number(equilibria.length))
                : isDone
                  ? t.stopped(equilibria.length)
                  : t.searching}
              {threatCount > 0 && <small>{t.threats(threatCount)}</small>}
            </p>
            {!isDone && isLarge && <Button onClick={stop}>{t.stop}</Button>}
          </div>
        )}
        {!isDone && isLarge && <small>{t.progress(format.number(vertices), equilibria.length)}</small>}
        <Bimatrix label={t.payoffs} game={game} survey={survey} strategy={strategy} cell={cell} onPoint={onPoint} />
        <div class="row keys">
          <span>
            <u>3</u> {t.bestReply}
          </span>
          <span>
            <i class="nash" /> {t.pureEquilibrium}
          </span>
          {threatCells.length > 0 && (
            <span>
              <i class="nash threat" /> {t.emptyThreat}
            </span>
          )}
          <span>
            <span class="pareto">◆</span> {t.pareto}
          </span>
        </div>
        <Scroller label={t.equilibria}>
          <table class="figures found" onPointerLeave={() => pick()}>
            <thead>
              <tr>
                <td />
                {players(game.players).map((name, seat) => (
                  <th key={seat} scope="col" class={`text seat-${seat}`}>
                    {name}
                  </th>
                ))}
                <th scope="col">{t.payoffs}</th>
              </tr>
            </thead>
            <tbody>
              {equilibria.slice(0, shown).map((equilibrium, index) => (
                <tr key={index} aria-current={index === current} onPointerEnter={() => pick(index)}>
                  <th scope="row">
                    <button
                      type="button"
                      aria-label={t.showEquilibrium(index + 1)}
                      onFocus={() => pick(index)}
                      onBlur={() => pick()}
                    >
                      {index + 1}
                    </button>
                  </th>
                  {[mix(equilibrium.row, game.rows), mix(equilibrium.col, game.cols)].map((played, seat) => (
                    <td key={seat} class="text">
                      {played}
                      {threats[index]?.player === seat && (
                        <small class="warn">
                          <Icon name="warning" /> {t.threatOf(threats[index].action)}
                        </small>
                      )}
                    </td>
                  ))}
                  <td>{pair(payoffs[index] ?? [])}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
        {equilibria.length > shown && (
          <div>
            <Button onClick={() => show(shown + 5 * PAGE)}>{t.showMore}</Button>
          </div>
        )}
        {children}
      </div>
    </Card>
  );
}
