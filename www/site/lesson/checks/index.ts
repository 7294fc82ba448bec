import type { Check } from "./check.js";

/** A widget's checks use its engine, so they come with it. */
const CHECKS: Record<string, () => Promise<{ checks: Record<string, unknown> }>> = {
  "duelab-balance": () => import("./duel.js"),
  "duelab-duel": () => import("./duel.js"),
  "duelab-blackjack": () => import("./automata.js"),
  "duelab-tictactoe": () => import("./automata.js"),
  "duelab-matrix": () => import("./games.js"),
  "duelab-tree": () => import("./games.js"),
  "duelab-elo": () => import("./rating.js"),
  "duelab-ratings": () => import("./rating.js"),
  "duelab-diplomacy": () => import("./diplomacy.js"),
};

/** The check of an exercise on the widget in `host`. Links hold the names of exercises. */
export async function loadCheck(host: Element, name: string): Promise<Check | undefined> {
  const module = await CHECKS[host.localName]?.();
  return module?.checks[name] as Check | undefined;
}
