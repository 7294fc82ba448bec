// The entry point `duelab/diplomacy`. Every name exported here is kept for ever.
import { concert, diplomacy } from "../engine/diplomacy.js";
import { checkKeys, oneOf } from "../engine/refusal.js";
import type { Lobby, Reaction, RunOptions, Scenario } from "../generated/diplomacy-types.js";
import { diplomacyProblems } from "../locales/en/diplomacy/problems.js";
import { English, type Problem } from "./problems.js";

export type { Action, Attitude, Cause, Desire, Lobby, RunOptions, Scenario } from "../generated/diplomacy-types.js";
export type { Problem } from "./problems.js";

export type Change = Reaction;

const english = new English(diplomacyProblems);

/** Loads the engine. It is safe to call twice. */
export default function init(): Promise<void> {
  return english.answerLater(() => diplomacy.load());
}

/** A fresh copy of a ready-made scenario. */
export function example(name: "concert"): Required<Scenario> {
  english.answer(() => oneOf(["concert"], name, "example"));
  return structuredClone(concert);
}

/** Plays one history. There are `notes` if some scripted actions could not be taken. */
export function run(
  scenario: Scenario,
  options?: RunOptions,
): { changes: Change[]; lobbies: Lobby[]; notes?: Problem[] } {
  const { notes, ...history } = english.answer(() => {
    checkKeys(options ?? {}, ["seed", "years", "model", "aiActs"], "options");
    const seed = options?.seed ?? diplomacy.call("freshSeed", null);
    return diplomacy.call("run", { scenario, options: { ...options, seed } });
  });
  return notes.length > 0 ? { ...history, notes: english.problems(notes) } : history;
}
