import type { RatingCode } from "../../../generated/types.js";
import type { Sentences } from "../../wording.js";

/** The problems and notes of match logs and ratings, by code. */
export const ratingProblems: Sentences<RatingCode> = {
  "bad-score": "A score is 1 for a win, 0.5 for a draw or 0 for a loss, not {found}.",
  "bad-points": "“{found}” is not a score. Type a number, or leave it blank for an unplayed match.",
  "bad-result": "“{found}” is not a result. Write 1-0, ½-½, 3-2, W, D, L, or the winner’s name.",
  "bad-date": "“{found}” is not a date. Write it as 2026-12-25.",
  "ambiguous-dates":
    "“{found}” may have its day or its month first, and no date of the column settles it. Choose the order (dateOrder: dayFirst or monthFirst).",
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
  "open-comment": "A comment opens here and never closes. Close its brace.",
  unplayed: "This match has no result, and is skipped ({count} in all).",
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
};
