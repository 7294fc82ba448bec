// What the widget keeps, and what it asks of the engine.
import { concert, diplomacy } from "../../engine/diplomacy.js";
import { oneOf } from "../../engine/refusal.js";
import type { Action, Entry, Look, Model, NameKind, Offer, Scenario } from "../../generated/diplomacy-types.js";
import { readBytes } from "../runtime/files.js";

export const YEARS = 50;
export const LAST_MONTH = 12 * YEARS;
export const TABS = ["play", "design", "compare"] as const;

/** It is stored, so its shape is a promise. */
export interface Work {
  /** The example, by default. */
  scenario?: Scenario;
  /** From the first release: the reader's own scenario, while another was in use. */
  shelved?: Scenario;
  story?: string;
  seed: number;
  model: Model;
  player: string;
  moves: Action[];
  month: number;
  /** The map shows the attitudes toward `focus`, or its own if `isOutward`. That of `other` is explained. */
  focus: string;
  other: string;
  isOutward?: boolean;
  tab: (typeof TABS)[number];
}

export const scenarioOf = (work: Pick<Work, "scenario">): Scenario => work.scenario ?? concert;

export const placeOf = (work: Work, country: string): number =>
  scenarioOf(work).countries.findIndex(({ name }) => name === country);

/** What a history depends on. */
export const inputsOf = (work: Work): unknown[] => [work.scenario, work.seed, work.model, work.player, work.moves];

function historyOf(work: Work, years = YEARS) {
  const { seed, model, player, moves } = work;
  return { scenario: scenarioOf(work), campaign: { options: { seed, model, years }, player, moves } };
}

export const chronicle = (work: Work, years = YEARS): Entry[] => diplomacy.call("chronicle", historyOf(work, years));

/** The world, and each country's attitude toward the focus and back. */
export const lookAt = (work: Work, month: number, focus = work.focus): Look =>
  diplomacy.call("look", { ...historyOf(work), month, focus });

export const offers = (work: Work, month: number, target: string, actor = work.player): Offer[] =>
  diplomacy.call("offers", { ...historyOf(work), month, actor, target });

export const readScenario = async (file: Blob): Promise<Scenario> =>
  diplomacy.call("readScenario", await readBytes(diplomacy, file));

/** Follows a new name wherever the old one is mentioned. */
export function renamed(work: Work, kind: NameKind, old: string, name: string): Work {
  const edited = diplomacy.call("rename", { scenario: scenarioOf(work), moves: work.moves, kind, old, new: name });
  const follow = (country: string) => (kind === "country" && country === old ? name : country);
  return { ...work, ...edited, player: follow(work.player), focus: follow(work.focus), other: follow(work.other) };
}

export function withoutCountry(work: Work, country: string): Work {
  return { ...work, ...diplomacy.call("removeCountry", { scenario: scenarioOf(work), moves: work.moves, country }) };
}

/** Refuses what the engine refuses. The countries that are looked at give way to others if they are gone. */
export function check(work: Work): Work {
  const scenario = work.scenario && diplomacy.call("openScenario", work.scenario);
  const names = scenarioOf({ scenario }).countries.map(({ name }) => name);
  const known = (name: string, taken?: string) =>
    [name, ...names].find((it) => names.includes(it) && it !== taken) ?? "";
  const focus = known(work.focus);
  const { shelved, story, seed, model, moves, isOutward } = work;
  const month = Math.max(0, Math.min(Math.round(work.month) || 0, LAST_MONTH));
  const checked = {
    scenario,
    shelved,
    story,
    seed,
    model,
    player: known(work.player),
    moves,
    month,
    focus,
    other: known(work.other, focus),
    isOutward,
    tab: oneOf(TABS, work.tab, "view"),
  };
  chronicle(checked, 0);
  return checked;
}
