import type { GoalKind } from "../../../generated/types.js";
import { Card, Disclosure } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Check, NumberField, Select } from "../../../ui/field.js";
import { RulesEditor } from "../classes/rules.js";
import { Problems, problemsIn, useDuel } from "../model/context.js";
import { editGoal, goalOf } from "../model/edits.js";
import { Bands, Counters } from "./bands.js";
import { Leads, Ticks, Variables } from "./constraints.js";

function Switches() {
  const { model, project, t } = useDuel();
  const goal = goalOf(project);
  return (
    <div class="stack">
      {(["useDuration", "useLowest", "useLeads", "fromFirstBlow"] as const).map((key) => (
        <Check
          key={key}
          label={t.switches[key][0]}
          hint={t.switches[key][1]}
          value={goal[key] ?? key !== "fromFirstBlow"}
          onChange={(isOn) => model.edit(editGoal(project, { [key]: isOn }))}
        />
      ))}
    </div>
  );
}

function Actions() {
  const { model, t } = useDuel();
  const { balancer } = model;
  const isBlocked = model.problems.length > 0 || model.hasUnreadField || model.contradictions.length > 0;
  const keep = (isOn: boolean) => {
    balancer.keepBalanced(isOn);
    model.endGesture();
  };
  return (
    <div class="row actions">
      <Button
        look="main"
        isOff={isBlocked && !balancer.isSearching}
        onClick={() => (balancer.isSearching ? balancer.stop() : balancer.balance())}
      >
        {balancer.isSearching ? t.stop : t.balance}
      </Button>
      <Check label={t.keepBalanced} value={balancer.keepsBalanced} onChange={keep} />
    </div>
  );
}

export function GoalCard() {
  const { model, project, t, stat } = useDuel();
  const goal = goalOf(project);
  const isScore = goal.kind === "score";
  const has = (section: Parameters<typeof problemsIn>[1]) => problemsIn(model, section).length > 0;
  const cap = (maxChanges?: number) => model.edit(editGoal(project, { maxChanges }), "maxChanges");
  const kinds = Object.entries(t.goalKinds) as [GoalKind, string][];
  return (
    <Card
      title={t.goal}
      area="goal"
      tools={
        <Select
          label={t.goal}
          isLabelHidden
          value={goal.kind}
          onChange={(kind) => model.chooseGoalKind(kind)}
          options={kinds}
        />
      }
    >
      {!isScore && <Bands />}
      <Problems of="goal" />
      <Ticks />
      <Problems of={model.contradictions.length > 0 ? model.contradictions : model.balancer.problems} />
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
          isOpen={model.problems.some(({ path }) => path?.startsWith("goal.pairs"))}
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
            onChange={(isOn) => model.edit(editGoal(project, { fewestChanges: isOn || undefined }))}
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
