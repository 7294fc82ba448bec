import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Project } from "../../../generated/types.js";
import { Emblem, Named } from "../../../ui/emblem.js";
import { useWidth } from "../../../ui/hooks.js";
import { widest } from "../../../ui/measure.js";
import { focusAt, type Place, placeOf, stepFrom } from "../../../ui/table/keys.js";
import { type Slot, useWindow } from "../../../ui/table/window.js";
import { tileLook } from "../../../ui/tile.js";
import { useDuel } from "../model/context.js";
import { figureOf, type Metric, type PairFigures } from "../model/phrases.js";
import { rulesOf } from "../model/work.js";

interface Props {
  label: string;
  project: Project;
  evaluation: { pairs: PairFigures[] };
  metric: Metric;
  /** Where the classes are only some of the table's, their rows in it. */
  emblems?: number[];
  /** The open fight. Without `onOpen`, the matrix is only to be read. */
  open?: Place;
  onOpen?(pair: Place): void;
}

/** The matchup of two different classes, among pairs in the roster's order. */
export function pairAt<T>(pairs: T[], count: number, [one, other]: Place): T | undefined {
  const a = Math.min(one, other);
  const b = Math.max(one, other);
  return a === b ? undefined : pairs[a * count - (a * (a + 1)) / 2 + b - a - 1];
}

/** From −1, far behind, to 1, far ahead. */
function lean(metric: Metric, value: number, most: number): number {
  if (metric === "winRate") return value / 50 - 1;
  if (metric === "hpEdge") return value;
  return metric === "trade" ? Math.log2(value) / 2 : (0.7 * value) / (most || 1);
}

export function Matrix({ label, project, evaluation: { pairs }, metric, emblems, open, onOpen }: Props) {
  const { t, name, figureBeside } = useDuel();
  const [box, width] = useWidth<HTMLDivElement>();
  const names = project.classes.map((unit) => name(unit.name));
  const emblemOf = (index: number) => Math.max(0, emblems?.[index] ?? index);
  // A figure that is the same for both sides needs only a triangle, without the first row and the last column.
  const shift = metric === "score" || metric === "duration" ? 1 : 0;
  const count = names.length - shift;
  const most =
    metric === "score"
      ? rulesOf(project).rows - 1
      : pairs.reduce((longest, pair) => Math.max(longest, pair.meanDuration), 0);
  const current = open && (shift ? [Math.max(...open), Math.min(...open)] : open);
  const [openRow = 1, openColumn = 0] = current ?? [];

  const longest = Math.min(150, widest(names, 13));
  const side = Math.min(30 + longest, Math.max(96, 0.3 * width));
  const across = Math.max(
    metric === "trade" || metric === "hpEdge" ? 48 : 42,
    Math.min(200, Math.floor((width - side) / count)),
  );
  const down = !onOpen ? 30 : names.length > 5 ? 36 : 50;
  const rows = useWindow(box, "rows", count, down, openRow - shift);
  const columns = useWindow(box, "columns", count, across, openColumn);

  // The tiles of the pairs that an edit leaves alone keep their drawing.
  const drawn = useMemo(
    () => [0, 1].map(() => new WeakMap<PairFigures, VNode>()),
    [t, metric, shift && most, openRow, openColumn, open === undefined],
  );

  const cell = (row: number, { index: column, skipped }: Slot) => {
    const pair = skipped || (shift && column > row) ? undefined : pairAt(pairs, names.length, [row, column]);
    if (!pair) return <td key={column} class={row === column && !shift && !skipped ? "self" : ""} />;
    const cache = drawn[Number(row > column)];
    if (cache?.has(pair)) return cache.get(pair);
    const value = figureOf(pair, metric, row > column);
    const isMissed = Boolean(pair.misses?.length);
    const isOpen = row === openRow && column === openColumn;
    const look = tileLook(lean(metric, value, most));
    const shown = {
      class: `${look.class} ${isMissed ? "missed" : ""}`,
      style: look.style,
      "data-link": `${emblemOf(row)} ${emblemOf(column)}`,
      title: `${t.against(names[row] ?? "", names[column] ?? "")} — ${figureBeside(metric, value, pair.misses, 1, row > column)}${isMissed ? `, ${t.offTarget}` : ""}`,
      children: figureBeside(metric, value, pair.misses, 0, row > column),
    };
    const node = (
      <td key={column}>
        {" "}
        {onOpen ? (
          <button
            type="button"
            {...shown}
            data-place={`${row} ${column}`}
            tabIndex={isOpen ? 0 : -1}
            aria-current={isOpen && open !== undefined}
          />
        ) : (
          <span {...shown} />
        )}
      </td>
    );
    cache?.set(pair, node);
    return node;
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const from = event.key === "Enter" ? undefined : placeOf(event.target);
    const to = from && stepFrom(from, event);
    if (!to) return;
    event.preventDefault();
    // The diagonal is stepped over.
    if (!focusAt(box.current, to)) focusAt(box.current, stepFrom(to, event) ?? to);
  };
  const onClick = (event: MouseEvent) => {
    const place = placeOf(event.target);
    if (place) onOpen?.(place);
  };
  const room = across - longest;
  return (
    <div
      class={`scroller matrix ${room < -4 ? "upright" : room < 28 ? "stacked" : ""}`}
      ref={box}
      tabIndex={onOpen ? undefined : 0}
    >
      <table
        aria-label={label}
        style={{ width: `${side + across * count}px`, "--tile": `${down - 2}px`, "--name": `${longest}px` }}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <thead>
          <tr>
            <td style={{ width: `${side}px` }} />
            {columns.map(({ index, skipped }) =>
              skipped ? (
                <td key={index} style={{ width: `${skipped * across}px` }} />
              ) : (
                <th key={index} scope="col" data-link={emblemOf(index)}>
                  <span class="heading">
                    <Emblem index={emblemOf(index)} />
                    <span>{names[index]}</span>
                  </span>
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ index, skipped }) =>
            skipped ? (
              <tr key={index} style={{ height: `${skipped * down}px` }} />
            ) : (
              <tr key={index}>
                <th scope="row">
                  <Named index={emblemOf(index + shift)} name={names[index + shift] ?? ""} />
                </th>
                {columns.map((column) => cell(index + shift, column))}
              </tr>
            ),
          )}
        </tbody>
      </table>
    </div>
  );
}
