// The settings of the goal `targets`.
import type { Goal, Interval, PairGoal } from "../../../generated/types.js";
import { Button } from "../../../ui/button.js";
import { Check, NumberField, Select } from "../../../ui/field.js";
import { useDuel } from "../model/context.js";
import { editGoal, goalOf, replaced } from "../model/edits.js";
import { tidy } from "../model/stats.js";

export const BANDS = ["winRate", "hpEdge", "trade", "duration"] as const;

type Banded = (typeof BANDS)[number];

const EVEN: Record<Banded, Interval> = {
  winRate: [45, 55],
  hpEdge: [-0.1, 0.1],
  trade: [0.8, 1.25],
  duration: [8, 25],
};
const COUNTER: Record<Banded, Interval> = { ...EVEN, winRate: [65, 80], hpEdge: [0.2, 0.5], trade: [1.5, 2.5] };

function Band({
  measure,
  subject,
  band,
  onChange,
}: {
  measure: Banded;
  subject: string;
  band: Interval;
  onChange(band: Interval): void;
}) {
  const { t, isInSeconds } = useDuel();
  const scale = measure === "hpEdge" ? 100 : 1;
  const field = (end: 0 | 1) => (
    <NumberField
      label={`${subject}, ${t.ends[end ? "max" : "min"]}`}
      isLabelHidden
      value={tidy(band[end] * scale)}
      onChange={(value) => onChange(band.with(end, tidy(value / scale)) as Interval)}
    />
  );
  return (
    <span class="row band">
      {field(0)}
      <small>{t.to}</small>
      {field(1)}
      <small class="unit">
        {measure === "duration" ? (isInSeconds ? "s" : t.turnsUnit) : measure === "trade" ? "×" : "%"}
      </small>
    </span>
  );
}

export function Bands() {
  const { model, project, t } = useDuel();
  const goal = goalOf(project);
  const hasCosts = project.classes.some(({ cost }) => cost !== undefined);
  return (
    <div class="bands">
      {BANDS.filter((measure) => measure !== "trade" || hasCosts || goal.trade).map((measure) => {
        const set = (band?: Interval, gesture?: string) => model.edit(editGoal(project, { [measure]: band }), gesture);
        return (
          <div key={measure} class="row setting">
            <Check
              label={t.metrics[measure]}
              value={goal[measure] !== undefined}
              onChange={(isOn) => set(isOn ? EVEN[measure] : undefined)}
            />
            {goal[measure] && (
              <Band
                measure={measure}
                subject={t.metrics[measure]}
                band={goal[measure]}
                onChange={(band) => set(band, measure)}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}

export function Counters() {
  const { model, project, t, name } = useDuel();
  const goal: Goal = goalOf(project);
  const pairs = goal.pairs ?? [];
  const names = project.classes.map((unit) => unit.name);
  const options = names.map((option) => [option, name(option)] as const);
  const set = (next: PairGoal[], gesture?: string) => model.edit(editGoal(project, { pairs: next }), gesture);
  const aimed = ({ a, b }: PairGoal, kind: Banded | "ignore"): PairGoal =>
    kind === "ignore" ? { a, b, ignore: true } : { a, b, [kind]: COUNTER[kind] };
  const isFree = ({ a, b }: PairGoal, taken = pairs) =>
    a !== b && !taken.some((pair) => [pair.a, pair.b].includes(a) && [pair.a, pair.b].includes(b));
  const bonuses = project.classes.flatMap(({ name: a, bonus = {} }) =>
    project.classes
      .filter(({ tags = [] }) => Object.entries(bonus).some(([tag, extra]) => extra > 0 && tags.includes(tag)))
      .map(({ name: b }) => ({ a, b, ignore: true })),
  );
  const meant = bonuses.filter((pair, index) => isFree(pair) && isFree(pair, bonuses.slice(0, index)));
  const add = () => {
    const [a = "", b = ""] = model.pair.map((index) => names[index]);
    const all = [{ a, b }, ...names.flatMap((a) => names.map((b) => ({ a, b })))];
    const free = all.find((pair) => isFree(pair));
    if (free) set([...pairs, aimed(free, BANDS.find((measure) => goal[measure]) ?? "winRate")]);
  };
  return (
    <>
      <small>{t.countersHelp}</small>
      {pairs.map((pair, index) => {
        const edit = (next: PairGoal, gesture?: string) => set(replaced(pairs, index, next), gesture);
        const measures = BANDS.filter((measure) => pair[measure] && !pair.ignore);
        const subject = t.against(name(pair.a), name(pair.b));
        return (
          <fieldset key={index} class="row item" aria-label={subject}>
            <Select
              label={t.firstClass}
              isLabelHidden
              value={pair.a}
              options={options}
              onChange={(a) => edit({ ...pair, a })}
            />
            <small>{t.versus}</small>
            <Select
              label={t.secondClass}
              isLabelHidden
              value={pair.b}
              options={options}
              onChange={(b) => edit({ ...pair, b })}
            />
            <Select<Banded | "ignore">
              label={t.target}
              isLabelHidden
              value={measures[0] ?? "ignore"}
              onChange={(kind) => edit(aimed(pair, kind))}
              options={[...BANDS.map((measure) => [measure, t.metrics[measure]] as const), ["ignore", t.ignored]]}
            />
            {measures.map((measure) => (
              <Band
                key={measure}
                measure={measure}
                subject={`${subject}, ${t.metrics[measure]}`}
                band={pair[measure] ?? EVEN[measure]}
                onChange={(band) => edit({ ...pair, [measure]: band }, `pair ${index}`)}
              />
            ))}
            <Button look="quiet" icon="bin" label={t.remove(subject)} onClick={() => set(replaced(pairs, index))} />
          </fieldset>
        );
      })}
      <div class="row">
        <Button icon="plus" onClick={add}>
          {t.addCounter}
        </Button>
        {meant.length > 0 && <Button onClick={() => set([...pairs, ...meant])}>{t.ignoreBonuses(meant.length)}</Button>}
      </div>
    </>
  );
}
