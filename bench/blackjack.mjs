// A whole check of a strategy (gaps, value, best reply, dominance), beside a frame of 16.7 ms.
import init, { checkStrategy, compareStrategies, exploit, matchStrategies, solveBlackjack } from "duelab/strategy";
import { rounded, timed } from "./timing.mjs";

await init();
const { strategy } = solveBlackjack();
const { ms } = await timed(200, (seed) => {
  const own = `hit if me < ${10 + (seed % 9)} or me < opponent\nhit if opponent_stood and me = opponent\notherwise stand`;
  return [checkStrategy(own), matchStrategies(own, strategy), exploit(own), compareStrategies(own, strategy)];
});
console.table([{ ms: rounded(ms), frames: rounded(ms / 16.7) }]);
