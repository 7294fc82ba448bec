import { useLayoutEffect, useRef } from "preact/hooks";
import { Scroller } from "../../../ui/box.js";
import { Named } from "../../../ui/emblem.js";
import { useDuel } from "../model/context.js";
import type { Fighter } from "./arena.js";
import { deedText, effectText } from "./deeds.js";
import { RolledDice } from "./rolled-dice.js";
import type { Scene } from "./scenes.js";

/** A longer fight is shown by pages, which follow the stepper. */
const PAGE = 120;

export function Turns({
  fighters,
  scenes,
  step,
  onSeek,
}: {
  fighters: [Fighter, Fighter];
  scenes: Scene[];
  step: number;
  onSeek(step: number): void;
}) {
  const context = useDuel();
  const { t, format, stat, isInSeconds, elapsed } = context;
  const current = useRef<HTMLTableRowElement>(null);
  const first = step - (step % PAGE);
  const hasDistance = scenes.some(({ distance }) => distance > 0);
  useLayoutEffect(() => {
    // The box scrolls, and the page stays where it is.
    const row = current.current;
    const box = current.current?.closest(".scroller");
    if (row && box && (row.offsetTop < box.scrollTop + 56 || row.offsetTop + 30 > box.scrollTop + box.clientHeight))
      box.scrollTop = row.offsetTop - box.clientHeight / 2;
  }, [step]);
  return (
    <div class="turns">
      <h3 class="caption">{t.turnTable}</h3>
      <Scroller label={t.turnTable}>
        <table class="figures">
          <thead>
            <tr>
              <th scope="col" rowSpan={2}>
                {isInSeconds ? t.timeInSeconds : t.turn}
              </th>
              {hasDistance && (
                <th scope="col" rowSpan={2}>
                  {t.distance}
                </th>
              )}
              {fighters.map(({ index, name }, side) => (
                <th key={side} scope="colgroup" colSpan={2} class="owner">
                  <Named index={index} name={name} />
                </th>
              ))}
            </tr>
            <tr>
              {fighters.flatMap((_, side) => [
                <th key={side} scope="col">
                  {stat("hp")}
                </th>,
                <th key={`${side} deed`} scope="col" class="text">
                  {t.action}
                </th>,
              ])}
            </tr>
          </thead>
          <tbody>
            {scenes.slice(first, first + PAGE).map(({ turn, distance, sides }, offset) => (
              <tr
                key={turn}
                ref={first + offset === step ? current : undefined}
                aria-current={first + offset === step}
                onClick={() => onSeek(first + offset)}
              >
                <th scope="row">{format.number(elapsed(turn), 3)}</th>
                {hasDistance && <td>{format.number(distance, 2)}</td>}
                {([0, 1] as const).flatMap((side) => [
                  <td key={side}>{format.number(sides[side].hp)}</td>,
                  <td key={`${side} deed`} class="text muted">
                    {deedText(sides[side].deed, fighters[side], context)} <RolledDice deed={sides[side].deed} />
                    {sides[side].effects.map((effect, index) => (
                      <span key={index} class="effect">
                        {effectText(effect, context)}
                      </span>
                    ))}
                  </td>,
                ])}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </div>
  );
}
