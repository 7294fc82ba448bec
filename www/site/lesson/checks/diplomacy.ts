import { concert } from "../../../engine/diplomacy.js";
import type { Entry } from "../../../generated/diplomacy-types.js";
import { chronicle, lookAt, offers, placeOf, scenarioOf, type Work } from "../../../widgets/diplomacy/work.js";
import { type Check, type Outcome, rounded, same } from "./check.js";

/** An exercise in which the reader only makes moves. `judge` is given those made so far. */
function played(judge: (work: Work, moves: Work["moves"]) => Outcome): Check<Work> {
  return ({ work }, start) => {
    const isKept =
      !work.scenario && same([work.seed, work.model, work.player], [start.seed, start.model, start.player]);
    const moves = work.moves.filter(({ month }) => month <= work.month);
    return isKept ? judge(work, moves) : "strayed";
  };
}

const calm = played((work, moves) => {
  const bothWays = lookAt(work, work.month, "Mexico").attitudes[placeOf(work, "United States")];
  const { attitudes = [], band = 0, score = 0 } = bothWays?.toward ?? {};
  const isHostile = ["belligerent", "domineering", "antagonistic"].includes(attitudes[band] ?? "");
  return { isMet: moves.length > 0 && !isHostile, figures: [rounded(score, 1)] };
});

const befriend = played((work, moves) => {
  const { player, month } = work;
  const isReason = (entry: Entry) => {
    if (entry.kind !== "reaction" || entry.month > month || entry.from !== "Russia") return false;
    const { direction, action } = entry.cause ?? {};
    return direction === "friendlier" && action?.country === player && action.target !== "Russia";
  };
  return {
    isMet: chronicle(work).some(isReason),
    figures: [moves.length],
  };
});

const tamer: Check<Work> = ({ work }) => {
  const { countries, rules } = scenarioOf(work);
  if (!same([countries, rules.catalysts], [concert.countries, concert.rules.catalysts])) return "strayed";
  const prospect = offers(work, 0, "Britain", "Ashanti")
    .find(({ action }) => action.action === "bankrupt")
    ?.prospects.find(({ from }) => from === "Britain");
  const chance = prospect?.turns.reduce((sum, [, chance]) => sum + chance, 0) ?? 0;
  return { isMet: chance >= 20 && chance <= 30, figures: [rounded(chance, 1)] };
};

export const checks = { "calm-them": calm, "win-them-over": befriend, "gentler-britain": tamer };
