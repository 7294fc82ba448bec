import type { Catalogue } from "./runtime/tags.js";

/** Every widget, by the name of its tag without `duelab-`. Its code comes when a tag first needs it. */
export const CATALOGUE = {
  balance: () => import("./duel/balance/widget.js"),
  duel: () => import("./duel/duel/widget.js"),
  battle: () => import("./duel/battle/widget.js"),
  dice: () => import("./dice/widget.js"),
  blackjack: () => import("./strategy/blackjack/widget.js"),
  casino: () => import("./strategy/casino/widget.js"),
  tictactoe: () => import("./strategy/board/widget.js"),
  matrix: () => import("./strategy/matrix/widget.js"),
  tree: () => import("./strategy/tree/widget.js"),
  repeated: () => import("./strategy/repeated/widget.js"),
  elo: () => import("./rating/elo/widget.js"),
  ratings: () => import("./rating/ratings/widget.js"),
  population: () => import("./rating/population/widget.js"),
  ranking: () => import("./rating/ranking/widget.js"),
  diplomacy: () => import("./diplomacy/widget.js"),
} satisfies Catalogue;
