// The entry point `duelab/widgets`. It defines the tags, and does nothing on a server.
import { defineTags } from "../widgets/tags.js";

const SCRIPTS: Record<string, () => Promise<unknown>> = {
  duel: () => import("../widgets/duel/lab.js"),
  automata: () => import("../widgets/strategy/automata.js"),
  games: () => import("../widgets/strategy/games.js"),
  rating: () => import("../widgets/rating/lab.js"),
  diplomacy: () => import("../widgets/diplomacy/lab.js"),
  minimax: () => import("../widgets/parts/minimax.js"),
  roster: () => import("../widgets/parts/roster.js"),
  workbook: () => import("../widgets/parts/workbook.js"),
  share: () => import("../widgets/parts/share.js"),
};

if (typeof customElements !== "undefined") defineTags(async (name) => void (await SCRIPTS[name]?.()));
