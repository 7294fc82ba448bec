// A patch beside smaller ones, and the hard counters that the chosen one leaves.
import { extent } from "d3-array";
import type { ComponentChildren } from "preact";
import { resultOf } from "../../../engine/job.js";
import type { Patch, PatchChoices } from "../../../generated/types.js";
import { Button, ignoreSecondClick } from "../../../ui/button.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { Problems, useDuel } from "../model/context.js";
import { goalOf } from "../model/edits.js";
import { isMet, type SearchResult, withAccepted, withChanges } from "../model/patch.js";
import { fieldMeasureOf, standingOf } from "../model/phrases.js";
import { loadSolver } from "../model/solver.js";
import { FieldChart } from "./field-chart.js";

interface Props {
  result: SearchResult;
  patch: Patch;
}

interface ChoiceProps extends Props {
  before: Patch;
  title: string;
  isChosen: boolean;
  /** The figures of all the patches, which share one axis. */
  reach: number[];
}

function Choice({ result, patch, before, title, isChosen, reach }: ChoiceProps) {
  const { model, t, figure, time, progress } = useDuel();
  const goal = goalOf(result.base);
  const measure = fieldMeasureOf(goal);
  const [low = 0, high = 0] = extent(patch.field, (standing) => standingOf(standing, measure));
  const heading = `${title}${t.colon}${t.changeCount(patch.changes.length)}`;
  return (
    <li class={`stack choice ${isChosen ? "chosen" : ""}`}>
      <FieldChart
        title={heading}
        measure={measure}
        band={goal.field?.[measure]}
        field={patch.field}
        before={before.field}
        reach={reach}
      />
      <p>
        <b>{progress(goal, patch)}.</b>{" "}
        <small>
          {t.buys(
            t.fromTo(figure(measure, low, 1), figure(measure, high, 1)),
            time(patch.meanDuration),
            time(before.meanDuration),
          )}
        </small>
      </p>
      <Button
        icon={isChosen ? "tick" : undefined}
        label={isChosen ? undefined : `${t.usePatch}${t.colon}${heading}`}
        isPressed={isChosen}
        isOff={!model.result}
        onClick={() => isChosen || model.balancer.choosePart(result, patch.changes)}
      >
        {isChosen ? t.inTable : t.usePatch}
      </Button>
    </li>
  );
}

function HardCounters({ result, patch: { counters, counterCount } }: Props) {
  const { model, t, name, figure } = useDuel();
  if (counters.length === 0) return <small>{t.noHardCounter}</small>;
  return (
    <div>
      <h3>{t.hardCounters(counterCount)}</h3>
      <ul class="list counters" onClickCapture={ignoreSecondClick}>
        {counters.map(({ winner, loser, measure, value, softer }) => {
          const sentence = (measure === "winRate" ? t.counterWins : t.counterLeads)(
            name(winner),
            name(loser),
            figure(measure, value),
          );
          const most = figure(measure, (softer.winRate ?? softer.hpEdge)?.[1] ?? 0);
          return (
            <li key={sentence}>
              <span>{sentence}</span>
              <Button
                label={`${t.soften(most)}${t.colon}${sentence}`}
                isOff={!model.result}
                onClick={() => model.balancer.aimAt(result, softer)}
              >
                {t.soften(most)}
              </Button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** `children` is the list of changes, which comes between the patches and the counters. */
export function Choices({ result, children }: { result: SearchResult; children: ComponentChildren }) {
  const { model, t } = useDuel();
  const { report } = result;
  const { value, problems, isOld } = useAnswer<PatchChoices>(
    async (signal) => {
      const { balance } = await loadSolver();
      const project = withAccepted(result);
      const request = { project, solved: withChanges(project, report.changes).classes };
      return resultOf(await balance.runInPool("patchChoices", request, { signal }));
    },
    [report],
    0,
  );
  const goal = goalOf(result.base);
  const patches = value?.patches ?? [];
  const chosen = patches.find(({ changes }) => changes.length === (result.part ?? report.changes).length);
  const reach = [value?.before, ...patches]
    .flatMap((patch) => patch?.field ?? [])
    .map((standing) => standingOf(standing, fieldMeasureOf(goal)));
  const whole = isMet(report) ? t.patchSizes.complete : t.patchSizes.best;
  const titleAt = (index: number) =>
    index === patches.length - 1 ? whole : index === 0 ? t.patchSizes.small : t.patchSizes.medium;
  const look = isOld || !model.result ? "stale" : "";
  return (
    <>
      <Problems of={problems} />
      {value && report.changes.length > 0 && (
        <ul class={`choices ${look}`} aria-label={t.patches} inert={isOld}>
          {patches.map((patch, index) => (
            <Choice
              key={index}
              result={result}
              patch={patch}
              before={value.before}
              title={titleAt(index)}
              isChosen={patch === chosen}
              reach={reach}
            />
          ))}
        </ul>
      )}
      {children}
      {chosen && goal.field && (
        <div class={look} inert={isOld}>
          <HardCounters result={result} patch={chosen} />
        </div>
      )}
    </>
  );
}
