import type { engine } from "../../../api/diplomacy-engine.js";
import concert from "../../../api/examples/concert.json";
import type { Glance, Offer, Scenario, Stand } from "../../../generated/diplomacy-types.js";
import type { Work } from "../../../widgets/diplomacy/work.js";
import type { Inside } from "../../../widgets/registry.js";
import { type Check, engineOf, type Outcome, rounded, same } from "./check.js";

const placeOf = (country: string) => concert.countries.findIndex(({ name }) => name === country);

function ask<T>(
  inside: Inside<Work>,
  call: (glue: typeof engine.glue, scenario: string, campaign: string) => string,
): T {
  const { scenario = concert, seed, model, player, moves } = inside.store.history.present;
  const campaign = JSON.stringify({ options: { seed, model }, player, moves });
  return engineOf<typeof engine>(inside).ask(scenario, (glue, json) => call(glue, json, campaign));
}

/** `judge` is given the stand of `country` toward the reader's, in the month that is shown. */
function played(country: string, judge: (stand: Stand, work: Work, start: Work) => Outcome): Check<Work> {
  return (inside, start) => {
    const work = inside.store.history.present;
    if (work.scenario || !same([work.seed, work.model, work.player], [start.seed, start.model, start.player]))
      return "strayed";
    const [, stands] = ask<[Glance, Stand[][]]>(inside, (glue, ...inputs) =>
      glue.glance(...inputs, work.month, placeOf(work.player)),
    );
    const stand = stands[placeOf(country)]?.[0];
    return stand && judge(stand, work, start);
  };
}

const tamer: Check<Work> = (inside) => {
  const { countries, rules } = inside.store.history.present.scenario ?? (concert as Scenario);
  if (!same([countries, rules.catalysts], [concert.countries, concert.rules.catalysts])) return "strayed";
  const offers = ask<Offer[]>(inside, (glue, ...inputs) =>
    glue.offers(...inputs, 0, placeOf("Ashanti"), placeOf("Britain")),
  );
  const prospect = offers
    .find(({ action }) => action.action === "bankrupt")
    ?.prospects.find(({ from }) => from === "Britain");
  const chance = prospect?.turns.reduce((sum, [, chance]) => sum + chance, 0) ?? 0;
  return { isMet: chance >= 20 && chance <= 30, figures: [rounded(chance, 1)] };
};

export const diplomacyChecks = {
  "calm-them": played("United States", ({ attitudes, band, score }, work, start) => ({
    isMet:
      work.month > start.month &&
      work.moves.some(({ month }) => month <= work.month) &&
      !["belligerent", "domineering", "antagonistic"].includes(attitudes[band] ?? ""),
    figures: [rounded(score, 1)],
  })),
  "win-them-over": played("Russia", ({ desire, origin }, { moves, month, player }) => ({
    isMet:
      ["reconcile", "befriend", "protect"].includes(desire) &&
      origin?.cause?.action.country === player &&
      moves.every(({ target }) => target !== "Russia"),
    figures: [moves.filter((move) => move.month <= month).length],
  })),
  "gentler-britain": tamer,
};
