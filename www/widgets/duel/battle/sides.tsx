// Who fights whom, and how they pick their targets.
import { sum } from "d3-array";
import type { RawProblem, Squad, Targeting } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Check, Select } from "../../../ui/field.js";
import { Menu } from "../../../ui/menu.js";
import { RulesEditor } from "../classes/rules.js";
import { Problems, useDuel } from "../model/context.js";
import { Budget } from "./budget.js";
import { battleOf, placedInProject, SIDES, type Side, targetingOf, useEmblems } from "./setup.js";
import { SideField } from "./side-field.js";
import { SideName } from "./side-name.js";
import { Squads } from "./squads.js";

interface Props {
  /** Where the battle can be fought. */
  counts?: number[][];
  problems: RawProblem[];
}

const isOfSide = ({ path }: RawProblem, side: Side) => path?.startsWith(`sides[${side}]`);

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
