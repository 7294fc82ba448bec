import type { ComponentChildren } from "preact";
import { casino } from "../../../engine/casino.js";
import type { CasinoSolution, HouseRules } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Check, Select } from "../../../ui/field.js";
import { useIsSeen } from "../../../ui/hooks.js";
import { useAnswer } from "../../runtime/use-answer.js";
import type { CasinoModel } from "./model.js";
import { NUMBER_RULES, type NumberRule, SWITCHES } from "./rule-names.js";
import { useCasinoWords } from "./words.js";

/** The values on offer, and the two between which a rule's worth is measured. */
const NUMBERS = {
  decks: { offered: [1, 2, 3, 4, 5, 6, 7, 8], usual: 6, other: 1 },
  payout: { offered: [1, 1.2, 1.5, 2], usual: 1.5, other: 1.2 },
  maxHands: { offered: [1, 2, 3, 4], usual: 4, other: 2 },
};

/** What the player gains by a rule as it is set, against its alternative. */
type Worths = Partial<Record<keyof HouseRules, number>>;

const alternativeOf = (rule: NumberRule, rules: HouseRules): number =>
  rules[rule] === NUMBERS[rule].usual ? NUMBERS[rule].other : NUMBERS[rule].usual;

/** A switch is worth what it gives when it is on, however it is set. */
async function findWorths(
  { rules, basicValue }: CasinoSolution,
  signal: AbortSignal,
  onProgress: (known: Worths) => void,
) {
  const worths: Worths = {};
  const measure = async (rule: keyof HouseRules, alternative: number | boolean) => {
    if (signal.aborted) return;
    const value = await casino.resultHere("basicValue", { ...rules, [rule]: alternative }, signal);
    if (value !== undefined) worths[rule] = alternative === true ? value - basicValue : basicValue - value;
    onProgress({ ...worths });
  };
  for (const rule of NUMBER_RULES) await measure(rule, alternativeOf(rule, rules));
  for (const rule of SWITCHES) await measure(rule, !rules[rule]);
  return worths;
}

/** The rules of the table, with what each is worth. */
export function HouseCard({ model, solution }: { model: CasinoModel; solution: CasinoSolution }) {
  const { t, gain, format } = useCasinoWords();
  const [list, , hasBeenSeen] = useIsSeen<HTMLUListElement>();
  const rules = casino.call("houseRules", model.work.rules);
  const worths = useAnswer<Worths>(
    (signal, onProgress) => (hasBeenSeen ? findWorths(solution, signal, onProgress) : undefined),
    [solution, hasBeenSeen],
  );
  const nameOf = (rule: NumberRule, value: number) => t.values[rule](value, format.number(value));
  const item = (rule: keyof HouseRules, control: ComponentChildren, against?: string) => {
    const worth = worths.isOld ? undefined : worths.value?.[rule];
    return (
      <li key={rule}>
        {control}
        <span class="worth">
          <b>{worth === undefined ? "…" : gain(worth)}</b>
          {against && <small>{t.against(against)}</small>}
        </span>
      </li>
    );
  };
  const choice = (rule: NumberRule) => {
    const offered = [...new Set([...NUMBERS[rule].offered, rules[rule]])];
    const control = (
      <Select
        label={t.rules[rule]}
        isLabelHidden
        value={String(rules[rule])}
        options={offered.map((value) => [String(value), nameOf(rule, value)])}
        onChange={(value) => model.changeRules({ [rule]: Number(value) })}
      />
    );
    return item(rule, control, t.alternatives[rule](alternativeOf(rule, rules)));
  };
  const toggle = (rule: (typeof SWITCHES)[number]) =>
    item(
      rule,
      <Check label={t.rules[rule]} value={rules[rule]} onChange={(isOn) => model.changeRules({ [rule]: isOn })} />,
    );
  return (
    <Card title={t.house} area="house">
      <small>{t.worthUnit}</small>
      <ul class="list" ref={list}>
        {NUMBER_RULES.map(choice)}
        {SWITCHES.map(toggle)}
      </ul>
    </Card>
  );
}
