import { useState } from "preact/hooks";
import type { Ability } from "../../../generated/types.js";
import { Button } from "../../../ui/button.js";
import { useLocale } from "../../../ui/locale.js";
import { EditableTable } from "../../../ui/table/editable-table.js";
import type { Place } from "../../../ui/table/keys.js";
import { ActionForm } from "../formula/action-form.js";
import { damageText } from "../model/cell-text.js";
import { useDuel } from "../model/context.js";
import { editClass, replaced } from "../model/edits.js";
import { isText, patched } from "../model/stats.js";
import { readDamage } from "./cells.js";

const KEYS = ["name", "damage", "strikes", "heal", "manaCost", "cooldown", "range", "damageType"] as const;

export function Abilities({ index }: { index: number }) {
  const context = useDuel();
  const { model, project, t, format, name, stat } = context;
  const { words } = useLocale();
  const [selected, select] = useState<Place>([0, 0]);
  const abilities = project.classes[index]?.abilities ?? [];
  const edit = (next: (abilities: Ability[]) => Ability[], gesture?: string): undefined => {
    const list = next(model.project.classes[index]?.abilities ?? []);
    model.edit(
      editClass(model.project, index, (unit) => patched(unit, { abilities: list.length > 0 ? list : undefined })),
      gesture,
    );
  };
  const onType = async ([row, column]: Place, typed: string) => {
    const key = KEYS[column];
    const text = typed.trim();
    const set = (fields: Ability) =>
      edit(
        (list) => list.map((ability, at) => (at === row ? patched(ability, fields) : ability)),
        `ability ${row} ${key}`,
      );
    if (key === undefined) return undefined;
    if (text === "") return set(key === "damage" ? { damage: undefined, dice: undefined } : { [key]: undefined });
    if (isText(key)) return set({ [key]: text });
    const value = key === "damage" ? await readDamage(text, context) : (format.read(text) ?? words.typeNumber);
    return typeof value === "string" ? value : set(typeof value === "number" ? { [key]: value } : value.blow);
  };
  const text = (ability: Ability, key: (typeof KEYS)[number]) => {
    const value = ability[key];
    if (key === "damage") return damageText(ability, format);
    return typeof value !== "string" ? format.typed(value) : key === "name" ? name(value) : value;
  };
  const current = Math.min(selected[0], abilities.length - 1);
  const unit = project.classes[index];
  const chosen = abilities[current];
  const editChosen = (changes: Ability, gesture?: string) => {
    model.leaveScore(gesture);
    edit((list) => list.map((ability, at) => (at === current ? patched(ability, changes) : ability)), gesture);
  };
  const add = () => {
    const formula = project.rules?.formula;
    // Without a damage to double, it starts from the rules' formula, so that it strikes a blow.
    const blow = unit?.damage ? { damage: 2 * unit.damage } : formula ? { formula } : {};
    edit((list) => [...list, { name: `${t.ability} ${list.length + 1}`, ...blow, cooldown: 3 }]);
    select([abilities.length, 0]);
  };
  const editPlainAttack = (changes: Pick<Ability, "drain" | "splash" | "effect">, gesture?: string) => {
    model.leaveScore(gesture);
    model.edit(
      editClass(model.project, index, (own) => patched(own, changes)),
      gesture,
    );
  };
  return (
    <>
      <small>{t.abilitiesHelp}</small>
      {abilities.length > 0 && (
        <EditableTable
          caption={stat("abilities")}
          columns={KEYS.map((key) => ({ key, title: key === "name" ? t.ability : stat(key), isText: isText(key) }))}
          rows={abilities.map((ability) => KEYS.map((key) => ({ text: text(ability, key) })))}
          onType={onType}
          selected={selected}
          onSelect={select}
        />
      )}
      {chosen && (
        <fieldset key={current} class="stack action" aria-label={chosen.name ?? t.ability}>
          <h3>{name(chosen.name ?? t.ability)}</h3>
          <ActionForm row={index} index={current} action={chosen} edit={editChosen} />
        </fieldset>
      )}
      <div class="row">
        <Button icon="plus" onClick={add}>
          {t.addAbility}
        </Button>
        {current >= 0 && (
          <Button look="quiet" icon="bin" onClick={() => edit((list) => replaced(list, current))}>
            {t.remove(name(chosen?.name ?? t.ability))}
          </Button>
        )}
      </div>
      {unit && (
        <fieldset class="stack action" aria-label={t.plainAttack}>
          <h3>{t.plainAttack}</h3>
          <ActionForm row={index} action={unit} edit={editPlainAttack} />
        </fieldset>
      )}
    </>
  );
}
