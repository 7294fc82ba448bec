import type { Rules } from "../../../generated/types.js";
import { Disclosure } from "../../../ui/box.js";
import { Check, NumberField, Select } from "../../../ui/field.js";
import { Problems, problemsIn, useDuel } from "../model/context.js";
import { patched } from "../model/stats.js";
import { rulesOf } from "../model/work.js";

export function RulesEditor({ isForBattles }: { isForBattles?: boolean }) {
  const { model, project, t, format, isInSeconds } = useDuel();
  const rules = rulesOf(project);
  const set = (changes: Rules, gesture?: string) =>
    model.edit({ ...project, rules: { ...project.rules, ...changes } }, gesture);
  const setFront = (front?: number) =>
    model.edit({ ...project, rules: patched(project.rules ?? {}, { front }) }, "front");
  const number = (key: "rows" | "distance" | "armorScale" | "secondsPerTurn") => (
    <NumberField label={t.rules[key]} value={rules[key]} onChange={(value) => set({ [key]: value }, key)} />
  );
  const choice = (key: "armor" | "ties" | "timeUnit") => (
    <Select
      label={t.rules[key]}
      value={rules[key]}
      options={Object.entries(t.ruleChoices[key])}
      onChange={(value) => set({ [key]: value })}
    />
  );
  return (
    <Disclosure
      title={t.fightRules}
      gist={t.rulesGist(format.number(rules.rows), format.number(rules.distance))}
      isOpen={problemsIn(model, "rules").length > 0}
    >
      <div class="row fields">
        {number("rows")}
        {number("distance")}
        {choice("timeUnit")}
        {isInSeconds && number("secondsPerTurn")}
        {choice("ties")}
        {choice("armor")}
        {rules.armor === "diminishing" && number("armorScale")}
        {(isForBattles || project.rules?.front !== undefined) && (
          <NumberField label={t.rules.front} value={project.rules?.front} onChange={setFront} onClear={setFront} />
        )}
      </div>
      <Check label={t.rules.overheal} value={rules.overheal} onChange={(overheal) => set({ overheal })} />
      <Problems of="rules" />
    </Disclosure>
  );
}
