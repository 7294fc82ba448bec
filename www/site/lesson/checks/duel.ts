import { duel } from "../../../engine/duel.js";
import type { Class, Evaluation, Odds, Project } from "../../../generated/types.js";
import type { DuelModel } from "../../../widgets/duel/model/model.js";
import type { Saved } from "../../../widgets/duel/model/stored.js";
import { type Check, type Outcome, rounded, same } from "./check.js";

interface Facts {
  project: Project;
  evaluation: Evaluation;
  /** The odds of the first two classes, with some changes to the first. */
  odds(changes?: Partial<Class>): Odds;
}

/** `isFree` says which numbers of which class the reader may change. */
function exercise(
  isFree: (place: number, stat: string) => boolean,
  judge: (facts: Facts) => Outcome,
): Check<Saved, DuelModel> {
  const fixed = ({ rules, goal, leads, classes }: Project) => ({
    rules,
    goal,
    leads,
    classes: classes.map((unit, place) =>
      Object.fromEntries(Object.entries(unit).filter(([stat]) => stat !== "name" && !isFree(place, stat))),
    ),
  });
  return ({ project, evaluated, problems }, start) => {
    const [a, b] = project.classes;
    if (problems.length > 0 || !a || !b) return "broken";
    if (!same(fixed(project), fixed(start.work.project))) return "strayed";
    const odds = (changes = {}) => duel.call("odds", { a: { ...a, ...changes }, b, rules: project.rules });
    return evaluated?.project === project ? judge({ project, evaluation: evaluated.evaluation, odds }) : undefined;
  };
}

export const checks = {
  "fall-together": exercise(
    (place, stat) => place === 0 && stat === "hp",
    ({ odds, evaluation }) => ({
      isMet: odds().doubleKo === 1,
      figures: [rounded(evaluation.pairs[0]?.score ?? 0, 2)],
    }),
  ),
  "worst-duel": exercise(
    (place) => place === 2,
    ({ evaluation: { objective } }) => ({ isMet: objective >= 100, figures: [Math.floor(objective)] }),
  ),
  "big-barbarian": exercise(
    () => true,
    ({ project, evaluation: { objective, violations } }) => ({
      isMet: project.classes[3]?.hp === 200 && violations.length === 0 && objective >= 1500,
      figures: [Math.floor(objective), violations.length, project.classes[3]?.hp ?? 0],
    }),
  ),
  breakpoint: exercise(
    (place, stat) => place === 0 && stat === "damage",
    ({ project, odds }) => {
      const damage = project.classes[0]?.damage ?? 0;
      const isMet = odds().winRate > 60 && odds({ damage: Math.max(0, damage - 1) }).winRate <= 60;
      return { isMet, figures: [rounded(odds().winRate, 1), damage] };
    },
  ),
  "fine-tuning": exercise(
    (place, stat) => place === 0 && stat === "hitChance",
    ({ odds }) => ({ isMet: Math.abs(odds().winRate - 50) <= 1, figures: [rounded(odds().winRate, 1)] }),
  ),
  counters: exercise(
    (_, stat) => stat === "bonus",
    ({ evaluation: { pairs } }) => {
      const [first = 0, last = 0, second = 0] = pairs.map((pair) => pair.winRate);
      const cycle = [first, second, 100 - last];
      return { isMet: cycle.every((rate) => rate >= 70), figures: cycle.map((rate) => rounded(rate, 1)) };
    },
  ),
};
