// Levels: what grows, the level on show, and how the open fight goes at each.

import type { LevelOdds } from "../../../generated/types.js";
import { Disclosure } from "../../../ui/box.js";
import { Chart } from "../../../ui/chart/chart.js";
import { colourOf } from "../../../ui/emblem.js";
import { NumberField } from "../../../ui/field.js";
import { Menu } from "../../../ui/menu.js";
import { useViewState } from "../../../ui/view-state.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { Problems, useDuel } from "../model/context.js";
import { setColumn } from "../model/edits.js";
import { Inexact } from "../model/inexact.js";
import { insight } from "../model/insight.js";
import { growthOf, numericStats, split, statOf } from "../model/stats.js";
import { hasLevels, rulesOf } from "../model/work.js";
import { FormulaField } from "./formula-field.js";
import { useOpening } from "./opening.js";

const USUAL_HIGHEST = 20;
const MOST_HIGHEST = 10_000;
/** A new growth is this share of each class's own value. */
const USUAL_GROWTH = 0.1;
const CURVE_NAMES = { all: ["level"], adopt: async () => {} };

function ByLevel({ highest }: { highest: number }) {
  const { model, project, t, format, name, figure, isInSeconds } = useDuel();
  const { classes = [], rules } = model.evaluated?.project ?? {};
  const [first] = model.pair;
  const [a, b] = model.pair.map((row) => classes[row]);
  const request = a && b && { a, b, rules: { ...rules, level: undefined }, highest };
  const { value, isOld, problems } = useAnswer<LevelOdds[]>(
    (signal) => request && insight(project, "oddsByLevel", request, signal),
    [JSON.stringify(request)],
  );
  if (!a || !b || !value) return <Problems of={problems} />;
  const xs = value.map(({ level }) => level);
  const plot = { kind: "lines", height: 180, isUnlabelled: true, xs, marker: rulesOf(project).level } as const;
  const x = { title: t.formulaRules.level, write: format.number, isWhole: true };
  const line = (values: number[]) => [{ name: name(a.name), colour: colourOf(first), values }];
  const pick = (index: number) => model.editRules({ level: xs[index] }, "level");
  const pair = t.against(name(a.name), name(b.name));
  return (
    <div class={`stack ${isOld || model.isStale ? "stale" : ""}`}>
      <div class="halves">
        <Chart
          {...plot}
          title={t.byLevel(t.metrics.winRate, pair)}
          series={line(value.map(({ odds }) => odds.winRate))}
          x={x}
          y={{ title: t.metrics.winRate, write: (rate) => figure("winRate", rate), reach: [0, 100] }}
          onPick={pick}
        />
        <Chart
          {...plot}
          title={t.byLevel(t.metrics.duration, pair)}
          series={line(value.map(({ odds }) => odds.meanDuration))}
          x={x}
          y={{
            title: isInSeconds ? t.timeInSeconds : t.turnsAxis,
            write: (time) => format.number(time, 1),
            reach: [0],
          }}
          onPick={pick}
        />
      </div>
      <Inexact of={value.map(({ odds }) => ({ error: 100 * odds.error }))} />
    </div>
  );
}

function AddGrowth() {
  const { model, project, t, stat } = useDuel();
  const stats = numericStats(project.classes);
  const still = stats.filter((key) => split(key)[0] !== "growth" && !stats.includes(growthOf(key)));
  const add = (key: string) => {
    model.leaveScore();
    const gain = (row: number) => Math.round(USUAL_GROWTH * (statOf(project.classes, row, key) ?? 0));
    model.edit(setColumn(model.project, growthOf(key), gain));
  };
  return <Menu label={t.addGrowth} icon="plus" options={still.map((key) => [key, stat(key)])} onChoose={add} />;
}

function Settings({ hasGrowth }: { hasGrowth: boolean }) {
  const { model, project, t } = useDuel();
  const { level } = rulesOf(project);
  const [chosenHighest, setHighest] = useViewState("highestLevel", USUAL_HIGHEST);
  const highest = Math.min(MOST_HIGHEST, Math.max(2, chosenHighest, level, ...(project.goal?.levels ?? [])));
  const setLevel = (next: number) => model.editRules({ level: next }, "level");
  return (
    <>
      <div class="row">
        <AddGrowth />
        <small>{t.levelsHelp}</small>
      </div>
      {hasGrowth && (
        <>
          <div class="row fields levels">
            <NumberField label={t.formulaRules.level} value={level} onChange={setLevel} />
            <input
              type="range"
              min={1}
              max={highest}
              value={level}
              aria-label={t.slider(t.formulaRules.level)}
              onInput={(event) => setLevel(event.currentTarget.valueAsNumber)}
              onPointerDown={() => model.endGesture()}
            />
            <NumberField
              label={t.highestLevel}
              value={chosenHighest}
              onChange={(typed) => setHighest(Math.trunc(typed))}
            />
            <FormulaField
              label={t.formulaRules.curve}
              path="rules.curve"
              value={project.rules?.curve}
              placeholder="level - 1"
              names={CURVE_NAMES}
              onChange={(curve, gesture) => model.editRules({ curve }, gesture)}
            />
          </div>
          <ByLevel highest={highest} />
        </>
      )}
    </>
  );
}

export function Levels() {
  const { project, t, format } = useDuel();
  const hasGrowth = hasLevels(project);
  const { isOpen, onToggle } = useOpening("levels", false);
  const gist = hasGrowth ? t.atLevel(format.number(rulesOf(project).level)) : t.noLevels;
  return (
    <Disclosure title={t.levels} gist={gist} isOpen={isOpen} isClosable onToggle={onToggle}>
      {isOpen && <Settings hasGrowth={hasGrowth} />}
    </Disclosure>
  );
}
