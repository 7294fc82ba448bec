// What the widget keeps, and what it asks of the engine.
import { concert, engine } from "../../api/diplomacy-engine.js";
import { toJson } from "../../api/engine.js";
import { checkFile } from "../../api/file.js";
import { oneOf } from "../../api/problems.js";
import type { Action, Entry, Glance, Model, Offer, Scenario, Stand } from "../../generated/diplomacy-types.js";

export const YEARS = 50;
export const LAST_MONTH = 12 * YEARS;
export const TABS = ["play", "design", "compare"] as const;

/** It is stored, so its shape is a promise. */
export interface Work {
  /** The example, by default. */
  scenario?: Scenario;
  /** The reader's own scenario, while another is in use. */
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

function ask<T>(
  work: Work,
  call: (glue: typeof engine.glue, scenario: string, campaign: string) => string,
  years = YEARS,
): T {
  const { seed, model, player, moves } = work;
  const campaign = toJson({ options: { seed, model, years }, player, moves });
  return engine.ask(scenarioOf(work), (glue, scenario) => call(glue, scenario, campaign));
}

export const chronicle = (work: Work, years = YEARS): Entry[] =>
  ask(work, (glue, ...inputs) => glue.chronicle(...inputs), years);

/** The world, and each country's stand toward the focus and back. */
export const glance = (work: Work, month: number): [Glance, [Stand, Stand][]] =>
  ask(work, (glue, ...inputs) => glue.glance(...inputs, month, placeOf(work, work.focus)));

export const offers = (work: Work, month: number, target: string): Offer[] =>
  ask(work, (glue, ...inputs) => glue.offers(...inputs, month, placeOf(work, work.player), placeOf(work, target)));

export async function readScenario(file: Blob): Promise<Scenario> {
  const bytes = new Uint8Array(await file.slice(0, 100_000_001).arrayBuffer());
  checkFile(bytes);
  return JSON.parse(engine.run((glue) => glue.readScenario(bytes)));
}

/** Refuses what the engine refuses. The countries that are looked at give way to others if they are gone. */
export function check(work: Work): Work {
  const scenario: Scenario | undefined =
    work.scenario && engine.ask(work.scenario, (glue, json) => glue.openScenario(json));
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

/** Other work in place of `work`, whose own scenario is set aside. */
export const replacing = (work: Work, next: Work): Work => ({ ...next, shelved: work.scenario ?? work.shelved });

/** If the country that is explained takes the focus, the two change places. */
export const focusedOn = (work: Work, focus: string): Work => ({
  ...work,
  focus,
  other: focus === work.other ? work.focus : work.other,
});
