// What belongs to each lab, so that one can be built and tested without the others.
import { fail } from "./run.mjs";

/**
 * @typedef {object} Lab
 * @property {string[]} modules its wasm modules
 * @property {string[]} crates
 * @property {string[]} apiTests
 * @property {string[]} browserTests
 */

/** @type {Record<string, Lab>} */
const LABS = {
  duel: {
    modules: ["duel", "balance", "roster", "optimize"],
    crates: ["duel", "roster", "search"],
    apiTests: [
      "battles",
      "fights",
      "input",
      "large",
      "odds",
      "optimize",
      "patch",
      "score",
      "search",
      "sheets",
      "targets",
    ],
    browserTests: ["balance", "battles", "designer", "formulas", "patch", "sheets"],
  },
  dice: { modules: ["dice"], crates: ["formula", "expression"], apiTests: ["dice"], browserTests: ["dice"] },
  strategy: {
    modules: ["blackjack", "boards", "casino", "games", "minimax", "repeated", "solver"],
    crates: ["strategy", "expression"],
    apiTests: ["blackjack", "casino", "equilibrium", "game-files", "games"],
    browserTests: ["casino", "games", "repeated", "strategy"],
  },
  homework: { modules: ["marking"], crates: ["exercise"], apiTests: [], browserTests: ["homework", "lessons"] },
  rating: {
    modules: ["elo", "rating"],
    crates: ["rating"],
    apiTests: ["logs", "matches", "rating"],
    browserTests: ["club", "rating"],
  },
  diplomacy: {
    modules: ["diplomacy"],
    crates: ["diplomacy", "expression"],
    apiTests: ["diplomacy"],
    browserTests: ["diplomacy"],
  },
};

/** The labs that the command line names, or nothing if it names none. */
export function chosenLabs() {
  const names = process.argv.slice(2);
  if (names.length === 0) return undefined;
  return names.map(
    (name) => LABS[name] ?? fail(`There is no lab "${name}". The labs are ${Object.keys(LABS).join(", ")}.`),
  );
}
