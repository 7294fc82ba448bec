import { useMemo } from "preact/hooks";
import type { Effect, Matchup, Project } from "../../../generated/types.js";
import { Card, Scroller } from "../../../ui/box.js";
import { Chart } from "../../../ui/chart/chart.js";
import { colourOf, Named } from "../../../ui/emblem.js";
import { Select } from "../../../ui/field.js";
import { useViewChoice, useViewState } from "../../../ui/view-state.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { Problems, useDuel } from "../model/context.js";
import { goalOf } from "../model/edits.js";
import { selected } from "../model/game.js";
import { Inexact } from "../model/inexact.js";
import { insight } from "../model/insight.js";
import { figureOf } from "../model/phrases.js";
import { numericStats, statOf } from "../model/stats.js";
import type { PairMetric } from "./matchups.js";
import { pairAt } from "./matrix.js";

/** More lines than this can't be told apart, and each costs a fight at every value. */
const MOST_RIVALS = 12;

interface Props {
  project: Project;
  metric: PairMetric;
  /** The class whose stats vary. */
  own: number;
}

function Effects({ project, metric, own, other, now }: Props & { other: number; now: Matchup }) {
  const { t, format, name, stat, figure, time } = useDuel();
  const [a = "", b = ""] = [own, other].map((index) => project.classes[index]?.name);
  const {
    value = [],
    isOld,
    problems,
  } = useAnswer(
    (signal) => insight(project, "explain", { project, a: now.a, b: now.b }, signal),
    [project, now.a, now.b],
  );
  const current = figureOf(now, metric, own > other);
  const cell = (pair?: Matchup) => {
    const after = pair && figureOf(pair, metric, own > other);
    if (after === undefined || Math.abs(after - current) < 1e-9)
      return <td class="muted">{after === undefined ? "" : "="}</td>;
    return <td>{figure(metric, after, 1)}</td>;
  };
  const gain = ({ breakpoint }: Effect) => {
    if (!breakpoint) return "";
    const { change, sooner, longer } = breakpoint;
    return `${format.signed(change)} ${[sooner > 0 && t.saves(time(sooner)), longer > 0 && t.lasts(time(longer))].filter(Boolean).join(", ")}`;
  };
  return (
    <div class={`stack ${isOld ? "stale" : ""}`}>
      <h3 class="caption">{t.effects(t.metrics[metric], t.against(name(a), name(b)), figure(metric, current, 1))}</h3>
      <Problems of={problems} />
      <Scroller label={t.why}>
        <table class="figures">
          <thead>
            <tr>
              <th scope="col" class="text">
                <Named index={own} name={name(a)} />
              </th>
              <th scope="col">{t.ends.step}</th>
              <th scope="col">{t.stepLess}</th>
              <th scope="col">{t.stepMore}</th>
              <th scope="col" class="text">
                {t.breakpoint}
              </th>
            </tr>
          </thead>
          <tbody>
            {value
              .filter((effect) => effect.class === a)
              .map((effect) => (
                <tr key={effect.stat}>
                  <th scope="row" class="text">
                    {stat(effect.stat)}
                  </th>
                  <td class="muted">{format.number(effect.step)}</td>
                  {cell(effect.less)}
                  {cell(effect.more)}
                  <td class="text">{gain(effect)}</td>
                </tr>
              ))}
          </tbody>
        </table>
      </Scroller>
      <Inexact of={[now, ...value.flatMap(({ less, more }) => [less, more])]} />
    </div>
  );
}

/** The rows of the open opponent and of the classes that follow it, in the roster's order. */
function rivalsOf(project: Project, own: number, other: number): number[] {
  const rows = [...project.classes.keys()].filter((row) => row !== own);
  const start = Math.min(rows.indexOf(other), Math.max(0, rows.length - MOST_RIVALS));
  return rows.slice(start, start + MOST_RIVALS);
}

function Sweep({ project, metric, own, other, swept }: Props & { other: number; swept: string }) {
  const { t, format, name, stat, figure } = useDuel();
  const unit = project.classes[own];
  const rows = rivalsOf(project, own, other);
  const isPartial = rows.length < project.classes.length - 1;
  const {
    value: points,
    isOld,
    problems,
  } = useAnswer(
    (signal) => {
      const names = new Set([own, ...rows].map((row) => project.classes[row]?.name ?? ""));
      const shown = selected(project, names).project;
      return unit && insight(project, "sweep", { project: shown, class: unit.name, stat: swept }, signal);
    },
    [project, own, swept, rows[0]],
  );
  const plot = useMemo(() => {
    const rivals = rows.map((index) => ({ index, name: name(project.classes[index]?.name ?? "") }));
    const values = (rank: number, index: number) =>
      (points ?? []).map(({ pairs }) => (pairs[rank] ? figureOf(pairs[rank], metric, own > index) : 0));
    const series = rivals.map(({ index, name }, rank) => ({
      name,
      colour: colourOf(index),
      link: index,
      values: values(rank, index),
    }));
    const title = (isPartial ? t.sweepOfSome : t.sweep)(t.metrics[metric], name(unit?.name ?? ""));
    return {
      title,
      xs: (points ?? []).map(({ value }) => value),
      series,
      x: { title: stat(swept), write: format.number },
      marker: statOf(project.classes, own, swept),
    };
  }, [points, metric, t]);
  if (!points) return <Problems of={problems} />;
  const band = metric === "score" || metric === "timeout" ? undefined : goalOf(project)[metric];
  const y = {
    title: t.metrics[metric],
    write: (value: number) => figure(metric, value),
    reach: metric === "winRate" ? [0, 100] : [0],
  };
  return (
    <div class={isOld ? "stale" : ""}>
      <Chart {...plot} kind="lines" height={280} y={y} band={band} most={metric === "trade" ? 4 : undefined} />
      <Inexact of={points.flatMap(({ pairs }) => pairs)} />
    </div>
  );
}

/** Why the open matchup is what it is. */
export function Why({ metric }: { metric: PairMetric }) {
  const { model, t, name, stat } = useDuel();
  const [side, chooseSide] = useViewChoice("varied", ["0", "1"], "0");
  const [chosenStat, chooseStat] = useViewState("swept", "hp");
  if (!model.evaluated) return null;
  const { project, evaluation } = model.evaluated;
  const [own, other] = side === "0" ? model.pair : [model.pair[1], model.pair[0]];
  const stats = numericStats(project.classes);
  const swept = stats.includes(chosenStat) ? chosenStat : "hp";
  const now = pairAt(evaluation.pairs, project.classes.length, [own, other]);
  const tools = (
    <div class="row tools">
      <Select
        label={t.classToVary}
        isLabelHidden
        value={side}
        onChange={chooseSide}
        options={model.pair.map((index, place) => [place === 0 ? "0" : "1", name(project.classes[index]?.name ?? "")])}
      />
      <Select
        label={t.statToSweep}
        isLabelHidden
        value={swept}
        onChange={chooseStat}
        options={stats.map((key) => [key, stat(key)])}
      />
    </div>
  );
  return (
    <Card title={t.why} area="why" tools={tools}>
      <div class={`halves ${model.isStale ? "stale" : ""}`}>
        {now && <Effects project={project} metric={metric} own={own} other={other} now={now} />}
        <Sweep project={project} metric={metric} own={own} other={other} swept={swept} />
      </div>
    </Card>
  );
}
