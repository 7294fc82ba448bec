import type { engine } from "../../../api/diplomacy-engine.js";
import concert from "../../../api/examples/concert.json";
import type { Entry, Glance, Offer, Scenario, Stand } from "../../../generated/diplomacy-types.js";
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

/** An exercise in which the reader only makes moves. */
function played(judge: (inside: Inside<Work>, work: Work) => Outcome): Check<Work> {
  return (inside, start) => {
    const work = inside.store.history.present;
    const isKept =
      !work.scenario && same([work.seed, work.model, work.player], [start.seed, start.model, start.player]);
    return isKept
      ? judge(inside, { ...work, moves: work.moves.filter(({ month }) => month <= work.month) })
      : "strayed";
  };
}

const calm = played((inside, { month, moves }) => {
  const [, stands] = ask<[Glance, Stand[][]]>(inside, (glue, ...inputs) =>
    glue.glance(...inputs, month, placeOf("Mexico")),
  );
  const { attitudes = [], band = 0, score = 0 } = stands[placeOf("United States")]?.[0] ?? {};
  const isHostile = ["belligerent", "domineering", "antagonistic"].includes(attitudes[band] ?? "");
  return { isMet: moves.length > 0 && !isHostile, figures: [rounded(score, 1)] };
});

const befriend = played((inside, { player, month, moves }) => {
  const isReason = (entry: Entry) => {
    if (entry.kind !== "reaction" || entry.month > month || entry.from !== "Russia") return false;
    const { direction, action } = entry.cause ?? {};
    return direction === "friendlier" && action?.country === player && action.target !== "Russia";
  };
  return {
    isMet: ask<Entry[]>(inside, (glue, ...inputs) => glue.chronicle(...inputs)).some(isReason),
    figures: [moves.length],
  };
});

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

export const diplomacyChecks = { "calm-them": calm, "win-them-over": befriend, "gentler-britain": tamer };
