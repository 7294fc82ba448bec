// What an ability or a plain attack does beyond its numbers: its formula, its condition and its effect.
import { useId } from "preact/hooks";
import type { Ability, RawProblem, StatusEffect } from "../../../generated/types.js";
import { Alerts } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Check, NumberField, Select } from "../../../ui/field.js";
import { Menu } from "../../../ui/menu.js";
import { useDuel } from "../model/context.js";
import { numericStats, patched, split } from "../model/stats.js";
import { BlowChart } from "./blow-chart.js";
import { FormulaField } from "./formula-field.js";
import { useFormulaNames } from "./names.js";
import { usePlacedProblems } from "./placed-problems.js";

const USUAL_TURNS = 3;
const AIMS = ["foe", "foes", "self", "ally", "allies"] as const;

type Edit<T> = (changes: { [K in keyof T]?: T[K] | undefined }, gesture?: string) => void;

function Additions({ effect: { add = {} }, edit }: { effect: StatusEffect; edit: Edit<StatusEffect> }) {
  const { project, t, stat } = useDuel();
  const set = (key: string, amount?: number) => {
    const next = patched(add, { [key]: amount });
    edit({ add: Object.keys(next).length > 0 ? next : undefined }, amount === undefined ? undefined : `add ${key}`);
  };
  const addable = numericStats(project.classes).filter((key) => !["hp", "mana", "growth"].includes(split(key)[0]));
  const keys = addable.map((key) => key.replace(/^stats\./, "")).filter((key) => !Object.hasOwn(add, key));
  return (
    <div class="row fields additions">
      {Object.entries(add).map(([key, amount]) => (
        <span key={key} class="row">
          <NumberField label={t.addsTo(stat(key))} value={amount} onChange={(next) => set(key, next)} />
          <Button look="quiet" icon="bin" label={t.remove(t.addsTo(stat(key)))} onClick={() => set(key)} />
        </span>
      ))}
      {keys.length > 0 && (
        <Menu
          label={t.changeStat}
          icon="plus"
          look="quiet"
          options={keys.map((key) => [key, stat(key)])}
          onChoose={(key) => set(key, 1)}
        />
      )}
    </div>
  );
}

interface EffectProps {
  effect: StatusEffect;
  /** Whether it comes with a blow. Otherwise the aim of its ability says who bears it. */
  strikes: boolean;
  edit: Edit<StatusEffect>;
}

function EffectFields({ effect, strikes, edit }: EffectProps) {
  const { t, name } = useDuel();
  const id = useId();
  const optional = (key: "chance" | "damage" | "heal" | "shield", fallback: number) => (
    <NumberField
      label={t.effectFields[key]}
      value={effect[key]}
      fallback={fallback}
      onChange={(value) => edit({ [key]: value }, key)}
      onClear={() => edit({ [key]: undefined }, key)}
    />
  );
  return (
    <>
      <div class="row fields">
        <span class="field">
          <label for={id}>{t.effectFields.name}</label>
          <input
            id={id}
            class="line effect-name"
            type="text"
            autocomplete="off"
            value={name(effect.name ?? "")}
            onInput={(event) => edit({ name: event.currentTarget.value || undefined }, "name")}
          />
        </span>
        {(strikes || effect.on) && (
          <Select
            label={t.effectFields.on}
            value={effect.on ?? "target"}
            options={[
              ["target", t.bearers.target],
              ["self", t.bearers.self],
            ]}
            onChange={(on) => edit({ on })}
          />
        )}
        <NumberField label={t.effectFields.turns} value={effect.turns} onChange={(turns) => edit({ turns }, "turns")} />
        {optional("chance", 100)}
        {optional("damage", 0)}
        {optional("heal", 0)}
        {optional("shield", 0)}
      </div>
      <Check
        label={t.effectFields.stun}
        value={effect.stun === true}
        onChange={(isOn) => edit({ stun: isOn || undefined })}
      />
      <Additions effect={effect} edit={edit} />
    </>
  );
}

interface Props {
  /** The row of its class, and its place among the abilities unless it is the plain attack. */
  row: number;
  index?: number;
  action: Pick<Ability, "damage" | "dice" | "formula" | "when" | "uses" | "target" | "drain" | "splash" | "effect">;
  edit: Edit<Props["action"]>;
}

function Conditions({ row, index, action, edit }: Props) {
  const { t } = useDuel();
  const names = useFormulaNames();
  const field = (key: "formula" | "when") => (
    <FormulaField
      label={t.actionFields[key]}
      path={`classes[${row}].abilities[${index}].${key}`}
      value={action[key]}
      placeholder={t.actionPlaceholders[key]}
      names={names}
      onChange={(text, gesture) => edit({ [key]: text }, gesture)}
    />
  );
  return (
    <div class="halves">
      <div class="stack">
        {field("when")}
        {field("formula")}
      </div>
      {action.formula && <BlowChart striker={row} ability={index} />}
    </div>
  );
}

export function ActionForm(props: Props) {
  const { row, index, action, edit } = props;
  const { t, say } = useDuel();
  const { effect } = action;
  const gestureOf = (key: string) => `action ${row} ${index} ${key}`;
  const optional = (key: "uses" | "drain" | "splash", fallback?: number) => (
    <NumberField
      label={t.actionFields[key]}
      value={action[key]}
      fallback={fallback}
      onChange={(value) => edit({ [key]: value }, gestureOf(key))}
      onClear={() => edit({ [key]: undefined }, gestureOf(key))}
    />
  );
  const path = `classes[${row}]${index === undefined ? "" : `.abilities[${index}]`}`;
  const problems = usePlacedProblems(...["uses", "target", "drain", "splash", "effect"].map((key) => `${path}.${key}`));
  const labels = new Map(Object.entries({ ...t.actionFields, ...t.effectFields }));
  const word = (problem: RawProblem) =>
    say({ ...problem, path: labels.get(problem.path?.split(".").at(-1) ?? "") }, false);
  const strikes = index === undefined || Boolean(action.formula || action.damage || action.dice);
  const aims = AIMS.filter((aim) => !strikes || aim.startsWith("foe") || aim === action.target);
  return (
    <>
      {index !== undefined && <Conditions {...props} />}
      <div class="row fields">
        {index !== undefined && optional("uses")}
        {index !== undefined && (
          <Select
            label={t.actionFields.target}
            value={action.target ?? "usual"}
            options={[
              ["usual", strikes ? t.recipients.usual : t.recipients.inRange],
              ...aims.map((aim) => [aim, t.recipients[aim]] as const),
            ]}
            onChange={(chosen) => edit({ target: chosen === "usual" ? undefined : chosen })}
          />
        )}
        {(strikes || action.drain !== undefined) && optional("drain", 0)}
        {(strikes || action.splash !== undefined) && optional("splash", 0)}
      </div>
      <Check
        label={t.leavesEffect}
        hint={t.effectHint}
        value={effect !== undefined}
        onChange={(isOn) => edit({ effect: isOn ? { name: t.newEffect, turns: USUAL_TURNS } : undefined })}
      />
      {effect && (
        <EffectFields
          effect={effect}
          strikes={strikes}
          edit={(changes, key) => edit({ effect: patched(effect, changes) }, key && gestureOf(`effect ${key}`))}
        />
      )}
      <Alerts messages={problems.map(word)} />
    </>
  );
}
