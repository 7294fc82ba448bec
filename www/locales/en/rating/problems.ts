import type { RatingCode } from "../../../generated/types.js";
import type { Sentences } from "../../wording.js";

/** The problems and notes of match logs and ratings, by code. */
export const ratingProblems: Sentences<RatingCode> = {
  "bad-score": "A score is 1 for a win, 0.5 for a draw or 0 for a loss, not {found}.",
  "bad-points": "“{found}” is not a score. Type a number, or leave it blank for an unplayed match.",
  "bad-result": "“{found}” is not a result. Write 1-0, ½-½, 3-2, W, D, L, or the winner’s name.",
  "bad-date": "“{found}” is not a date. Write it as 2026-12-25.",
  "ambiguous-dates":
    "“{found}” may have its day or its month first, and no date of the column settles it. Choose the order.",
  "mixed-dates": "“{found}” has its day and month in the other order from another date of the column. Use one order.",
  "no-player": "A side has no name.",
  "plays-twice": "“{found}” is in this match twice: nobody can play against themselves.",
  "team-size": "A side has from 1 to {max} players.",
  "log-too-large": "A log has at most {matches} matches and {players} players. Split it.",
  "no-matches": "No match was found. Give a row of titles, such as Home, Away, Score, then a row for each match.",
  "no-layout":
    "The titles “{found}” don’t give two sides and a result. Use such titles as Home, Away, Score; or Player 1, Player 2, Result; or Winner, Loser.",
  "shifted-row":
    "“{found}” is beyond the last title, so this row’s cells may have shifted. Put quotation marks around a name that holds the separator.",
  "open-comment": "A comment opens here and never closes, so the rest of its game is ignored ({count} in all).",
  unplayed: "This match was not played, and is skipped: it has no result, or is a bye or a forfeit ({count} in all).",
  undated: "This match has no date, and counts after the one before it ({count} in all).",
  "newest-first": "The log runs newest first, so it is read from the end.",
  "merged-names":
    "Names that differ only by case or spacing are one player, such as “{found}” and “{known}” ({count} in all).",
  "unknown-skill": "No match has the skill “{found}”. The skills are: {known}.",
  "period-needs-dates": "A rating period in days needs dates, and the log has none.",
  "no-finite-fit":
    "Without a prior, “{found}” has no finite rating: some players never lost to the others, or never beat them. Use a prior above 0.",
  "bad-teams": "Give 2 to {max} teams, each with a player and a rank.",
  "listed-twice": "“{found}” is listed twice.",
  "too-many-games": "A simulation has at most {max} games. Reduce the players or the rounds.",
  "thing-count": "List from 2 to {max} things; there are {found}.",
  "bad-answer": "An answer names two of the things, and a score.",
  "rank-count": "Give one rank for each side: there are {count} sides and {found} ranks.",
  "bad-rank": "“{found}” is not a place. Type a number, or DNF for somebody who did not finish.",
  "bad-tag": "The tag “{found}” is not a name and a value in quotation marks, and is ignored ({count} in all).",
  "side-count": "A game has from 2 to {max} sides, and this one has {found}.",
  "odd-rows": "Some matches could not be read, and are left out ({count} in all).",
  contradiction:
    "The cells of this match disagree on who won ({count} in all). Between two sides, two columns of points count first, then a named winner or a result, then a single score cell. Otherwise the named winner counts first.",
  "non-starter": "A player has no score or place here, and is left out of the game ({count} in all).",
  "no-titles": "This row is read as a match, not as titles.",
  "two-teams":
    "The numbered players are read as two teams: the first half against the second. If each plays alone, give each a score or a place, or name the winner.",
  "unread-columns": "These columns are not read: {titles}.",
  "unknown-role":
    "“{found}” is not a meaning for a column. Use a title such as Player 1, Player 2, Points 1, Rank 1, Class 1, Result, Score, Winner, Loser, Game, Date or Skill.",
  "no-such-title": "The log has no column “{found}”. Its columns are {known}.",
  "rough-date": "“{found}” is only part of a date. The match is put in order by it, and has no date ({count} in all).",
  "unread-date": "“{found}” is not a date, so this match counts after the one before it ({count} in all).",
  "date-in-other-order":
    "“{found}” has its day and month in the other order from the rest, and is read in the only way it can be ({count} in all).",
  "date-order-overruled":
    "“{found}” shows that the dates are not in the order that was chosen, so they are read in the other.",
  "ordered-within-day": "Within a day, the matches are put in order by their time, round or number.",
  "too-many-to-add": "A file that is added has at most {max} matches. Join the two files and import the whole.",
  "glicko-bounded":
    "These results are so far from what Glicko-2 expected that its ratings would run away, so its steps were bounded ({count} in all). Shorter periods suit such games better.",
  "not-converged":
    "The fit has not converged, so the ratings and their error bars are rough. The players are linked by too few close games; a larger prior would steady them.",
  "sampled-error-bars":
    "The pool is too large for exact error bars. They are estimated, most of them to about {percent}%.",
  "class-count":
    "Classes are rated from matches that give the class of both sides, with 2 to {max} classes; there are {found}.",
  "without-classes": "Matches that do not give the class of both sides are left out ({count} in all).",
  "few-switch": "Few players ever change class, so this log can hardly tell a strong class from strong players.",
};
