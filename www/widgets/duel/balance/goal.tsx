import type { GoalKind } from "../../../generated/types.js";
import { Card, Disclosure } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Check, NumberField, Select } from "../../../ui/field.js";
import { RulesEditor } from "../classes/rules.js";
import { Problems, problemsIn, useDesk } from "../desk/context.js";
import { editGoal, goalOf } from "../desk/edits.js";
import { proposedGoal } from "../desk/work.js";
import { Bands, Counters } from "./bands.js";
import { Leads, Ticks, Variables } from "./constraints.js";

function Switches() {
  const { desk, project, t } = useDesk();
  const goal = goalOf(project);
  return (
    <div class="stack">
      {(["useDuration", "useLowest", "useLeads", "fromFirstBlow"] as const).map((key) => (
        <Check
          key={key}
          label={t.switches[key][0]}
          hint={t.switches[key][1]}
          value={goal[key] ?? key !== "fromFirstBlow"}
          onChange={(isOn) => desk.edit(editGoal(project, { [key]: isOn }))}
        />
      ))}
    </div>
  );
}

function Actions() {
  const { desk, t } = useDesk();
  const { solver } = desk;
  const isBlocked = desk.problems.length > 0 || desk.doubts > 0 || desk.contradictions.length > 0;
  const keep = (isOn: boolean) => {
    solver.keepsBalanced = isOn;
    desk.history.endGesture();
    desk.notify();
  };
  return (
    <div class="row actions">
      <Button
        look="main"
        isOff={isBlocked && !solver.search}
        onClick={() => (solver.search ? solver.stop() : solver.balance())}
      >
        {solver.search ? t.stop : t.balance}
      </Button>
      <Check label={t.keepBalanced} value={solver.keepsBalanced} onChange={keep} />
    </div>
  );
}

export function GoalCard() {
  const { desk, project, t, stat } = useDesk();
  const goal = goalOf(project);
  const isScore = goal.kind === "score";
  const has = (section: Parameters<typeof problemsIn>[1]) => problemsIn(desk, section).length > 0;
  const setKind = (kind: GoalKind) =>
    desk.edit({ ...project, goal: kind === "score" ? { kind } : proposedGoal(project.classes) });
  const cap = (maxChanges?: number) => desk.edit(editGoal(project, { maxChanges }), "maxChanges");
  const kinds = Object.entries(t.goalKinds) as [GoalKind, string][];
  return (
    <Card
      title={t.goal}
      area="goal"
      tools={<Select label={t.goal} isLabelHidden value={goal.kind} onChange={setKind} options={kinds} />}
    >
      {!isScore && <Bands />}
      <Problems of="goal" />
      <Ticks />
      <Problems of={desk.contradictions.length > 0 ? desk.contradictions : desk.solver.problems} />
      <Actions />
      {isScore ? (
        <Disclosure key="switches" title={t.objective} gist={t.objectiveGist}>
          <Switches />
        </Disclosure>
      ) : (
        <Disclosure
          key="counters"
          title={t.counters}
          gist={t.pairCount(goal.pairs?.length ?? 0)}
          isOpen={desk.problems.some(({ path }) => path?.startsWith("goal.pairs"))}
        >
          <Counters />
        </Disclosure>
      )}
      <Disclosure
        title={t.variables}
        gist={[
          Object.keys(project.variables ?? {})
            .map(stat)
            .join(", ") || t.nothing,
          goal.fewestChanges && t.fewestGist,
        ]
          .filter(Boolean)
          .join(t.semicolon)}
        isOpen={has("variables")}
      >
        <Variables />
        <Problems of="variables" />
        <div class="row setting">
          <Check
            label={t.fewestChanges}
            value={goal.fewestChanges === true}
            onChange={(isOn) => desk.edit(editGoal(project, { fewestChanges: isOn || undefined }))}
          />
          <span class="inline">
            <NumberField label={t.maxChanges} value={goal.maxChanges} onChange={cap} onClear={cap} />
          </span>
        </div>
      </Disclosure>
      <Disclosure title={t.leads} gist={t.leadsGist} isOpen={has("leads")}>
        <Leads />
        <Problems of="leads" />
      </Disclosure>
      <RulesEditor />
    </Card>
  );
}
