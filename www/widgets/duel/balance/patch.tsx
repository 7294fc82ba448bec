import { useMemo, useState } from "preact/hooks";
import { duel } from "../../../engine/duel.js";
import type { Change, Project } from "../../../generated/types.js";
import { Card, Disclosure } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { download } from "../../../ui/download.js";
import { Emblem } from "../../../ui/emblem.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { useDuel } from "../model/context.js";
import { goalOf } from "../model/edits.js";
import { isSameCell, type SearchResult, without } from "../model/patch.js";
import type { Metric } from "../model/phrases.js";
import { metricsOf } from "./matchups.js";
import { Matrix } from "./matrix.js";

function Side({ title, project, metric }: { title: string; project: Project; metric: Metric }) {
  const { t, format } = useDuel();
  const update = useAnswer((signal) => duel.resultHere("evaluate", { project, since: null }, signal), [project]);
  const value = update.value?.evaluation;
  const count = project.classes.length;
  if (value?.pairs.length !== (count * (count - 1)) / 2) return null;
  const standing = (goalOf(project).kind === "score" ? t.scoreOf : t.onTarget)(
    format.number(value.objective, 2),
    format.number(value.ceiling, 2),
    value.objective,
  );
  return (
    <div class="stack side">
      <h3>
        {title} <small>{standing}</small>
      </h3>
      <Matrix
        label={title}
        project={project}
        evaluation={value}
        metric={metricsOf(project).includes(metric) ? metric : metricsOf(project)[0]}
      />
    </div>
  );
}

function Note({ result, metric }: { result: SearchResult; metric: Metric }) {
  const { model, t, format, name, stat } = useDuel();
  const { balancer } = model;
  const [isCopied, setCopied] = useState<SearchResult>();
  const before = useMemo(() => without(result.base, result.earlier), [result.base]);
  const isOff = model.result === undefined;
  const line = (change: Change) =>
    `${name(change.class)}${t.colon}${stat(change.stat)} ${format.number(change.from)} → ${format.number(change.to)}`;
  const indexOf = (change: Change) => result.base.classes.findIndex((unit) => unit.name === change.class);
  const copy = async () => {
    const text = `${result.changes.map(line).join("\n")}\n`;
    try {
      await navigator.clipboard.writeText(text);
      setCopied(result);
    } catch {
      download(`${t.patchNote}.txt`, "text/plain", text);
    }
  };
  return (
    <div class={`stack ${isOff ? "stale" : ""}`}>
      <div class="row head">
        <small>{t.patchHelp}</small>
        <Button icon={isCopied === result ? "tick" : undefined} isOff={isOff} onClick={copy}>
          {isCopied === result ? t.copied : t.copy}
        </Button>
      </div>
      <ul class="list changes">
        {result.changes.map((change) => (
          <li key={`${indexOf(change)} ${change.stat}`} data-link={indexOf(change)}>
            <Emblem index={indexOf(change)} />
            <span>{line(change)}</span>
            {change.from > 0 && (
              <small>
                {change.to > change.from && "+"}
                {format.percent((100 * (change.to - change.from)) / change.from, 0)}
              </small>
            )}
            <Button
              look="quiet"
              icon="tick"
              label={t.accept(line(change))}
              isOff={isOff}
              isPressed={result.accepted.some(isSameCell(change))}
              onClick={() => balancer.toggleAccepted(result, change)}
            />
            <Button
              look="quiet"
              icon="cross"
              label={t.refuse(line(change))}
              isOff={isOff}
              onClick={() => balancer.refuse(result, change)}
            />
          </li>
        ))}
        {result.refused.map((change) => (
          <li key={`${indexOf(change)} ${change.stat}`}>
            <Emblem index={indexOf(change)} />
            <s class="muted">{line(change)}</s>
            <small>{t.refused}</small>
            <Button
              look="quiet"
              icon="undo"
              label={t.allow(line(change))}
              isOff={isOff}
              onClick={() => balancer.allow(result, change)}
            />
          </li>
        ))}
      </ul>
      <div class={result.base.classes.length > 10 ? "stack" : "halves"}>
        <Side title={t.before} project={before} metric={metric} />
        <Side title={t.after} project={result.project} metric={metric} />
      </div>
    </div>
  );
}

/** A lesson's result is its table, and its patch note stays folded. */
export function Patch({ result, metric }: { result: SearchResult; metric: Metric }) {
  const { model, t } = useDuel();
  const count = t.changeCount(result.changes.length);
  const badge = !model.result && <span class="badge">{t.outOfDate}</span>;
  if (goalOf(result.project).kind === "score") {
    return (
      <div class="card patch folded">
        <Disclosure title={t.patchNote} gist={badge || count}>
          <Note result={result} metric={metric} />
        </Disclosure>
      </div>
    );
  }
  return (
    <Card title={`${t.patchNote}${t.colon}${count}`} area="patch" tools={badge}>
      <Note result={result} metric={metric} />
    </Card>
  );
}
