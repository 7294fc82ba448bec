import type { Evaluation, Project } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Icon } from "../../../ui/button.js";
import { Select } from "../../../ui/field.js";
import { useDuel } from "../model/context.js";
import { goalOf } from "../model/edits.js";
import { Inexact, largestError } from "../model/inexact.js";
import { fieldMeasureOf, figureOf, type Metric } from "../model/phrases.js";
import { Matrix } from "./matrix.js";

/** Only a battle has a chance that someone falls. */
export type PairMetric = Exclude<Metric, "anyFalls">;

/** The figures that make sense for a project, the goal's own first. */
export function metricsOf(project: Project): [PairMetric, ...PairMetric[]] {
  const goal = goalOf(project);
  const hasCosts = project.classes.every(({ cost }) => cost !== undefined);
  const all = (["winRate", "hpEdge", "trade", "duration"] as const).filter((metric) => hasCosts || metric !== "trade");
  const first = goal.kind === "score" ? "score" : (all.find((metric) => goal[metric]) ?? fieldMeasureOf(goal));
  return [first, ...all.filter((metric) => metric !== first)];
}

function Finding({ project, evaluation }: { project: Project; evaluation: Evaluation }) {
  const { t, name, figureBeside, progress } = useDuel();
  const { met, violations, pairs } = evaluation;
  const leads = violations.filter(({ kind }) => kind === "lead").length;
  const isScore = goalOf(project).kind === "score";
  const standing = progress(goalOf(project), evaluation);
  const faults = [
    leads > 0 && t.leadsMissing(leads),
    violations.length > leads && t.outOfBounds(violations.length - leads),
  ];
  const metric = metricsOf(project).find((metric) => metric !== "duration") ?? "winRate";
  const { field } = goalOf(project);
  const missed = field ? pairs : pairs.filter(({ misses }) => misses.some(({ measure }) => measure === metric));
  const sides = missed.map((pair) => {
    const isForB = figureOf(pair, metric, true) > figureOf(pair, metric);
    return { pair, isForB, value: figureOf(pair, metric, isForB) };
  });
  const worst = sides.reduce((worst, side) => (!worst || side.value > worst.value ? side : worst), sides[0]);
  const [a, b] = worst ? [name(worst.pair.a), name(worst.pair.b)][worst.isForB ? "reverse" : "slice"]() : [];
  const sentence = metric === "winRate" || metric === "hpEdge" || metric === "trade" ? t.lopsided[metric] : undefined;
  const lopsided =
    worst && a && b && sentence?.(a, b, figureBeside(metric, worst.value, worst.pair.misses, 0, worst.isForB));
  if (field) return <p class="finding">{lopsided}</p>;
  return (
    <p class="finding">
      {met && (
        <span class="good">
          <Icon name="tick" />{" "}
        </span>
      )}
      {[standing, ...faults].filter(Boolean).join(t.semicolon)}
      <small>{lopsided || (isScore && (met ? t.atCeiling : t.scoreHelp))}</small>
    </p>
  );
}

interface Props {
  metric: PairMetric;
  onMetric(metric: PairMetric): void;
  onOpen(pair: [number, number]): void;
}

export function Matchups({ metric, onMetric, onOpen }: Props) {
  const { model, t, points, leveled, isInSeconds } = useDuel();
  const { evaluated, isStale } = model;
  const options = evaluated && metricsOf(evaluated.project).map((option) => [option, t.metrics[option]] as const);
  const error = largestError(evaluated?.evaluation.pairs ?? []);
  const legend = error > 0 && metric === "winRate" ? t.coarseLegend(points(error)) : t.legends[metric](isInSeconds);
  const tools = (
    <div class="row tools">
      {isStale && <span class="badge">{t.outOfDate}</span>}
      {options && <Select label={t.show} isLabelHidden value={metric} onChange={onMetric} options={options} />}
    </div>
  );

  return (
    <Card title={leveled(t.matchups)} area="matchups" tools={tools}>
      {evaluated ? (
        <div class={`stack ${isStale ? "stale" : ""}`}>
          <Finding {...evaluated} />
          <Matrix label={t.matchups} {...evaluated} metric={metric} open={model.pair} onOpen={onOpen} />
          <small>
            {legend} {t.clickToWatch}
            {evaluated.evaluation.pairs.some(({ misses }) => misses.length > 0) && (
              <span class="key"> {t.offTarget}</span>
            )}
          </small>
          {metric !== "winRate" && <Inexact of={evaluated.evaluation.pairs} />}
        </div>
      ) : (
        <p class="muted">{model.problems.length > 0 ? t.mendFirst : t.computing}</p>
      )}
    </Card>
  );
}
