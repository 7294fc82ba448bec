// How many does it take? The chance to win, against the size of one squad.
import { useMemo } from "preact/hooks";
import { resultOf } from "../../../engine/job.js";
import type { CountCurve } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Chart } from "../../../ui/chart/chart.js";
import { NumberField, Select } from "../../../ui/field.js";
import { useViewChoice, useViewState } from "../../../ui/view-state.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { Problems, useDuel } from "../model/context.js";
import { largestError } from "../model/inexact.js";
import { loadSolver } from "../model/solver.js";
import { colourOfSide, placedInProject, type Setup, SIDES, type Side } from "./setup.js";
import { useIsWanted } from "./wanted.js";

const USUAL_TARGET = 90;

/** One squad of the battle. */
interface Subject {
  key: string;
  side: Side;
  squad: number;
  class: string;
  count: number;
}

/** A curve, with the question that it answers. */
interface Counted {
  subject: Subject;
  target: number;
  curve: CountCurve;
}

function subjectsOf({ battle, counts }: Setup): Subject[] {
  return SIDES.flatMap((side) =>
    (battle.sides[side] ?? []).map((own, squad) => ({
      key: `${side} ${squad}`,
      side,
      squad,
      class: own.class,
      count: counts[side]?.[squad] ?? 0,
    })),
  );
}

function Curve({ counted, isOld }: { counted: Counted; isOld: boolean }) {
  const { model, t, format, name, points } = useDuel();
  const { subject, target, curve } = counted;
  const { least } = curve;
  const plot = useMemo(() => {
    const series = [
      {
        name: t.battle.sideWins(subject.side),
        colour: colourOfSide(subject.side),
        values: curve.points.map(({ win }) => 100 * win),
      },
      {
        name: t.battle.lossOnA,
        colour: "var(--muted)",
        isDashed: true,
        values: curve.points.map(({ anyFalls }) => 100 * anyFalls),
      },
    ];
    return { xs: curve.points.map(({ count }) => count), series };
  }, [curve, t]);
  const setCount = (count: number) => {
    const { sides } = model.encounter;
    const squads = sides[subject.side]?.with(subject.squad, { class: subject.class, count }) ?? [];
    model.editEncounter({ sides: sides.with(subject.side, squads) });
  };
  const said = { side: subject.side, name: name(subject.class), target: format.percent(target) };
  const finding =
    least === undefined
      ? t.battle.neverEnough(said)
      : least === 0
        ? t.battle.noneNeeded(said)
        : t.battle.itTakes(format.number(least), said);
  const reached = curve.points.find(({ count }) => count === least);
  const error = largestError(curve.points);
  return (
    <div class={`stack ${isOld ? "waiting" : ""}`}>
      <div class="row">
        <p class="finding beside">
          {finding}
          <small>
            {reached && `${t.battle.thenWins(format.percent(100 * reached.win))} `}
            {t.battle.hasNow(format.number(subject.count))}
          </small>
        </p>
        {least !== undefined && least > 0 && least !== subject.count && (
          <Button isOff={isOld} onClick={() => setCount(least)}>
            {t.battle.take(format.number(least))}
          </Button>
        )}
      </div>
      <Chart
        title={t.battle.chanceByCount}
        kind="lines"
        {...plot}
        band={[target, 100]}
        marker={least}
        x={{ title: name(subject.class), write: format.number, isWhole: true }}
        y={{ title: t.chance, write: (chance) => format.percent(chance), reach: [0, 100] }}
      />
      <small>{error > 0 ? t.battle.curveError(points(100 * error)) : t.battle.curveExact}</small>
    </div>
  );
}

export function HowManyCard({ setup }: { setup: Setup }) {
  const { t, name } = useDuel();
  const [box, isWanted] = useIsWanted<HTMLDivElement>();
  const subjects = subjectsOf(setup);
  // A side of heroes has no count to ask about, but a horde has.
  const likeliest = subjects.find(({ count }) => count > 1) ?? subjects[0];
  const keys = subjects.map(({ key }) => key);
  const [key, choose] = useViewChoice("counted", keys, likeliest?.key ?? "");
  const [written, setTarget] = useViewState("countTarget", String(USUAL_TARGET));
  const target = Number.isFinite(Number(written)) ? Number(written) : USUAL_TARGET;
  const subject = subjects.find((other) => other.key === key);
  const { value, problems, isOld } = useAnswer<Counted>(
    async (signal) => {
      if (!isWanted || !subject) return undefined;
      const { balance } = await loadSolver();
      const question = { side: subject.side, squad: subject.squad, target };
      const curve = resultOf(await balance.runInPool("countCurve", { battle: setup.battle, question }, { signal }));
      return curve && { subject, target, curve };
    },
    [setup, key, target, isWanted],
  );
  const shown = value?.subject.class === subject?.class ? value : undefined;
  return (
    <Card title={t.battle.howMany} area="how-many">
      <div class="row fields" ref={box}>
        <Select
          label={t.battle.squad}
          value={key}
          options={subjects.map((own) => [own.key, `${name(own.class)} (${t.battle.sideNames[own.side]})`])}
          onChange={choose}
        />
        <NumberField label={t.battle.targetChance} value={target} onChange={(typed) => setTarget(String(typed))} />
      </div>
      <Problems of={problems.map(placedInProject)} />
      {shown && <Curve counted={shown} isOld={isOld} />}
      {!shown && problems.length === 0 && <p class="muted">{t.computing}</p>}
    </Card>
  );
}
