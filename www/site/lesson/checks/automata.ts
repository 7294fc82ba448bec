import { blackjack } from "../../../engine/blackjack.js";
import { boards } from "../../../engine/boards.js";
import type { Check as Coverage } from "../../../generated/types.js";
import { attempt } from "../../../widgets/runtime/attempt.js";
import type { Work as Rules } from "../../../widgets/strategy/blackjack/model.js";
import type { Work as Board } from "../../../widgets/strategy/board/model.js";
import { type Check, type Outcome, rounded, same } from "./check.js";

const nim: Check<Board> = ({ work: { game, heaps, actions, opponent } }, start) => {
  if (!same([game, heaps, opponent], [start.game, start.heaps, start.opponent])) return "strayed";
  const last = boards.call("explore", { game, heaps, actions }).positions.at(-1);
  return {
    isMet: last?.mover === undefined && (last?.value ?? 0) > 0,
    figures: [last?.state.reduce((sum, heap) => sum + heap, 0) ?? 0],
  };
};

/** `judge` is given the reader's rules, what they cover, and the rules that the lesson sets. */
function onRules(judge: (text: string, coverage: Coverage, first: string) => Outcome): Check<Rules> {
  return ({ work: { strategies, own, settings } }, start) => {
    if (!same(settings, start.settings) || own !== 0) return "strayed";
    const text = strategies[0]?.text ?? "";
    const { value } = attempt(() => blackjack.call("check", { text }));
    return value ? judge(text, value, start.strategies[0]?.text ?? "") : "broken";
  };
}

export const checks = {
  nim,
  "close-the-hole": onRules((_, { gaps, actions }, first) => {
    const before = blackjack.call("check", { text: first }).actions;
    const isKept = before.every((action, index) => !action || action === actions[index]);
    return isKept ? { isMet: gaps.length === 0, figures: [gaps.length] } : "strayed";
  }),
  "three-rules": onRules((text, { gaps }) => {
    if (gaps.length > 0) return "broken";
    const { strategy } = blackjack.call("optimum", {});
    const asSecond = -blackjack.call("match", { first: strategy, second: text }).value;
    const asFirst = blackjack.call("match", { first: text, second: strategy }).value;
    const loss = -50 * (asFirst + asSecond);
    const rules = text.split("\n").filter((line) => /^\s*[^#\s]/.test(line)).length;
    return { isMet: loss < 1 && rules <= 3, figures: [rounded(loss, 2), rules] };
  }),
};
