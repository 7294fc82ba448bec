// What the keeper of a log does to it. Each gives the work after the change.
import { type Match, sidesOf } from "../../../engine/played-match.js";
import type { Attendance, MatchOrigin, Pairings } from "../../../generated/types.js";
import { addedKey, addedTo, type Board, type Club, type Work } from "./work.js";

export const EVERYONE: Attendance = { isEveryone: true, exceptions: [], newcomers: [] };

const boardsOf = ({ club }: Work): Board[] => club?.round?.boards ?? [];

const roundResults = (work: Work): Match[] => boardsOf(work).flatMap(({ result }) => result ?? []);

/** The matches that count after the file's. Those of the round in progress come last. */
export const allAdded = (work: Work): Match[] => [...addedTo(work), ...roundResults(work)];

export const withClub = (work: Work, changes: Club): Work => ({ ...work, club: { ...work.club, ...changes } });

const withAdded = (work: Work, matches: Match[]): Work => ({
  ...work,
  added: { ...work.added, [addedKey(work)]: matches },
});

export const withMatches = (work: Work, matches: Match[]): Work => withAdded(work, [...addedTo(work), ...matches]);

export function withBoardResult(work: Work, index: number, result: Match | undefined): Work {
  const boards = boardsOf(work).map((board, own) => (own === index ? { ...board, result } : board));
  return withClub(work, { round: { ...work.club?.round, boards } });
}

export const isSameName = (one: string, other: string): boolean =>
  one.trim().localeCompare(other.trim(), undefined, { sensitivity: "accent" }) === 0;

function isOnBoard(match: Match, { players }: Board): boolean {
  const names = sidesOf(match).flat();
  return (
    match.score !== undefined &&
    names.length === 2 &&
    players.every((player) => names.some((name) => isSameName(name, player)))
  );
}

/** What the first player of a board scored, whichever side the result names first. */
export function boardScore({ players: [first], result }: Board): number | undefined {
  if (result?.score === undefined) return undefined;
  return isSameName([result.a].flat().join(), first) ? result.score : 1 - result.score;
}

/** A result of two players who are still to meet in the round is that of their board. */
export function withResult(work: Work, match: Match): Work {
  const board = boardsOf(work).findIndex((board) => !board.result && isOnBoard(match, board));
  return board < 0 ? withMatches(work, [match]) : withBoardResult(work, board, match);
}

/** Without a `match`, the one at `origin` is removed. */
export function withCorrection(work: Work, origin: MatchOrigin, match: Match | undefined): Work {
  if (origin.from === "file") {
    const others = (work.corrections ?? []).filter(({ number }) => number !== origin.number);
    return { ...work, corrections: [...others, { number: origin.number, match }] };
  }
  const added = addedTo(work);
  if (origin.index < added.length) return withAdded(work, added.toSpliced(origin.index, 1, ...(match ? [match] : [])));
  const corrected = allAdded(work)[origin.index];
  const cleared = withBoardResult(
    work,
    boardsOf(work).findIndex(({ result }) => result === corrected),
    undefined,
  );
  return match ? withResult(cleared, match) : cleared;
}

export function withRound(work: Work, { pairs, bye }: Pairings, keepsPools: boolean): Work {
  return withClub(work, { keepsPools, round: { boards: pairs.map((players) => ({ players })), bye } });
}

/** Its results join the others. A round without any was not played, and its bye does not count. */
export function withRoundOver(work: Work): Work {
  const { byes = [], roundsOver = 0, round } = work.club ?? {};
  const results = roundResults(work);
  if (results.length === 0) return withClub(work, { round: undefined });
  const newByes = round?.bye === undefined ? byes : [...byes, round.bye];
  return withClub(withMatches(work, results), { round: undefined, byes: newByes, roundsOver: roundsOver + 1 });
}

export const isHere = ({ isEveryone, exceptions }: Attendance, name: string): boolean =>
  isEveryone !== exceptions.some((other) => isSameName(other, name));

export function withPresence(attendance: Attendance, name: string, isPresent: boolean): Attendance {
  const others = attendance.exceptions.filter((other) => !isSameName(other, name));
  return { ...attendance, exceptions: isPresent === attendance.isEveryone ? others : [...others, name] };
}

export function withNewcomer(attendance: Attendance, name: string): Attendance {
  const others = attendance.newcomers.filter((other) => !isSameName(other, name));
  return withPresence({ ...attendance, newcomers: [...others, name] }, name, true);
}
