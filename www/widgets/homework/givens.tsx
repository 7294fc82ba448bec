// What an answer depends on, and the cards of its widget do not show.
import { marking } from "../../engine/marking.js";
import type { Contest, Exercise, HouseRules, Rules } from "../../generated/types.js";
import { NUMBER_RULES, SWITCHES } from "../strategy/casino/rule-names.js";
import { useCasinoWords } from "../strategy/casino/words.js";
import { dataOf } from "./questions.js";
import { useHomeworkWords } from "./words.js";

function OfFights({ rules }: { rules: Rules }) {
  const { t, format } = useHomeworkWords();
  const complete = { ...marking.call("fallbacks", null).rules, ...rules } as Required<Rules>;
  const { distance, rows, initiative, ties, armor, armorScale, timeUnit, secondsPerTurn } = complete;
  const sentences = [
    distance > 0 && t.startApart(format.number(distance)),
    !initiative && t.ties[ties],
    armor !== "flat" && t.armor[armor](format.number(armorScale)),
    timeUnit === "second" && t.turnLasts(format.number(secondsPerTurn)),
    // The first row holds the start.
    t.lastAtMost(format.number(rows - 1)),
  ];
  return <small>{sentences.filter(Boolean).join(" ")}</small>;
}

function OfCasino({ rules }: { rules: HouseRules }) {
  const { t } = useHomeworkWords();
  const { t: casino, format } = useCasinoWords();
  const numbers = NUMBER_RULES.map((rule) => casino.values[rule](rules[rule], format.number(rules[rule])));
  const switches = SWITCHES.map((rule) => t.switched(casino.rules[rule], rules[rule]));
  return <small>{[...numbers, ...switches].join(" · ")}</small>;
}

function OfContest({ contest: { payoffs, noise, rounds } }: { contest: Contest }) {
  const { t, format } = useHomeworkWords();
  const sentences = [
    t.dilemma((payoff) => format.number(payoffs[payoff])),
    rounds ? t.matchLasts(format.number(rounds)) : t.matchNeverEnds,
    noise > 0 && t.movesSlip(format.percent(100 * noise, 2)),
  ];
  return <small>{sentences.filter(Boolean).join(" ")}</small>;
}

export function Givens({ exercise }: { exercise: Exercise }) {
  const { project, rules = project?.rules } = dataOf(exercise);
  switch (exercise.widget) {
    case "balance":
    case "duel":
    case "battle":
      return <OfFights rules={rules ?? {}} />;
    case "casino":
      return <OfCasino rules={rules as HouseRules} />;
    case "repeated":
      return <OfContest contest={exercise.data as Contest} />;
    default:
      return null;
  }
}
