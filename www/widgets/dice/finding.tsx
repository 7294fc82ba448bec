import { middleOf } from "./bins.js";
import type { Compared } from "./model.js";
import { useDiceWords } from "./words.js";

const LONGEST_NAME = 28;
/** What is left between two such tails happens at least nine times in ten. */
const TAIL = 0.05;

/** Whether it is a condition, whose results are 0 and 1. */
const isYesOrNo = ({ odds: { values } }: Compared): boolean =>
  values.length === 2 && values[0] === 0 && values[1] === 1;

/** What the charts show, in one sentence. */
export function Finding({ compared }: { compared: Compared[] }) {
  const { t, format } = useDiceWords();
  const write = (value: number) => format.number(value, 2);
  const nameOf = ({ text, index }: Compared) => (text.length > LONGEST_NAME ? t.expression(index + 1) : text);
  const [best, next] = [...compared].sort((one, other) => other.odds.mean - one.odds.mean);
  const sentence = () => {
    if (!best) return t.typeSomething;
    const mean = write(best.odds.mean);
    if (next && write(next.odds.mean) === mean) return t.sameMean(nameOf(best), nameOf(next), mean);
    if (next) return t.highestMean(nameOf(best), mean, nameOf(next), write(next.odds.mean));
    if (best.odds.values.length === 1) return t.always(nameOf(best), mean);
    if (isYesOrNo(best)) return t.holds(nameOf(best), format.percent(100 * best.odds.mean, 2));
    const { low, high } = middleOf(best.odds, TAIL);
    return t.usually(nameOf(best), mean, write(low), write(high));
  };
  return <p class="finding">{sentence()}</p>;
}
