import { Card } from "../../../ui/box.js";
import { Icon } from "../../../ui/button.js";
import { useDuel } from "../model/context.js";
import { goalOf } from "../model/edits.js";
import { fieldMeasureOf, standingOf } from "../model/phrases.js";
import { FieldChart } from "./field-chart.js";

/** How each class does against all the others. */
export function FieldCard() {
  const { model, t, name, figureBeside, progress, leveled } = useDuel();
  const { evaluated, isStale } = model;
  if (!evaluated) {
    return (
      <Card title={t.field} area="standings">
        <p class="muted">{model.problems.length > 0 ? t.mendFirst : t.computing}</p>
      </Card>
    );
  }
  const { evaluation } = evaluated;
  const goal = goalOf(evaluated.project);
  const measure = fieldMeasureOf(goal);
  const ranked = evaluation.field.toSorted((one, other) => standingOf(other, measure) - standingOf(one, measure));
  const [best = "", worst = ""] = [ranked[0], ranked.at(-1)].map(
    (unit) => unit && `${name(unit.name)} (${figureBeside(measure, standingOf(unit, measure), unit.misses)})`,
  );
  return (
    <Card title={t.field} area="standings" tools={isStale && <span class="badge">{t.outOfDate}</span>}>
      <div class={`stack ${isStale ? "stale" : ""}`}>
        <p class="finding">
          {evaluation.met && (
            <span class="good">
              <Icon name="tick" />{" "}
            </span>
          )}
          {progress(goal, evaluation)}
          <small>{t.bestAndWorst(best, worst)}</small>
        </p>
        <FieldChart
          title={leveled(t.fieldMetrics[measure])}
          measure={measure}
          band={goal.field?.[measure]}
          field={evaluation.field}
        />
      </div>
    </Card>
  );
}
