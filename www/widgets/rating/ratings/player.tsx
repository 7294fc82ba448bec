import { useMemo } from "preact/hooks";
import type { Duel, PlayerCard as Player } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Chart } from "../../../ui/chart/chart.js";
import { useViewState } from "../../../ui/view-state.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { NameField } from "./name-field.js";
import { digitsOf, type Results } from "./results.js";
import { useLogWords } from "./words.js";

interface Props {
  results: Results;
  isStale: boolean;
}

/** One player, by default the leader. */
export function PlayerCard({ name, ...props }: Props & { name: string }) {
  const { results } = props;
  const find = (name = "") => results.ask("player", { name });
  const { value } = useAnswer(
    async () => (await find(name)) ?? (await find(results.firstPage.entries[0]?.name)),
    [results, name],
    0,
  );
  return value && <Details {...props} player={value} />;
}

/** Its history, its odds against anyone, and its fairest opponents. */
function Details({ results, isStale, player: { entry, history, fairest } }: Props & { player: Player }) {
  const { t, format, whole } = useLogWords();
  const { options } = results;
  const [typed, setTyped] = useViewState("opponent", "");
  const series = useMemo(() => [{ name: entry.name, colour: "var(--accent)", values: history.ratings }], [history]);
  const { value: asked } = useAnswer(() => results.ask("duel", { name: entry.name, other: typed }), [entry, typed], 0);
  const write = (value: number) => format.number(value, digitsOf(results));
  const row = ({ name, expected, record, isSamePool }: Duel, isAsked = false) => (
    <tr key={name} aria-current={isAsked}>
      <th scope="row" class="text">
        {name}
      </th>
      <td>{isSamePool ? format.percent(100 * expected, 0) : t.otherPool}</td>
      <td class="muted">{record.join("–")}</td>
    </tr>
  );
  const standing = () => {
    const { name, rank, rating, isProvisional, lastDate = "" } = entry;
    if (rank === undefined) return t.isIdle(name, write(rating), lastDate);
    if (isProvisional) return t.isProvisional(name, write(rating));
    if (results.rating.established === 1) return t.aloneEstablished(name, write(rating));
    return t.stands(name, whole(rank), whole(results.rating.established), write(rating));
  };
  const other = asked && asked.name !== entry.name ? asked : undefined;
  return (
    <Card title={t.player} area="player">
      <div class={`stack ${isStale ? "stale" : ""}`}>
        <p class="finding">
          {standing()}
          <small>
            {options.skill} {t.chooseAnother}
          </small>
        </p>
        {history.games.length < 2 ? (
          entry.deviation !== undefined && (
            <p class="story">
              {t.errorBar(write(entry.rating - 2 * entry.deviation), write(entry.rating + 2 * entry.deviation))}
            </p>
          )
        ) : (
          <Chart
            title={t.ratingByGame}
            kind="lines"
            xs={history.games}
            series={series}
            x={{ title: t.games, write: whole, isWhole: true }}
            y={{ title: t.rating, write }}
          />
        )}
        <div class="scroller">
          <table class="figures">
            <thead>
              <tr>
                <th scope="col" class="text">
                  {t.fairest}
                </th>
                <th scope="col">{t.expectedScore}</th>
                <th scope="col" class="record">
                  {t.record}
                </th>
              </tr>
            </thead>
            <tbody>
              {fairest.map((duel) => row(duel, duel.name === other?.name))}
              {other && !fairest.some(({ name }) => name === other.name) && row(other, true)}
            </tbody>
          </table>
        </div>
        <NameField label={t.headToHead} results={results} value={typed} onChange={setTyped} />
      </div>
    </Card>
  );
}
