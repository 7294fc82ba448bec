// Each class against all the others, from the odds of one pair at a time.
import { odds } from "duelab/duel";

export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

export function fieldByOdds(classes, rules) {
  return classes.map((own) => {
    const all = classes.filter((other) => other !== own).map((other) => odds(own, other, rules));
    const winRate = mean(all.map(({ win, loss }) => 50 + 50 * (win - loss)));
    return { name: own.name, winRate, hpEdge: mean(all.map(({ hpEdge }) => hpEdge)) };
  });
}
