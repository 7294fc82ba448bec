import { useEffect, useState } from "preact/hooks";
import { blackjack } from "../../../engine/blackjack.js";
import { Card, Scroller } from "../../../ui/box.js";
import { points, type Strategy, useBlackjack } from "./context.js";

/** Every playable strategy against every other, in both seats. */
export function League() {
  const { t, format, strategies, own, game } = useBlackjack();
  const [table, setTable] = useState<{ players: Strategy[]; payoffs: number[][] }>({ players: [], payoffs: [] });
  const playable = strategies.filter(({ isPlayable }) => isPlayable);
  const isCurrent =
    playable.length === table.players.length && playable.every((strategy, index) => strategy === table.players[index]);
  useEffect(() => {
    // A whole class's table waits for a pause in the typing.
    const timer = isCurrent
      ? undefined
      : setTimeout(
          () =>
            setTable({
              players: playable,
              payoffs: blackjack.call("league", { ...game, texts: playable.map(({ text }) => text) }),
            }),
          playable.length > 8 ? 300 : 0,
        );
    return () => clearTimeout(timer);
  });
  const mean = (row: number[]) => row.reduce((sum, payoff) => sum + payoff, 0) / Math.max(1, row.length - 1);
  const ranked = table.players
    .map((player, index) => ({ player, index, mean: mean(table.payoffs[index] ?? []) }))
    .sort((one, other) => other.mean - one.mean);
  const left = strategies.filter(({ isPlayable }) => !isPlayable).map(({ name }) => name);
  return (
    <Card title={t.league} area="league">
      <small>
        {t.leagueHelp} {left.length > 0 && t.leftOut(left.join(", "))}
      </small>
      <Scroller label={t.league}>
        <table class={`figures ${isCurrent || playable.length <= 8 ? "" : "stale"}`}>
          <thead>
            <tr>
              <th scope="col" class="text">
                {t.strategy}
              </th>
              <th scope="col">{t.mean}</th>
              {ranked.map(({ index }, rank) => (
                <th key={index} scope="col">
                  {t.againstRank(rank + 1)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ranked.map(({ player, index, mean }, rank) => (
              <tr key={index} aria-current={player === own}>
                <th scope="row" class="text">
                  {rank + 1}. {player.name}
                </th>
                <td>
                  <b>{points(format, mean, 1)}</b>
                </td>
                {ranked.map((other) => {
                  const payoff = table.payoffs[index]?.[other.index] ?? 0;
                  return (
                    <td
                      key={other.index}
                      class={payoff < 0 ? "behind" : "ahead"}
                      style={{ "--lean": `${Math.round(100 * Math.sqrt(Math.abs(payoff)))}%` }}
                    >
                      {other.index === index ? "" : points(format, payoff, 1)}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </Card>
  );
}
