import { useMemo } from "preact/hooks";
import { duel } from "../../../engine/duel.js";
import type { Project } from "../../../generated/types.js";
import { Card, Disclosure } from "../../../ui/box.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { useDuel } from "../model/context.js";
import { goalOf } from "../model/edits.js";
import { Inexact } from "../model/inexact.js";
import { type SearchResult, without } from "../model/patch.js";
import { Changes, useNoteLines } from "./changes.js";
import { Choices } from "./choices.js";
import { metricsOf, type PairMetric } from "./matchups.js";
import { Matrix } from "./matrix.js";

function Side({ title, project, metric }: { title: string; project: Project; metric: PairMetric }) {
  const { progress } = useDuel();
  const update = useAnswer((signal) => duel.resultHere("evaluate", { project, since: null }, signal), [project]);
  const value = update.value?.evaluation;
  const count = project.classes.length;
  if (value?.pairs.length !== (count * (count - 1)) / 2) return null;
  return (
    <div class="stack side">
      <h3>
        {title} <small>{progress(goalOf(project), value)}</small>
      </h3>
      <Matrix
        label={title}
        project={project}
        evaluation={value}
        metric={metricsOf(project).includes(metric) ? metric : metricsOf(project)[0]}
      />
      <Inexact of={value.pairs} />
    </div>
  );
}

function Matrices({ result, metric }: { result: SearchResult; metric: PairMetric }) {
  const { model, t } = useDuel();
  const before = useMemo(() => without(result.base, result.earlier), [result.base]);
  return (
    <div class={`${result.base.classes.length > 10 ? "stack" : "halves"} ${model.result ? "" : "stale"}`}>
      <Side title={t.before} project={before} metric={metric} />
      <Side title={t.after} project={result.project} metric={metric} />
    </div>
  );
}

/** It shows once a search has changed something, or the reader has edited a sheet. */
export function Patch({ metric }: { metric: PairMetric }) {
  const { model, project, t } = useDuel();
  const lines = useNoteLines();
  const last = model.lastResult;
  const result = last && last.changes.length + last.refused.length > 0 ? last : undefined;
  if (!result && !(model.current.sheet && lines.length > 0)) return null;
  const goal = goalOf(result?.project ?? project);
  const count = t.changeCount(lines.length);
  const badge = result && !model.result && <span class="badge">{t.outOfDate}</span>;
  const changes = <Changes lines={lines} result={result} />;
  const matrices = result && !goal.field && <Matrices result={result} metric={metric} />;
  // A lesson's result is its table, and its patch note stays folded.
  if (goal.kind === "score") {
    return (
      <div class="card patch folded">
        <Disclosure title={t.patchNote} gist={badge || count}>
          {changes}
          {matrices}
        </Disclosure>
      </div>
    );
  }
  return (
    <Card title={`${t.patchNote}${t.colon}${count}`} area="patch" tools={badge}>
      {result ? <Choices result={result}>{changes}</Choices> : changes}
      {matrices}
    </Card>
  );
}
