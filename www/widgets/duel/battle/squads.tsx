// The squads of one side, in their order of losses.
import type { Squad } from "../../../generated/types.js";
import { Button, ignoreSecondClick } from "../../../ui/button.js";
import { Named } from "../../../ui/emblem.js";
import { NumberField } from "../../../ui/field.js";
import { useDuel } from "../model/context.js";
import { replaced } from "../model/edits.js";

interface Props {
  /** The name of the side. */
  side: string;
  squads: Squad[];
  /** What each squad comes to, where the battle can be fought. */
  counts?: number[];
  emblemOf(name: string): number;
  onChange(squads: Squad[], gesture?: string): void;
}

export function Squads({ side, squads, counts, emblemOf, onChange }: Props) {
  const { t, format, name } = useDuel();
  const row = (squad: Squad, index: number) => {
    const subject = `${name(squad.class)} (${side})`;
    const count = counts?.[index] ?? (squad.budget === undefined ? (squad.count ?? 1) : undefined);
    const setCount = (next: number, gesture?: string) =>
      onChange(replaced(squads, index, { class: squad.class, count: next }), gesture);
    const moveUp = () => onChange(replaced(squads, index).toSpliced(index - 1, 0, squad));
    return (
      <li key={index}>
        <span class="who">
          <Named index={emblemOf(squad.class)} name={name(squad.class)} />
          {squad.budget !== undefined && <small>{t.battle.forBudget(format.number(squad.budget))}</small>}
        </span>
        <span class="counter">
          <Button
            look="quiet"
            icon="minus"
            label={t.battle.oneFewer(subject)}
            isOff={!count}
            onClick={() => setCount((count ?? 1) - 1)}
          />
          <NumberField
            label={t.battle.countOf(subject)}
            isLabelHidden
            value={count}
            onChange={(typed) => setCount(typed, `count ${side} ${index}`)}
          />
          <Button
            look="quiet"
            icon="plus"
            label={t.battle.oneMore(subject)}
            onClick={() => setCount((count ?? 0) + 1)}
          />
        </span>
        <span class="moves">
          <Button look="quiet" icon="up" label={t.battle.moveUp(subject)} isOff={index === 0} onClick={moveUp} />
          <span onClickCapture={ignoreSecondClick}>
            <Button
              look="quiet"
              icon="cross"
              label={t.remove(subject)}
              onClick={() => onChange(replaced(squads, index))}
            />
          </span>
        </span>
      </li>
    );
  };
  return <ul class="squads">{squads.map(row)}</ul>;
}
