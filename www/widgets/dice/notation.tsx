import { Disclosure } from "../../ui/box.js";
import { useDiceWords } from "./words.js";

const SAMPLES = {
  sum: ["2d6 + 3", "d%", "4dF"],
  keep: ["4d6kh3", "2d20kl1"],
  drop: ["4d6dl1", "4d6dh1"],
  explode: ["2d6!"],
  reroll: ["2d6ro<=2", "4d8rr1"],
  count: ["10d6cs>=4"],
  rolledCount: ["(1d4)d6"],
  compare: ["d20 + 5 >= 16"],
  choose: ["d20 >= 11 ? 2d6 : 0"],
  name: ["x = d6; x * x"],
  functions: ["max(1, floor(d8 / 2))"],
  chance: ["chance(25)"],
  range: ["uniform(8, 12)", "vary(76, 20)"],
};

export type Topic = keyof typeof SAMPLES;

/** A reminder of what can be written. */
export function Notation() {
  const { t } = useDiceWords();
  return (
    <Disclosure title={t.notation} gist="4d6kh3, 2d6!, 10d6cs>=4…">
      <dl class="notation">
        {(Object.keys(SAMPLES) as Topic[]).map((topic) => (
          <div key={topic}>
            <dt>
              {SAMPLES[topic].map((sample) => (
                <code key={sample}>{sample}</code>
              ))}
            </dt>
            <dd>{t.topics[topic]}</dd>
          </div>
        ))}
      </dl>
    </Disclosure>
  );
}
