import type { Action, Entry, Lobby } from "../../../generated/diplomacy-types.js";
import { Scroller } from "../../../ui/box.js";
import { useSay } from "../../runtime/failure.js";
import { type Facts, factsOf, isChange, tell, tellLobby } from "../tell.js";
import type { Words } from "../words.js";
import type { Work } from "../work.js";
import { toneOf } from "./tone.js";

const MOST_NEWS = 60;

/** Whether it is one of the moves, or an answer to one. */
function isOfMove(entry: Entry, moves: Action[]): boolean {
  const action = entry.kind === "deed" ? entry.action : entry.kind === "reaction" ? entry.cause?.action : undefined;
  return moves.some(
    (move) => move.month === action?.month && move.country === action.country && move.action === action.action,
  );
}

/** What the reader's own country would want is no news. A desire that is kept is news only in answer to a move. */
export function isNews(
  entry: Entry,
  { player, moves }: Work,
  isAbout: (...names: (string | undefined)[]) => boolean,
): boolean {
  if (entry.kind === "reaction" && entry.from === player) return false;
  const { from, to } = factsOf(entry);
  return isOfMove(entry, moves) || (isAbout(from, to) && (entry.kind !== "reaction" || isChange(entry)));
}

/** The latest months first and, in each, what matters most. */
export function latest(entries: Entry[], month: number): Entry[] {
  const rank = (entry: Entry) => (isChange(entry) ? 0 : entry.kind === "reaction" ? 2 : 1);
  const past = entries.filter((entry) => factsOf(entry).month <= month);
  return past
    .sort((one, other) => factsOf(other).month - factsOf(one).month || rank(one) - rank(other))
    .slice(0, MOST_NEWS);
}

export function News({ news, words, onOpen }: { news: Entry[]; words: Words; onOpen(facts: Facts): void }) {
  const say = useSay();
  if (news.length === 0) return <p class="muted">{words.t.noNews}</p>;
  return (
    <Scroller label={words.t.news}>
      <ul class="feed">
        {news.map((entry, index) => {
          const facts = factsOf(entry);
          const [text, reason] = tell(entry, words, say);
          const mark = entry.kind === "reaction" && isChange(entry) ? { borderLeftColor: toneOf(entry.after) } : {};
          return (
            <li key={index}>
              <button type="button" class={isChange(entry) ? "change" : ""} style={mark} onClick={() => onOpen(facts)}>
                <small>{words.date(facts.month)}</small>
                <span>
                  {text} <small>{reason}</small>
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </Scroller>
  );
}

export function Lobbies({ lobbies, words }: { lobbies: Lobby[]; words: Words }) {
  const { t, format } = words;
  if (lobbies.length === 0) return null;
  return (
    <ul class="halves banded">
      {lobbies.map((lobby, index) => {
        const [title, reason] = tellLobby(lobby, words);
        return (
          <li key={index} style={{ borderLeftColor: toneOf(lobby.stance === "pro" ? "protect" : "conquer") }}>
            <h3>{title}</h3>
            <small>{`${words.date(lobby.month)} · ${reason}`}</small>
            {lobby.cause.wills.map(({ group, clout, terms }) => (
              <p key={group}>
                <span>{`${words.rule(group)}, ${t.clout(format.percent(clout))}`}</span>
                <small>{words.terms(terms)}</small>
              </p>
            ))}
          </li>
        );
      })}
    </ul>
  );
}
