import { Card, Disclosure } from "../../../ui/box.js";
import { Button, ignoreSecondClick } from "../../../ui/button.js";
import { Check, NumberField, Select } from "../../../ui/field.js";
import { RulesEditor } from "../classes/rules.js";
import { GoalLevels } from "../formula/goal-levels.js";
import { Problems, problemsIn, useDuel } from "../model/context.js";
import { editGoal, type GoalMode, goalOf, modeOf } from "../model/edits.js";
import { BANDS } from "../model/phrases.js";
import { Bands, Counters, FieldBands } from "./bands.js";
import { Leads, Ticks, Variables } from "./constraints.js";
import { GoalBattles } from "./goal-battles.js";
import { Identity } from "./identity.js";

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
      <span onClickCapture={ignoreSecondClick}>
        <Button
          look="main"
          isOff={isBlocked && !balancer.isSearching}
          onClick={() => (balancer.isSearching ? balancer.stop() : balancer.balance())}
        >
          {balancer.isSearching ? t.stop : t.balance}
        </Button>
      </span>
      <Check label={t.keepBalanced} value={balancer.keepsBalanced} onChange={keep} />
    </div>
  );
}

function Notes() {
  const { model, say } = useDuel();
  const notes = model.isStale
    ? []
    : (model.evaluated?.evaluation.notes.filter(({ path }) => path?.startsWith("goal")) ?? []);
  if (notes.length === 0) return null;
  return (
    <div class="notice">
      {notes.map((note) => (
        <p key={note.path}>{say(note)}</p>
      ))}
    </div>
  );
}

/** The way out, where the rules end fights before the length that is asked. */
function MoreRows() {
  const { model, project, t, format } = useDuel();
  const rows = model.contradictions.find(({ code }) => code === "length-beyond-rows")?.values.needs;
  if (typeof rows !== "number") return null;
  return (
    <div>
      <Button onClick={() => model.edit({ ...project, rules: { ...project.rules, rows } })}>
        {t.freedoms.rows("", format.number(rows))}
      </Button>
    </div>
  );
}

export function GoalCard() {
  const { model, project, t, format, stat } = useDuel();
  const goal = goalOf(project);
  const isScore = goal.kind === "score";
  const has = (section: Parameters<typeof problemsIn>[1]) => problemsIn(model, section).length > 0;
  const cap = (maxChanges?: number) => model.edit(editGoal(project, { maxChanges }), "maxChanges");
  const kinds = Object.entries(t.goalKinds) as [GoalMode, string][];
  const mode = modeOf(goal);
  const limits = [
    goal.maxShift !== undefined && t.shiftGist(format.percent(goal.maxShift)),
    goal.keepOrder && t.orderGist,
  ];
  const pairBands = BANDS.filter((measure) => goal[measure]).map((measure) => t.metrics[measure]);
  return (
    <Card
      title={t.goal}
      area="goal"
      tools={
        <Select
          label={t.goal}
          isLabelHidden
          value={mode}
          onChange={(chosen) => model.chooseGoalMode(chosen)}
          options={kinds}
        />
      }
    >
      {mode === "field" && <FieldBands />}
      {mode === "field" && <Identity />}
      {mode === "targets" && <Bands />}
      <GoalBattles />
      {!isScore && <GoalLevels />}
      <Problems of="goal" />
      <Notes />
      <Ticks />
      <Problems of={model.contradictions.length > 0 ? model.contradictions : model.balancer.problems} />
      <MoreRows />
      <Actions />
      {mode === "field" && (
        <Disclosure key="bands" title={t.everyMatchup} gist={pairBands.join(", ") || t.noBand}>
          <Bands />
        </Disclosure>
      )}
      {mode === "targets" && (
        <Disclosure key="identity" title={t.identity} gist={limits.filter(Boolean).join(t.semicolon) || t.noLimit}>
          <Identity />
        </Disclosure>
      )}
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
