import type { engine } from "../../../api/duel-engine.js";
import type { Class, Evaluation, Odds, Project } from "../../../generated/types.js";
import type { Desk } from "../../../widgets/duel/desk/desk.js";
import type { Saved } from "../../../widgets/duel/desk/work.js";
import { type Check, engineOf, type Outcome, rounded, same } from "./check.js";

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
): Check<Saved, Desk> {
  const fixed = ({ rules, goal, leads, classes }: Project) => ({
    rules,
    goal,
    leads,
    classes: classes.map((unit, place) =>
      Object.fromEntries(Object.entries(unit).filter(([stat]) => stat !== "name" && !isFree(place, stat))),
    ),
  });
  return (inside, start) => {
    const { project, judged, problems } = inside.store;
    if (problems.length > 0) return "broken";
    if (!same(fixed(project), fixed(start.work.project))) return "strayed";
    const [a, b] = project.classes;
    const odds = (changes = {}) =>
      engineOf<typeof engine>(inside).ask<Odds>({ a: { ...a, ...changes }, b, rules: project.rules }, (glue, json) =>
        glue.odds(json),
      );
    return judged?.project === project ? judge({ project, evaluation: judged.evaluation, odds }) : undefined;
  };
}

const winRate = ({ win, loss }: Odds) => 50 + 50 * (win - loss);

export const duelChecks = {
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
      const isMet = winRate(odds()) > 60 && winRate(odds({ damage: Math.max(0, damage - 1) })) <= 60;
      return { isMet, figures: [rounded(winRate(odds()), 1), damage] };
    },
  ),
  "fine-tuning": exercise(
    (place, stat) => place === 0 && stat === "hitChance",
    ({ odds }) => ({ isMet: Math.abs(winRate(odds()) - 50) <= 1, figures: [rounded(winRate(odds()), 1)] }),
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
