import { useMemo } from "preact/hooks";
import { blackjack } from "../../../engine/blackjack.js";
import { Card } from "../../../ui/box.js";
import { describe, points, useBlackjack } from "./context.js";

const MOST_SHOWN = 5;

/** How far a strategy is from perfect play, and where it loses the most. */
export function Worth() {
  const { t, format, own, optimum, game } = useBlackjack();
  const [{ asFirst, asSecond }, costs] = useMemo(
    () =>
      [
        blackjack.call("exploit", { ...game, text: own.text }),
        blackjack.call("costs", { ...game, text: own.text }),
      ] as const,
    [own],
  );
  const mistakes = costs
    .map((cost, index) => ({ cost, index }))
    .filter(({ cost }) => cost > 1e-12)
    .sort((one, other) => other.cost - one.cost);
  const loss = -(asFirst + asSecond) / 2;
  const rows = [
    [t.asFirst, asFirst, optimum.value],
    [t.asSecond, asSecond, -optimum.value],
  ] as const;
  return (
    <Card title={t.worth} area="worth">
      <p class="finding">
        {loss < 1e-12 ? t.unexploitable : t.exploitable(format.number(100 * loss, loss < 1e-4 ? 6 : 2))}
        <small>{t.unit}</small>
      </p>
      <table class="figures">
        <thead>
          <tr>
            <td />
            <th scope="col">{t.againstBestReply}</th>
            <th scope="col">{t.perfectPlay}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([seat, found, best]) => (
            <tr key={seat}>
              <th scope="row" class="text">
                {seat}
              </th>
              <td>{points(format, found)}</td>
              <td>{points(format, best)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {mistakes.length > 0 && (
        <>
          <h3>{t.dearest}</h3>
          <ul class="list tight">
            {mistakes.slice(0, MOST_SHOWN).map(({ cost, index }) => (
              <li key={index}>
                <span>
                  {t.should(
                    describe(t, optimum.situations[index] ?? { me: 0, opponent: 0, opponentStood: false }),
                    t.verbs[(optimum.margins[index] ?? 0) > 0 ? "hit" : "stand"],
                  )}
                </span>
                <b>{points(format, -cost, 3)}</b>
              </li>
            ))}
          </ul>
        </>
      )}
    </Card>
  );
}
