import { useMemo } from "preact/hooks";
import type { Class } from "../../../generated/types.js";
import { Disclosure } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Named } from "../../../ui/emblem.js";
import { NumberField } from "../../../ui/field.js";
import { useDuel } from "../model/context.js";
import { cellOf, editCell, isLocked, renamed, setStat, variableOf, withoutStat } from "../model/edits.js";
import { fallbacks, isText, statOf, tidy } from "../model/stats.js";
import { proposals } from "../model/work.js";
import { Abilities } from "./abilities.js";

interface Props {
  unit: Class;
  row: number;
  /** The selected column. */
  column: string;
  /** Whether there is a solver to lock cells against. */
  isSolved: boolean;
  onColumnGone(): void;
  /** Whether its abilities and bounds are on show. */
  isOpen: boolean;
  onToggle(isOpen: boolean): void;
}

function Slider({ unit, row, column, isSolved }: Props) {
  const { model, project, t, name, stat } = useDuel();
  // Proposed bounds follow the values, and would run away from a slider that is being dragged.
  const proposed = useMemo(() => proposals(project)[column], [row, column, model.edition]);
  const value = statOf(project.classes, row, column) ?? fallbacks().stats[column] ?? 0;
  const {
    min = 0,
    max = 100,
    step = 1,
    fromPresent,
  } = { ...(variableOf(project, column) ?? proposed), ...cellOf(project, unit.name, column) };
  const first = fromPresent ? tidy(value - step * Math.floor(tidy((value - min) / step))) : min;
  const label = `${name(unit.name)}, ${stat(column)}`;
  const locked = isLocked(project, unit.name, column);
  const slide = (to: number) => model.editNumber(row, column, (project) => setStat(project, row, column, to));
  return (
    <>
      <input
        type="range"
        min={first}
        max={max}
        step={step}
        value={value}
        aria-label={t.slider(label)}
        onInput={(event) => slide(event.currentTarget.valueAsNumber)}
        onPointerDown={() => model.endGesture()}
        onBlur={() => model.endGesture()}
      />
      {isSolved && (
        <Button
          icon="lock"
          label={t.lock}
          isPressed={locked}
          onClick={() => model.edit(editCell(project, unit.name, column, { locked: locked ? undefined : true }))}
        >
          <span class="roomy">{t.lock}</span>
        </Button>
      )}
    </>
  );
}

/** What can be done with the selected cell, its class and its column. */
export function Inspector(props: Props) {
  const { unit, row, column, isSolved, onColumnGone, isOpen, onToggle } = props;
  const { model, project, t, name, stat } = useDuel();
  const own = cellOf(project, unit.name, column);
  const general = variableOf(project, column);
  const isBounded = isSolved && !isText(column, project.classes);
  const bound = (end: "min" | "max" | "step", value?: number) =>
    model.edit(editCell(project, unit.name, column, { [end]: value }), `bound ${end}`);
  const removeColumn = () => {
    model.edit(withoutStat(project, column));
    onColumnGone();
  };
  return (
    <>
      <div class="row inspector">
        <span class="subject">
          <Named index={row} name={name(unit.name)} />
          {column !== "name" && <span class="muted">{stat(column)}</span>}
        </span>
        {!isText(column, project.classes) && <Slider {...props} />}
      </div>
      <Disclosure
        title={t.moreAbout(name(unit.name))}
        gist={isSolved ? t.moreGist : t.moreGistAlone}
        isOpen={isOpen}
        isClosable
        onToggle={onToggle}
      >
        {isBounded && (
          <>
            <h3>{t.ownBounds(stat(column))}</h3>
            <div class="row fields" key={`${row} ${column}`}>
              {(["min", "max", "step"] as const).map((end) => (
                <NumberField
                  key={end}
                  label={t.ends[end]}
                  value={own?.[end]}
                  fallback={general?.[end]}
                  onChange={(value) => bound(end, value)}
                  onClear={() => bound(end)}
                />
              ))}
            </div>
          </>
        )}
        <h3>{stat("abilities")}</h3>
        {isOpen && <Abilities key={row} index={row} />}
        <div class="row">
          <Button
            icon="bin"
            isOff={project.classes.length <= 2}
            onClick={() => model.edit(renamed(project, (other) => (other === unit.name ? undefined : other)))}
          >
            {t.remove(name(unit.name))}
          </Button>
          {!["name", "hp", "damage"].includes(column) && (
            <Button icon="bin" onClick={removeColumn}>
              {t.removeColumn(stat(column))}
            </Button>
          )}
        </div>
      </Disclosure>
    </>
  );
}
