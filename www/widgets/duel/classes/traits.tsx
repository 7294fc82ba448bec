// The abilities and effects of the classes, which their table has no column for.
import type { Class } from "../../../generated/types.js";
import { Named } from "../../../ui/emblem.js";
import { useDuel } from "../model/context.js";
import type { Phrases } from "../model/phrases.js";

/** A longer list would bury what comes after it. */
const MOST_CLASSES = 20;

function traitsOf({ abilities = [], effect, drain, splash }: Class, { t, format, name }: Phrases): string[] {
  return [
    ...abilities.map((ability) => name(ability.name ?? t.ability)),
    ...(effect ? [name(effect.name ?? t.newEffect)] : []),
    ...(drain ? [t.drains(format.percent(drain))] : []),
    ...(splash ? [t.splashes(format.number(splash))] : []),
  ];
}

export function Traits({ onOpen }: { onOpen(row: number): void }) {
  const context = useDuel();
  const { project, t, name } = context;
  const owners = project.classes
    .map((unit, row) => ({ unit, row, traits: traitsOf(unit, context) }))
    .filter(({ traits }) => traits.length > 0);
  if (owners.length === 0 || owners.length > MOST_CLASSES) return null;
  return (
    <ul class="row traits" aria-label={t.abilitiesAndEffects}>
      {owners.map(({ unit, row, traits }) => (
        <li key={unit.name}>
          <button type="button" data-link={row} onClick={() => onOpen(row)}>
            <Named index={row} name={name(unit.name)} /> <span class="muted">{traits.join(", ")}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
