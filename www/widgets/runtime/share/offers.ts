// The questions that suit the data of a widget.
import type { Game } from "../../../generated/types.js";

const BY_WIDGET = {
  blackjack: ["change:loss"],
  casino: ["change:houseEdge"],
  repeated: ["change:lead"],
  balance: ["change:unevenness", "number:winRate"],
  duel: ["number:winRate"],
  battle: ["change:battleWin", "number:battleWin", "number:anyFalls"],
  dice: ["number:atLeast", "number:exactly", "number:mean"],
  elo: ["number:newRating", "number:expected"],
} as const;

const ON_TABLES = ["pureEquilibria", "dominated", "change:deviators", "change:dominated"] as const;
const ON_OPEN_TREES = ["induction", "change:reaches"] as const;

/** A kind of question, with the measure of its first condition where it has one. */
export type Offer =
  | (typeof BY_WIDGET)[keyof typeof BY_WIDGET][number]
  | (typeof ON_TABLES | typeof ON_OPEN_TREES)[number]
  | "equilibria"
  | "number:value";

function offersOnGame(game: Game): readonly Offer[] {
  if (game.kind !== "tree") return game.kind === "matrix" ? ["equilibria", ...ON_TABLES] : ON_TABLES;
  const sets = game.nodes.flatMap(({ player, set }) => (set === undefined ? [] : `${player} ${set}`));
  if (new Set(sets).size === sets.length) return ON_OPEN_TREES;
  const areOpposite = ([first, second, third]: string[]) =>
    third === undefined && (first === `-${second}` || second === `-${first}` || (first === "0" && second === "0"));
  return game.nodes.every(({ payoffs }) => !payoffs || areOpposite(payoffs)) ? ["number:value"] : [];
}

/** `data` is what the widget's event `change` gives. */
export function offersFor(widget: string, data: object | undefined): readonly Offer[] {
  if (!data) return [];
  if (widget === "matrix" || widget === "tree") return offersOnGame((data as { game: Game }).game);
  return Object.hasOwn(BY_WIDGET, widget) ? BY_WIDGET[widget as keyof typeof BY_WIDGET] : [];
}
