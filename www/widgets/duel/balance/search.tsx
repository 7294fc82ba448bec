import { useMemo } from "preact/hooks";
import type { Goal, Report } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button, Icon, ignoreSecondClick } from "../../../ui/button.js";
import { Chart } from "../../../ui/chart/chart.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { longerMs } from "../model/balancer.js";
import { useDuel } from "../model/context.js";
import { goalOf } from "../model/edits.js";
import { insight } from "../model/insight.js";
import { isMet, isUnjudged, type SearchResult } from "../model/patch.js";

function Convergence({ report, goal }: { report: Report; goal: Goal }) {
  const { t, format } = useDuel();
  const isScore = goal.kind === "score";
  const { xs, series } = useMemo(() => {
    const points = [...report.trace, report];
    const line = (name: string, colour: string, values: number[]) => ({ name, colour, values });
    const ceiling = {
      ...line(
        isScore ? t.ceiling : t.allPairs,
        "var(--muted)",
        points.map(() => report.ceiling),
      ),
      isDashed: true,
    };
    return {
      xs: points.map(({ evaluations }) => evaluations),
      series: [
        ceiling,
        line(
          t.best,
          "var(--accent)",
          points.map(({ objective }) => objective),
        ),
      ],
    };
  }, [report, t]);
  const write = (value: number) => format.number(value, 1);
  return (
    <Chart
      title={t.convergence}
      kind="stairs"
      height={150}
      xs={xs}
      series={series}
      x={{ title: t.evaluations, write, reach: [0], isWhole: true }}
      y={{
        title: isScore ? t.metrics.score : goal.field ? t.targetsHeld : t.pairsOnTarget,
        write,
        reach: [0],
        isWhole: !isScore,
      }}
    />
  );
}

function Fragile({ result: { project } }: { result: SearchResult }) {
  const { t, format, name, stat } = useDuel();
  const { value, isDone } = useAnswer((signal) => insight(project, "fragility", project, signal), [project]);
  const [worst] = value?.breaking ?? [];
  if (!isDone || !value?.steps) return <small>{isDone ? "" : t.checkingSteps}</small>;
  if (!worst) return <small>{t.robust}</small>;
  return (
    <small>
      <b class="warn">{t.fragile}</b>{" "}
      {t.cracks(
        value.breaking.length,
        value.steps,
        `${name(worst.class)}, ${stat(worst.stat)} ${format.signed(worst.change)}`,
      )}
    </small>
  );
}

/** The search that is running, or the last one. */
export function SearchCard({ onWatch }: { onWatch(): void }) {
  const { model, project, t, format, progress } = useDuel();
  const { isSearching, bestSoFar, wasCancelled } = model.balancer;
  const last = model.lastResult;
  const report = bestSoFar ?? last?.report;
  const goal = goalOf(isSearching || !last ? project : last.project);
  const isScore = goal.kind === "score";
  const { result } = model;
  const standing = (report: Report) => progress(goal, report);
  const effort = ({ report, ms, changes, part }: SearchResult) =>
    t.effort(
      t.changeCount((part ? report.changes : changes).length),
      format.number(report.evaluations),
      ms < 1000 ? `${format.number(Math.max(1, ms), 0)} ms` : `${format.number(ms / 1000, 1)} s`,
    );
  const verdict = (result: SearchResult) => {
    if (isMet(result.report)) return result.changes.length === 0 ? t.alreadyMet : isScore ? t.optimal : t.met;
    return result.wasStopped ? t.stopped : t.bestFound;
  };
  return (
    <Card
      title={t.search}
      area="search"
      tools={!isSearching && !result && last && <span class="badge">{t.outOfDate}</span>}
    >
      <div class="halves">
        <div class="stack">
          <p class="finding" role="status">
            {isSearching ? (
              t.searching
            ) : result ? (
              <>
                <span class={isMet(result.report) ? "good" : "warn"}>
                  <Icon name={isMet(result.report) ? "tick" : "warning"} /> {verdict(result)}
                </span>
                <small>
                  {isUnjudged(result.report) ? t.nothingTried : `${standing(result.report)}. ${effort(result)}`}
                </small>
              </>
            ) : (
              <small>{wasCancelled ? t.cancelled : t.editedSince}</small>
            )}
          </p>
          {isSearching && (
            <small>
              {bestSoFar && !isUnjudged(bestSoFar)
                ? isMet(bestSoFar)
                  ? t.shrinking(t.changeCount(bestSoFar.changes.length))
                  : t.soFar(standing(bestSoFar))
                : "\u00a0"}
            </small>
          )}
          {result?.part && <small>{t.smallerInTable}</small>}
          {result && isMet(result.report) && !goal.field && !result.part && <Fragile result={result} />}
          {(last || isSearching) && (
            <div class="row" onClickCapture={ignoreSecondClick}>
              {result && !isMet(result.report) ? (
                <Button onClick={() => model.balancer.balance(longerMs(project))}>
                  {t.searchLonger(format.number(longerMs(project) / 1000))}
                </Button>
              ) : (
                <Button icon="dice" isOff={!result} onClick={() => model.balancer.findAnother()}>
                  {t.another}
                </Button>
              )}
              <Button icon="play" isOff={!result} onClick={onWatch}>
                {t.watch}
              </Button>
              <Button icon="undo" look="quiet" label={t.undoSearch} isOff={!result} onClick={() => model.undo()} />
            </div>
          )}
        </div>
        {report && report.evaluations > 1 && (
          <div class={result || bestSoFar ? "" : "stale"}>
            <Convergence report={report} goal={goal} />
          </div>
        )}
      </div>
    </Card>
  );
}
