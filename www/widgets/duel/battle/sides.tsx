// Who fights whom, and how they pick their targets.
import { useId, useLayoutEffect } from "preact/hooks";
import type { RawProblem, Squad, Targeting } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Check, NumberField, Select } from "../../../ui/field.js";
import { useDraft } from "../../../ui/hooks.js";
import { Menu } from "../../../ui/menu.js";
import { attempt } from "../../runtime/attempt.js";
import { RulesEditor } from "../classes/rules.js";
import { Problems, useDuel } from "../model/context.js";
import { battleOf, colourOfSide, placedInProject, SIDES, type Side, targetingOf, useEmblems } from "./setup.js";
import { readSide, sideText } from "./side-text.js";
import { Squads } from "./squads.js";

interface Props {
  /** Where the battle can be fought. */
  counts?: number[][];
  problems: RawProblem[];
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

const isOfSide = ({ path }: RawProblem, side: Side) => path?.startsWith(`sides[${side}]`);

export function SideName({ side }: { side: Side }) {
  const { t } = useDuel();
  return (
    <span class="side-name" style={{ "--side": colourOfSide(side) }}>
      {t.battle.sideNames[side]}
    </span>
  );
}

interface SideFieldProps {
  side: Side;
  squads: Squad[];
  onChange(squads: Squad[], gesture: string): void;
}

function SideField({ side, squads, onChange }: SideFieldProps) {
  const context = useDuel();
  const { model, project, t, name, say } = context;
  const id = useId();
  const gesture = `side ${side}`;
  const read = (text: string) => attempt(() => readSide(text, model.classes, name));
  // A name that is half typed is no fault yet, and leaves the answers as they were.
  const { draft, update, leaveField, cancelField } = useDraft<string>(() => false);
  const [problem] = draft === undefined ? [] : read(draft).problems;
  const written = sideText(squads, context);
  useLayoutEffect(() => {
    if (!model.isDuring(gesture)) update(() => undefined);
  }, [written]);
  const type = (text: string) => {
    update(() => text);
    const { value } = read(text);
    if (value) onChange(value, gesture);
  };
  const leave = () => {
    if (!problem) update(() => undefined);
    leaveField();
  };
  const cancel = () => {
    update(() => undefined);
    cancelField();
  };
  const sample = project.classes.slice(0, 2).map((unit, row) => ({ class: unit.name, count: row === 0 ? 1 : 4 }));
  return (
    <div class="field">
      <input
        class="line"
        type="text"
        autocomplete="off"
        spellcheck={false}
        aria-label={t.battle.sideNames[side]}
        placeholder={sideText(sample, context)}
        value={draft ?? written}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && id}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={leave}
        onKeyDown={(event) => event.key === "Escape" && cancel()}
      />
      {problem && (
        <small id={id} class="bad">
          {say(problem)}
        </small>
      )}
    </div>
  );
}

function SideEditor({ side, counts, problems }: Props & { side: Side }) {
  const { model, project, t, format, name } = useDuel();
  const { encounter } = model;
  const emblemOf = useEmblems(battleOf(model));
  const squads = encounter.sides[side] ?? [];
  const setSquads = (next: Squad[], gesture?: string) =>
    model.editEncounter({ sides: encounter.sides.with(side, next) }, gesture);
  const aim = (chosen: Targeting) => {
    const of = (other: Side) => (other === side ? chosen : targetingOf(encounter, other));
    model.editEncounter({ targeting: [of(0), of(1)] });
  };
  const size = counts?.[side] && sum(counts[side]);
  return (
    <fieldset class="stack side-editor" aria-label={t.battle.sideNames[side]}>
      <div class="row head">
        <h3>
          <SideName side={side} /> <small>{size && t.battle.fighterCount(format.number(size), size)}</small>
        </h3>
        <Menu
          label={t.battle.addSquad}
          icon="plus"
          look="quiet"
          options={project.classes.map((unit) => [unit.name, name(unit.name)])}
          onChoose={(chosen) => setSquads([...squads, { class: chosen }])}
        />
      </div>
      <SideField side={side} squads={squads} onChange={setSquads} />
      <Squads
        side={t.battle.sideNames[side]}
        squads={squads}
        counts={counts?.[side]}
        emblemOf={emblemOf}
        onChange={setSquads}
      />
      <Problems of={problems.filter((problem) => isOfSide(problem, side)).map(placedInProject)} />
      <span class="inline">
        <Select<Targeting>
          label={t.battle.aims(side)}
          value={targetingOf(encounter, side)}
          options={Object.entries(t.battle.targetings) as [Targeting, string][]}
          onChange={aim}
        />
      </span>
    </fieldset>
  );
}

/** The budget that both sides have, if they are bought with the same. */
export function commonBudget(sides: Squad[][]): number | undefined {
  const [first, second] = sides.map((squads) => sum(squads.map(({ budget = NaN }) => budget)));
  return first === second && first !== 0 ? first : undefined;
}

/** The squads share it equally, in whole numbers. */
function bought(squads: Squad[], budget: number): Squad[] {
  const share = Math.floor(budget / squads.length);
  const firstShare = budget - share * (squads.length - 1);
  return squads.map((squad, index) => ({ class: squad.class, budget: index === 0 ? firstShare : share }));
}

function Budget({ counts }: Pick<Props, "counts">) {
  const { model, t } = useDuel();
  const { sides } = model.encounter;
  const { classes } = battleOf(model);
  if (classes.length === 0 || classes.some(({ cost }) => !cost)) return null;
  const buy = (budget: number) =>
    model.editEncounter({ sides: sides.map((squads) => bought(squads, budget)) }, "budget");
  const counted = (squads: Squad[], side: number) =>
    squads.map((squad, index) => ({ class: squad.class, count: counts?.[side]?.[index] ?? 1 }));
  return (
    <span class="inline">
      <NumberField
        label={t.battle.budgetOfEach}
        value={commonBudget(sides)}
        onChange={buy}
        onClear={() => model.editEncounter({ sides: sides.map(counted) }, "budget")}
      />
    </span>
  );
}

export function SidesCard({ counts, problems }: Props) {
  const { model, project, t } = useDuel();
  const isInOrder = Boolean(project.rules?.initiative) || project.rules?.ties === "first";
  // An empty side, or a fault that the table of classes shows, says all there is to say.
  const others = model.problems.length > 0 || battleOf(model).classes.length === 0 ? [] : problems;
  return (
    <Card title={t.battle.sides} area="sides">
      <div class="halves">
        {SIDES.map((side) => (
          <SideEditor key={side} side={side} counts={counts} problems={problems} />
        ))}
      </div>
      <small>{t.battle.sidesHelp}</small>
      <Problems of={others.filter((problem) => !SIDES.some((side) => isOfSide(problem, side))).map(placedInProject)} />
      <Budget counts={counts} />
      {!isInOrder && (
        <Check
          label={t.battle.overkill}
          hint={t.battle.overkillHint}
          value={model.encounter.overkill === true}
          onChange={(isOn) => model.editEncounter({ overkill: isOn || undefined })}
        />
      )}
      <RulesEditor isForBattles />
    </Card>
  );
}
