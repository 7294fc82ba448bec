import { bestOf } from "../../../engine/job.js";
import type { Advice, Freedom, Matchup, Miss, Project } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { useDuel } from "../model/context.js";
import { goalOf } from "../model/edits.js";
import type { SearchResult } from "../model/patch.js";
import { BANDS, figureOf } from "../model/phrases.js";
import { loadSolver } from "../model/solver.js";

const ADVICE_MS = 20_000;
const MOST_SHOWN = 6;

/** For each band of the goal that is missed, the one that would hold every pair that it applies to. */
function Reached({ result: { project, report }, pairs }: { result: SearchResult; pairs: Matchup[] }) {
  const { t, band } = useDuel();
  const goal = goalOf(project);
  return BANDS.map((measure) => {
    const isGeneral = ({ a, b }: Matchup) =>
      !goal.pairs?.some((own) => (own[measure] || own.ignore) && [a, b].includes(own.a) && [a, b].includes(own.b));
    const isMissed = report.missed.some(
      (pair) => isGeneral(pair) && pair.misses.some((miss) => miss.measure === measure),
    );
    const values = pairs.filter(isGeneral).flatMap((pair) => [figureOf(pair, measure), figureOf(pair, measure, true)]);
    const wanted = goal[measure];
    return (
      wanted &&
      isMissed && (
        <p key={measure}>
          {t.tightest(
            t.metrics[measure],
            band(measure, [Math.min(...values), Math.max(...values)]),
            band(measure, wanted),
          )}
        </p>
      )
    );
  });
}

function Freedoms({ result }: { result: SearchResult }) {
  const { model, t, format, name, stat } = useDuel();
  const { value, isOld, isDone } = useAnswer<Advice[]>(
    async (signal, onProgress) => {
      const { balance } = await loadSolver();
      const request = { project: result.base, solved: result.project };
      return bestOf(await balance.runInPool("advise", request, { signal, onProgress, timeMs: ADVICE_MS }));
    },
    [result.report],
  );
  const advice = isOld ? [] : (value ?? []).slice(0, 4);
  const wording = ({ kind, class: owner, stat: key = "", bounds, value }: Freedom) =>
    t.freedoms[kind](
      [owner && name(owner), stat(key)].filter(Boolean).join(", "),
      bounds ? t.fromTo(format.number(bounds.min), format.number(bounds.max)) : format.number(value ?? 0),
    );
  return (
    <div class="stack">
      <h3>{t.whatWouldHelp}</h3>
      <ul class="list">
        {advice.map(({ freedom, project, met, gain }) => (
          <li key={wording(freedom)}>
            <span>
              {wording(freedom)}
              <small class={met ? "good" : ""}>
                {met ? t.meetsGoal : t.closer(format.percent(Math.min(99, 100 * gain), 0))}
              </small>
            </span>
            <Button onClick={() => model.balancer.retry(result, project)}>{t.tryIt}</Button>
          </li>
        ))}
      </ul>
      <small role="status">{isDone ? (advice.length > 0 ? "" : t.nothingHelps) : t.tryingFreedoms}</small>
    </div>
  );
}

/** A pair or a class that is outside its bands. */
interface Missed {
  label: string;
  names: string[];
  misses: Miss[];
}

const gap = ({ misses }: Missed) =>
  Math.max(...misses.map(({ value, band: [low, high] }) => Math.max(low - value, value - high) / (high - low || 1)));

function MissedList({ project, missed, more }: { project: Project; missed: Missed[]; more(count: number): string }) {
  const { t, figureBeside, band } = useDuel();
  const indexOf = (wanted: string) => project.classes.findIndex((unit) => unit.name === wanted);
  const worst = missed.toSorted((one, other) => gap(other) - gap(one)).slice(0, MOST_SHOWN);
  return (
    <>
      <ul class="list">
        {worst.map(({ label, names, misses }) => (
          <li key={label} data-link={names.map(indexOf).join(" ")}>
            <span>{label}</span>
            <span class="misses">
              {misses.map(({ measure, value, band: wanted }) => (
                <small key={measure}>
                  {t.metrics[measure]} <b class="warn">{figureBeside(measure, value, misses, 1)}</b> (
                  {band(measure, wanted)})
                </small>
              ))}
            </span>
          </li>
        ))}
      </ul>
      {missed.length > MOST_SHOWN && <small>{more(missed.length - MOST_SHOWN)}</small>}
    </>
  );
}

/** What is still missed after a search, and what stands in the way. */
export function Shortfall({ result }: { result: SearchResult }) {
  const { model, t, name, say } = useDuel();
  const { project, report } = result;
  const levelOf = ([miss]: Miss[]) => (miss?.level === undefined ? "" : `, ${t.atLevel(String(miss.level))}`);
  const pairs = report.missed.map(({ a, b, misses }) => ({
    label: t.against(name(a), name(b)) + levelOf(misses),
    names: [a, b],
    misses,
  }));
  const classes = report.missedClasses.map(({ name: own, misses }) => ({
    label: name(own) + levelOf(misses),
    names: [own],
    misses,
  }));
  // A class or a pair is then counted once for each level, and the charts show only one.
  const isByLevel = goalOf(project).levels !== undefined;
  const isInTable = !model.isStale && !result.part;
  return (
    <Card title={t.shortfall} area="shortfall">
      {report.problems.length > 0 && (
        <div class="notice">
          {report.problems.map((problem, index) => (
            <p key={index}>{say(problem)}</p>
          ))}
        </div>
      )}
      <div class="halves">
        {pairs.length + classes.length > 0 && (
          <div class="stack">
            {classes.length > 0 && <h3>{(isByLevel ? t.classTargetsMissed : t.classesOutside)(classes.length)}</h3>}
            {classes.length > 0 && (
              <MissedList project={project} missed={classes} more={isByLevel ? t.andMore : t.moreInChart} />
            )}
            {pairs.length > 0 && <h3>{(isByLevel ? t.pairTargetsMissed : t.stillOutside)(pairs.length)}</h3>}
            {isInTable && model.evaluated && <Reached result={result} pairs={model.evaluated.evaluation.pairs} />}
            {pairs.length > 0 && (
              <MissedList project={project} missed={pairs} more={isByLevel ? t.andMore : t.moreInMatrix} />
            )}
          </div>
        )}
        <Freedoms result={result} />
      </div>
    </Card>
  );
}
