import { balance } from "./duel/balance.js";
import { fight } from "./duel/fight.js";
import { roster } from "./duel/roster.js";
import { terms } from "./duel/terms.js";

export const duel = { ...terms, ...roster, ...balance, ...fight };
