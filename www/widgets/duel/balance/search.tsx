import { useMemo } from "preact/hooks";
import { toJson } from "../../../api/engine.js";
import type { Fragility, Report } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button, Icon } from "../../../ui/button.js";
import { Chart } from "../../../ui/chart/chart.js";
import { useAnswer } from "../desk/answer.js";
import { Problems, useDesk } from "../desk/context.js";
import { goalOf } from "../desk/edits.js";
import { isMet, LONGER_MS, type Result } from "../desk/solver.js";

function Convergence({ report, isScore }: { report: Report; isScore: boolean }) {
  const { t, format } = useDesk();
  const { xs, series } = useMemo(() => {
    const points = [...report.trace, [report.evaluations, report.objective] as const];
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
      xs: points.map(([count]) => count),
      series: [
        ceiling,
        line(
          t.best,
          "var(--accent)",
          points.map(([, objective]) => objective),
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
      y={{ title: isScore ? t.metrics.score : t.pairsOnTarget, write, reach: [0], isWhole: !isScore }}
    />
  );
}

function Fragile({ result: { project } }: { result: Result }) {
  const { t, format, name, stat } = useDesk();
  const { value, isDone } = useAnswer<Fragility>(() => ["fragility", toJson(project)], [project]);
  const [worst] = value?.cracks ?? [];
  if (!isDone || !value?.steps) return <small>{isDone ? "" : t.checkingSteps}</small>;
  if (!worst) return <small>{t.robust}</small>;
  return (
    <small>
      <b class="warn">{t.fragile}</b>{" "}
      {t.cracks(
        value.cracks.length,
        value.steps,
        `${name(worst.class)}, ${stat(worst.stat)} ${format.signed(worst.change)}`,
      )}
    </small>
  );
}

/** The search that is running, or the last one. */
export function SearchCard({ onWatch }: { onWatch(): void }) {
  const { desk, project, t, format } = useDesk();
  const { search, wasCancelled } = desk.solver;
  const last = desk.history.present.result;
  const report = search?.report ?? last?.report;
  const isScore = goalOf(search || !last ? project : last.project).kind === "score";
  const { result } = desk;
  const standing = (report: Report) =>
    (isScore ? t.scoreOf : t.onTarget)(
      format.number(report.objective, 2),
      format.number(report.ceiling, 2),
      report.objective,
    );
  const effort = ({ report, ms, changes }: Result) =>
    t.effort(
      t.changeCount(changes.length),
      format.number(report.evaluations),
      ms < 1000 ? `${format.number(Math.max(1, ms), 0)} ms` : `${format.number(ms / 1000, 1)} s`,
    );
  const verdict = (result: Result) => {
    if (isMet(result.report)) return result.changes.length === 0 ? t.alreadyMet : isScore ? t.optimal : t.met;
    return result.wasStopped ? t.stopped : t.bestFound;
  };
  return (
    <Card title={t.search} area="search" tools={!search && !result && last && <span class="badge">{t.outOfDate}</span>}>
      <div class="halves">
        <div class="stack">
          {" "}
          <p class="finding" role="status">
            {search ? (
              t.searching
            ) : result ? (
              <>
                <span class={isMet(result.report) ? "good" : "warn"}>
                  <Icon name={isMet(result.report) ? "tick" : "warning"} /> {verdict(result)}
                </span>
                <small>
                  {standing(result.report)}. {effort(result)}
                </small>
              </>
            ) : (
              <small>{wasCancelled ? t.cancelled : t.editedSince}</small>
            )}
          </p>
          {search && (
            <small>
              {search.report
                ? isMet(search.report)
                  ? t.shrinking(t.changeCount(search.report.changes.length))
                  : t.soFar(standing(search.report))
                : "\u00a0"}
            </small>
          )}
          {result && <Problems of={result.report.problems} />}
          {result && isMet(result.report) && <Fragile result={result} />}
          {(last || search) && (
            <div class="row">
              {result && !isMet(result.report) ? (
                <Button onClick={() => desk.solver.balance(LONGER_MS)}>{t.searchLonger}</Button>
              ) : (
                <Button icon="dice" isOff={!result} onClick={() => desk.solver.another()}>
                  {t.another}
                </Button>
              )}
              <Button icon="play" isOff={!result} onClick={onWatch}>
                {t.watch}
              </Button>
              <Button
                icon="undo"
                look="quiet"
                label={t.undoSearch}
                isOff={!result}
                onClick={() => desk.travel("undo")}
              />
            </div>
          )}
        </div>{" "}
        {report && report.evaluations > 1 && (
          <div class={result || search?.report ? "" : "stale"}>
            <Convergence report={report} isScore={isScore} />
          </div>
        )}
      </div>{" "}
    </Card>
  );
}
