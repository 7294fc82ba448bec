import { useMemo, useState } from "preact/hooks";
import type { Duel, Entry, History, Page } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Chart } from "../../../ui/chart/chart.js";
import { useRatingWords } from "../words.js";
import type { Results } from "./club.js";
import { digitsOf, query } from "./leaderboard.js";
import { NameField } from "./name-field.js";

type Player = [Entry, History, Duel[]];

/** One player: its history, its odds against anyone, and its fairest opponents. */
export function PlayerCard({ results, isStale, name = "" }: { results: Results; isStale: boolean; name?: string }) {
  const { t, format, whole } = useRatingWords();
  const { ladder, work } = results;
  const [typed, setTyped] = useState("");
  const [entry, history, fairest] = useMemo(() => {
    const find = (name = "") => query<Player | null>(() => ladder.player(name));
    return find(name) ?? (find(query<Page>(() => ladder.page("", 0, 1)).entries[0]?.name) as Player);
  }, [results, name]);
  const series = useMemo(() => [{ name: entry.name, colour: "var(--accent)", values: history.ratings }], [history]);
  const asked = useMemo(() => query<Duel | null>(() => ladder.duel(entry.name, typed)), [entry, typed]);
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
  const other = asked && asked.name !== entry.name ? asked : undefined;
  return (
    <Card title={t.player} area="player">
      <div class={`stack ${isStale ? "stale" : ""}`}>
        <p class="finding">
          {t.stands(entry.name, whole(entry.rank), whole(results.rating[0]), write(entry.rating))}
          <small>
            {work.options.skill} {t.chooseAnother}
          </small>
        </p>
        {work.options.system === "bradley-terry" || history.games.length < 2 ? (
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
                <th scope="col">{t.record}</th>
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
