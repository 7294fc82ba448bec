// The entry point `duelab/diplomacy`. Every name exported here is kept for ever.
import type { History, Lobby, Reaction, RunOptions, Scenario } from "../generated/diplomacy-types.js";
import { concert, engine } from "./diplomacy-engine.js";
import { toJson } from "./engine.js";
import { checkKeys, freshSeed } from "./options.js";
import { inEnglish, oneOf, type Problem } from "./problems.js";

export type { Action, Attitude, Cause, Desire, Lobby, RunOptions, Scenario } from "../generated/diplomacy-types.js";
export type { Problem } from "./problems.js";

export type Change = Reaction;

/** Loads the engine. It is safe to call twice. */
export default function init(): Promise<void> {
  return engine.load();
}

/** A fresh copy of a ready-made scenario. */
export function example(name: "concert"): Required<Scenario> {
  oneOf(["concert"], name, "example");
  return structuredClone(concert);
}

/** Plays one history. There are `notes` if some scripted actions could not be taken. */
export function run(
  scenario: Scenario,
  options?: RunOptions,
): { changes: Change[]; lobbies: Lobby[]; notes?: Problem[] } {
  checkKeys(options ?? {}, ["seed", "years", "model", "aiActs"], "options");
  const settled = toJson({ ...options, seed: options?.seed ?? freshSeed() });
  const { notes, ...history } = engine.ask<History>(scenario, (glue, json) => glue.run(json, settled));
  return notes.length > 0 ? { ...history, notes: notes.map(inEnglish) } : history;
}
