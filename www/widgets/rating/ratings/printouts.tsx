// What a club pins on the wall. These are drawn outside the widget, so they are given their words.
import type { Entry } from "../../../generated/types.js";
import { boardScore } from "./edits.js";
import { scoreLine } from "./matches.js";
import type { useLogWords } from "./words.js";
import type { Round } from "./work.js";

type Words = ReturnType<typeof useLogWords>["t"];

export function RoundSheet({ t, title, round }: { t: Words; title: string; round: Round }) {
  return (
    <section>
      <h1>{title}</h1>
      <table>
        <thead>
          <tr>
            <th class="number">{t.board}</th>
            <th>{t.side(1)}</th>
            <th class="middle">{t.matchTitles.result}</th>
            <th>{t.side(2)}</th>
          </tr>
        </thead>
        <tbody>
          {round.boards.map((board, index) => (
            <tr key={index}>
              <td class="number">{index + 1}</td>
              <td>{board.players[0]}</td>
              <td class="middle">{scoreLine(boardScore(board) ?? -1)}</td>
              <td>{board.players[1]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {round.bye !== undefined && <p>{t.sitsOut(round.bye)}</p>}
    </section>
  );
}

interface StandingsProps {
  t: Words;
  /** The system, and how many matches count. */
  caption: string;
  provisionalTitle: string;
  entries: Entry[];
  ratingOf(entry: Entry): string;
}

export function StandingsSheet({ t, caption, provisionalTitle, entries, ratingOf }: StandingsProps) {
  const row = (entry: Entry) => (
    <tr key={entry.name}>
      <td class="number">{entry.rank}</td>
      <td>{entry.name}</td>
      <td class="number">{ratingOf(entry)}</td>
      <td class="number">{entry.record.join("–")}</td>
    </tr>
  );
  const provisional = entries.filter(({ isProvisional }) => isProvisional);
  return (
    <section>
      <h1>{t.leaderboard}</h1>
      <p>{caption}</p>
      <table>
        <thead>
          <tr>
            <th class="number">{t.rank}</th>
            <th>{t.player}</th>
            <th class="number">{t.rating}</th>
            <th class="number">{t.record}</th>
          </tr>
        </thead>
        <tbody>
          {entries.filter(({ isProvisional }) => !isProvisional).map(row)}
          {provisional.length > 0 && (
            <tr>
              <th colSpan={4}>{provisionalTitle}</th>
            </tr>
          )}
          {provisional.map(row)}
        </tbody>
      </table>
    </section>
  );
}
