// The client of match logs and their standings.
import * as glue from "../generated/rating.js";
import { packed } from "../generated/rating-packed.js";
import type { Handle, OpenLog, RatingModule } from "../generated/types.js";
import { ResidentEngine } from "./engine.js";
import { fromArrays, toArrays } from "./match-arrays.js";
import type { PlayedMatch } from "./played-match.js";
import { refusal } from "./refusal.js";

export const rating = new ResidentEngine<RatingModule>("rating", glue, packed);

/** Opens a log of these matches, on this thread. */
export function openLog(matches: PlayedMatch[]): OpenLog {
  if (!Array.isArray(matches)) throw refusal("expected-list", { found: String(matches).slice(0, 40) }, "matches");
  rating.call("checkMatchCount", matches.length);
  return rating.call("extendLog", { matches: toArrays(matches) });
}

export const matchesOf = (log: Handle): PlayedMatch[] => fromArrays(rating.call("matches", log));

/** Gives what `use` makes of a log or of standings, and closes them. */
export function closing<T>(handle: Handle, use: (handle: Handle) => T): T {
  try {
    return use(handle);
  } finally {
    rating.call("close", handle);
  }
}
