// The engine's records, in words.
import { diplomacy } from "../../engine/diplomacy.js";
import { csvOf } from "../../engine/file.js";
import type { Cause, Entry, Lobby } from "../../generated/diplomacy-types.js";
import type { RawProblem } from "../../generated/types.js";
import type { Words } from "./words.js";

export interface Facts {
  month: number;
  from: string;
  to?: string;
}

export function factsOf(entry: Entry): Facts {
  if (entry.kind === "reaction") return entry;
  const { month, country, target } = entry.kind === "lobby" ? entry : entry.action;
  return { month: entry.kind === "settlement" ? entry.month : month, from: country, to: target };
}

export const isChange = (entry: Entry) => entry.kind === "reaction" && entry.before !== entry.after;

const because = ({ catalyst, action }: Pick<Cause, "catalyst" | "action">, { t, rule, deed }: Words) =>
  t.pair(rule(catalyst), deed(action));

export function tellLobby({ country, target, stance, cause }: Lobby, words: Words): [string, string] {
  return [words.t.lobby[stance](words.country(country), words.country(target)), because(cause, words)];
}

/** The news, and its reason. */
export function tell(entry: Entry, words: Words, say: (problem: RawProblem) => string): [string, string] {
  const { t, names, country, format } = words;
  const { from, to = "" } = factsOf(entry);
  const a = country(from);
  const b = country(to);
  switch (entry.kind) {
    case "deed":
      return [words.deed(entry.action), entry.attitude ? t.asIt(names.attitudes[entry.attitude]) : ""];
    case "skipped":
      return [t.skipped(words.verb(entry.action), a), say({ ...entry.problem, path: undefined })];
    case "lobby":
      return tellLobby(entry, words);
    case "settlement": {
      const [ours = "", theirs = ""] = entry.strengths.map((strength) => format.number(strength, 0));
      const outcome = entry.isWar ? t.wonWar : t.gaveWay;
      const strengths = entry.isWon ? t.strengths(ours, theirs) : t.strengths(theirs, ours);
      return [entry.isWon ? outcome(a, b) : outcome(b, a), `${words.deed(entry.action)} ${strengths}`];
    }
    case "reaction": {
      const { before, after, cause } = entry;
      if (before !== after)
        return [
          t.changed(a, b, names.desires[before], names.desires[after]),
          cause ? because(cause, words) : t.unexplained,
        ];
      const luck =
        cause &&
        t.pair(
          words.rule(cause.catalyst),
          cause.draw
            ? t.drew(format.number(cause.draw.roll, 1), names.desires[after])
            : t.reopened(format.percent(cause.chance), format.number(cause.roll, 1)),
        );
      return [t.held(a, b, names.desires[after]), luck ?? ""];
    }
  }
}

export function logCsv(entries: Entry[], words: Words, say: (problem: RawProblem) => string): string {
  const rows = entries.map((entry) => {
    const { month, from, to = "" } = factsOf(entry);
    const desires =
      entry.kind === "reaction" ? [words.names.desires[entry.before], words.names.desires[entry.after]] : ["", ""];
    const catalyst = words.rule(("cause" in entry && entry.cause?.catalyst) || "");
    return [
      month,
      words.date(month),
      words.t.kinds[entry.kind],
      words.country(from),
      words.country(to),
      ...desires,
      catalyst,
      ...tell(entry, words, say),
    ];
  });
  return csvOf(diplomacy, [words.t.logTitles, ...rows]);
}
