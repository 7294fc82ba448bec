import { bestOf } from "../../../engine/job.js";
import type { Advice, Freedom, Matchup } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { useDuel } from "../model/context.js";
import { goalOf } from "../model/edits.js";
import type { SearchResult } from "../model/patch.js";
import { figureOf } from "../model/phrases.js";
import { loadSolver } from "../model/solver.js";
import { BANDS } from "./bands.js";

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
    [result.project],
  );
  const advice = isOld ? [] : (value ?? []).slice(0, 4);
  const wording = ({ kind, class: owner, stat: key = "", bounds }: Freedom) =>
    t.freedoms[kind](
      [owner && name(owner), stat(key)].filter(Boolean).join(", "),
      bounds ? t.fromTo(format.number(bounds.min), format.number(bounds.max)) : "",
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

/** What is still missed after a search, and what stands in the way. */
export function Shortfall({ result }: { result: SearchResult }) {
  const { model, t, name, figure, band } = useDuel();
  const gap = ({ misses }: Matchup) =>
    Math.max(...misses.map(({ value, band: [low, high] }) => Math.max(low - value, value - high) / (high - low || 1)));
  const missed = result.report.missed.toSorted((one, other) => gap(other) - gap(one));
  const indexOf = (wanted: string) => result.project.classes.findIndex((unit) => unit.name === wanted);
  return (
    <Card title={t.shortfall} area="shortfall">
      <div class="halves">
        {missed.length > 0 && (
          <div class="stack">
            <h3>{t.stillOutside(missed.length)}</h3>
            {!model.isStale && model.evaluated && <Reached result={result} pairs={model.evaluated.evaluation.pairs} />}
            <ul class="list">
              {missed.slice(0, MOST_SHOWN).map(({ a, b, misses }) => (
                <li key={`${indexOf(a)} ${indexOf(b)}`} data-link={`${indexOf(a)} ${indexOf(b)}`}>
                  <span>{t.against(name(a), name(b))}</span>
                  <span class="misses">
                    {misses.map(({ measure, value, band: wanted }) => (
                      <small key={measure}>
                        {t.metrics[measure]} <b class="warn">{figure(measure, value, 1)}</b> ({band(measure, wanted)})
                      </small>
                    ))}
                  </span>
                </li>
              ))}
            </ul>
            {missed.length > MOST_SHOWN && <small>{t.moreInMatrix(missed.length - MOST_SHOWN)}</small>}
          </div>
        )}
        <Freedoms result={result} />
      </div>
    </Card>
  );
}
