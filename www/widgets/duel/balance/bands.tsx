// The settings of the goal `targets`.
import { useMemo } from "preact/hooks";
import type { Class, Goal, Interval, Measure, PairGoal } from "../../../generated/types.js";
import { Button } from "../../../ui/button.js";
import { Check, NumberField, Select } from "../../../ui/field.js";
import { useDuel } from "../model/context.js";
import { editGoal, goalOf, replaced } from "../model/edits.js";
import { BANDS, FIELD_MEASURES } from "../model/phrases.js";
import { patched, tidy } from "../model/stats.js";

type Banded = (typeof BANDS)[number];

const EVEN: Record<Banded, Interval> = {
  winRate: [45, 55],
  hpEdge: [-0.1, 0.1],
  trade: [0.8, 1.25],
  duration: [8, 25],
};
const EVEN_AGAINST_FIELD: Record<Banded, Interval> = {
  ...EVEN,
  winRate: [47, 53],
  hpEdge: [-0.05, 0.05],
  trade: [0.9, 1.1],
};
const COUNTER: Record<Banded, Interval> = { ...EVEN, winRate: [65, 80], hpEdge: [0.2, 0.5], trade: [1.5, 2.5] };

function Band({
  measure,
  subject,
  band,
  onChange,
}: {
  measure: Measure;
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

interface BandListProps<M extends Measure> {
  measures: readonly M[];
  bands: Partial<Record<Measure, Interval>>;
  /** What a band starts as. */
  usual: Record<M, Interval>;
  labels: Partial<Record<M, string>>;
  onChange(measure: M, band?: Interval, gesture?: string): void;
}

export function BandList<M extends Measure>({ measures, bands, usual, labels, onChange }: BandListProps<M>) {
  const { project } = useDuel();
  const hasCosts = project.classes.some(({ cost }) => cost !== undefined);
  return (
    <div class="bands">
      {measures
        .filter((measure) => measure !== "trade" || hasCosts || bands.trade)
        .map((measure) => ({ measure, band: bands[measure] }))
        .map(({ measure, band }) => (
          <div key={measure} class="row setting">
            <Check
              label={labels[measure] ?? ""}
              value={band !== undefined}
              onChange={(isOn) => onChange(measure, isOn ? usual[measure] : undefined)}
            />
            {band && (
              <Band
                measure={measure}
                subject={labels[measure] ?? ""}
                band={band}
                onChange={(typed) => onChange(measure, typed, measure)}
              />
            )}
          </div>
        ))}
    </div>
  );
}

/** The bands of every pair. */
export function Bands() {
  const { model, project, t } = useDuel();
  const set = (measure: Banded, band?: Interval, gesture?: string) =>
    model.edit(editGoal(project, { [measure]: band }), gesture);
  return <BandList measures={BANDS} bands={goalOf(project)} usual={EVEN} labels={t.metrics} onChange={set} />;
}

/** The bands of each class's mean against all the others. */
export function FieldBands() {
  const { model, project, t } = useDuel();
  const { field = {} } = goalOf(project);
  const set = (measure: Banded, band?: Interval, gesture?: string) =>
    model.edit(editGoal(project, { field: patched(field, { [measure]: band }) }), gesture && `field ${gesture}`);
  return (
    <BandList
      measures={FIELD_MEASURES}
      bands={field}
      usual={EVEN_AGAINST_FIELD}
      labels={t.fieldMetrics}
      onChange={set}
    />
  );
}

const keyOf = ({ a, b }: PairGoal) => JSON.stringify([a, b].sort());

/** Each pair in which one class has a bonus against the other, once. */
function pairsWithBonus(classes: Class[]): PairGoal[] {
  const pairs = classes.flatMap(({ name: a, bonus = {} }) =>
    classes
      .filter(({ tags = [] }) => tags.some((tag) => (bonus[tag] ?? 0) > 0))
      .map(({ name: b }) => ({ a, b, ignore: true })),
  );
  const seen = new Set<string>();
  return pairs.filter((pair) => !seen.has(keyOf(pair)) && seen.add(keyOf(pair)));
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
  const taken = new Set(pairs.map(keyOf));
  const isFree = (pair: PairGoal) => pair.a !== pair.b && !taken.has(keyOf(pair));
  const hasBands = BANDS.some((measure) => goal[measure]);
  // Only a band on every pair makes a fault of a bonus.
  const bonuses = useMemo(() => (hasBands ? pairsWithBonus(project.classes) : []), [project.classes, hasBands]);
  const meant = bonuses.filter(isFree);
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
