import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import { games } from "../../../engine/games.js";
import type { TableGame, TableSurvey } from "../../../generated/types.js";
import { Card, Scroller } from "../../../ui/box.js";
import { Select } from "../../../ui/field.js";
import { STEP, useViewState } from "../../../ui/view-state.js";
import { useGameWords } from "../words.js";

/** With more matrices than this, one is shown at a time. */
const MOST_SIDE_BY_SIDE = 4;
const MOST_LISTED = 100;

interface SliceProps {
  game: TableGame;
  survey: TableSurvey;
  /** Which of the profiles of the players after the second. */
  slice: number;
  sliceCount: number;
  caption: string;
}

/** The matrix of the first two players, when the others keep to some strategies. */
function Slice({ game, survey, slice, sliceCount, caption }: SliceProps) {
  const { t, payoff, separator, players } = useGameWords();
  const [first, second] = players(game.players);
  const [rows = [], cols = [t.payoff]] = game.strategies;
  const cell = (index: number) => {
    const isBest = survey.bestReplies[index] ?? [];
    return (
      <td key={index} class={isBest.includes(false) ? "" : "nash"}>
        {game.payoffs[index]?.map((own, player) => (
          <Fragment key={player}>
            {player > 0 && separator}
            {isBest[player] ? (
              <u class={`seat-${player}`} title={t.bestReply}>
                {payoff(own)}
              </u>
            ) : (
              <span class={`seat-${player}`}>{payoff(own)}</span>
            )}
          </Fragment>
        ))}
      </td>
    );
  };
  return (
    <table class="bimatrix">
      {caption && <caption class="seat-2">{caption}</caption>}
      <thead>
        <tr>
          <td class="corner">
            {second && <span class="seat-1">{second} →</span>}
            <span class="seat-0">{first} ↓</span>
          </td>
          {cols.map((name, col) => (
            <th key={col} scope="col" class="seat-1">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((name, row) => (
          <tr key={row}>
            <th scope="row" class="seat-0">
              {name}
            </th>
            {cols.map((_, col) => cell((row * cols.length + col) * sliceCount + slice))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Best replies and pure equilibria, for any number of players. */
export function PureEquilibria({ title, game, isStale }: { title: string; game: TableGame; isStale: boolean }) {
  const { t, pair, players } = useGameWords();
  const survey = useMemo(() => games.call("tableSurvey", { ...game, kind: "table" }), [game]);
  const names = players(game.players);
  const sliceCount = game.strategies.slice(2).reduce((count, own) => count * own.length, 1);
  const [wanted, choose] = useViewState(`${STEP}slice`, (survey.equilibria[0] ?? 0) % sliceCount);
  const chosen = wanted >= 0 && wanted < sliceCount ? wanted : 0;
  const strategiesIn = (index: number) =>
    survey.profiles[index]?.map((own, player) => game.strategies[player]?.[own] ?? "") ?? [];
  const captionOf = (slice: number) =>
    strategiesIn(slice)
      .map((strategy, player) => t.ownStrategy(names[player] ?? "", strategy))
      .slice(2)
      .join(t.semicolon);
  const slices = Array.from({ length: sliceCount }, (_, slice) => slice);
  const isOneAtATime = sliceCount > MOST_SIDE_BY_SIDE;
  return (
    <Card title={title} area="equilibria" tools={isStale && <span class="badge">{t.outOfDate}</span>}>
      <div class={`stack ${isStale ? "stale" : ""}`}>
        <p class="finding" role="status">
          {t.pureFound(survey.equilibria.length)}
        </p>
        {isOneAtATime && (
          <Select
            label={t.othersPlay}
            value={String(chosen)}
            options={slices.map((slice) => [String(slice), captionOf(slice)])}
            onChange={(slice) => choose(Number(slice))}
          />
        )}
        <Scroller label={t.payoffs}>
          <div class="slices">
            {(isOneAtATime ? [chosen] : slices).map((slice) => (
              <Slice
                key={slice}
                game={game}
                survey={survey}
                slice={slice}
                sliceCount={sliceCount}
                caption={isOneAtATime ? "" : captionOf(slice)}
              />
            ))}
          </div>
        </Scroller>
        <div class="row keys">
          <span>
            <u>3</u> {t.bestReply}
          </span>
          <span>
            <i class="nash" /> {t.pureEquilibrium}
          </span>
        </div>
        {survey.equilibria.length > 0 && (
          <Scroller label={t.equilibria}>
            <table class="figures found">
              <thead>
                <tr>
                  {names.map((name, player) => (
                    <th key={player} scope="col" class={`text seat-${player}`}>
                      {name}
                    </th>
                  ))}
                  <th scope="col">{t.payoffs}</th>
                </tr>
              </thead>
              <tbody>
                {survey.equilibria.slice(0, MOST_LISTED).map((index) => (
                  <tr key={index}>
                    {strategiesIn(index).map((strategy, player) => (
                      <td key={player} class="text">
                        {strategy}
                      </td>
                    ))}
                    <td>{pair(game.payoffs[index] ?? [])}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </Scroller>
        )}
        {survey.equilibria.length > MOST_LISTED && <small>{t.firstListed(MOST_LISTED)}</small>}
      </div>
    </Card>
  );
}
