// The client of match logs and their standings.
import * as glue from "../generated/rating.js";
import { packed } from "../generated/rating-packed.js";
import type { Handle, OpenLog, RatingModule } from "../generated/types.js";
import { ResidentEngine } from "./engine.js";
import { BATCH_SIZE, BatchWriter, fromArrays } from "./match-arrays.js";
import type { Match } from "./played-match.js";
import { refusal } from "./refusal.js";

export const rating = new ResidentEngine<RatingModule>("rating", glue, packed);

/** Opens a log of these matches, on this thread. */
export function openLog(matches: Match[]): OpenLog {
  if (!Array.isArray(matches)) throw refusal("expected-list", { found: String(matches).slice(0, 40) }, "matches");
  const writer = new BatchWriter();
  return closing(rating.call("startLog", matches.length), (draft) => {
    for (let first = 0; first < matches.length; first += BATCH_SIZE) {
      rating.call("addMatches", { draft, matches: writer.write(matches.slice(first, first + BATCH_SIZE)) });
    }
    return rating.call("finishLog", draft);
  });
}

export function matchesOf({ log, summary }: OpenLog): Match[] {
  const matches = new Array<Match>(summary.matches);
  let names: string[] | undefined;
  for (let first = 0; first < matches.length; first += BATCH_SIZE) {
    const batch = rating.call("matches", { log, first, count: BATCH_SIZE });
    names ??= batch.names;
    let index = first;
    for (const match of fromArrays(batch, names)) matches[index++] = match;
  }
  return matches;
}

/** Gives what `use` makes of a log or of standings, and closes them. */
export function closing<T>(handle: Handle, use: (handle: Handle) => T): T {
  try {
    return use(handle);
  } finally {
    rating.call("close", handle);
  }
}
