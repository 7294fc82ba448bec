import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Evaluation, Matchup, Project } from "../../../generated/types.js";
import { Emblem, Named } from "../../../ui/emblem.js";
import { useWidth } from "../../../ui/hooks.js";
import { widest } from "../../../ui/measure.js";
import { focusAt, type Place, placeOf, stepFrom } from "../../../ui/table/keys.js";
import { useDesk } from "../desk/context.js";
import { figureOf, type Metric } from "../desk/phrases.js";
import { rulesOf } from "../desk/work.js";

interface Props {
  label: string;
  project: Project;
  evaluation: Evaluation;
  metric: Metric;
  /** The open fight. Without `onOpen`, the matrix is only to be read. */
  open?: Place;
  onOpen?(pair: Place): void;
}

/** The matchup of two different classes, among pairs in the roster's order. */
export function pairAt(pairs: Matchup[], count: number, [one, other]: Place): Matchup | undefined {
  const [a, b] = [Math.min(one, other), Math.max(one, other)];
  return a === b ? undefined : pairs[a * count - (a * (a + 1)) / 2 + b - a - 1];
}

/** From −1, far behind, to 1, far ahead. */
function lean(metric: Metric, value: number, most: number): number {
  if (metric === "winRate") return value / 50 - 1;
  if (metric === "hpEdge") return value;
  return metric === "trade" ? Math.log2(value) / 2 : (0.7 * value) / (most || 1);
}

export function Matrix({ label, project, evaluation: { pairs }, metric, open, onOpen }: Props) {
  const { t, name, figure } = useDesk();
  const { classes } = project;
  const [box, width] = useWidth<HTMLDivElement>();
  // An edit to one class of 64 changes 126 cells of 4,032: the others keep their drawing.
  const drawn = useRef(new Map<number, { value: number; look: string; node: VNode }>()).current;
  const isHalf = metric === "score" || metric === "duration";
  const indices = classes.map((_, index) => index);
  const [rows, columns] = isHalf ? [indices.slice(1), indices.slice(0, -1)] : [indices, indices];
  const names = classes.map((unit) => name(unit.name));
  const most = metric === "score" ? rulesOf(project).rows - 1 : Math.max(...pairs.map((pair) => pair.meanDuration));
  const current = open && (isHalf ? [Math.max(...open), Math.min(...open)] : open);
  const stop = current && current[0] !== current[1] ? current : [1, 0];
  const shared = `${metric} ${t.matchups} ${isHalf && most}`;

  const cell = (row: number, column: number) => {
    const pair = isHalf && column > row ? undefined : pairAt(pairs, classes.length, [row, column]);
    if (!pair) return <td key={column} class={row === column && !isHalf ? "self" : "blank"} />;
    const value = figureOf(pair, metric, row > column);
    const isMissed = pair.misses.length > 0;
    const [isOpen, isStop] = [current, stop].map((place) => place?.[0] === row && place[1] === column);
    const [key, look] = [row * 64 + column, `${shared}${+isMissed}${isOpen}${isStop}${names[row]}\n${names[column]}`];
    const known = drawn.get(key);
    if (known?.value === value && known.look === look) return known.node;
    const side = Math.max(-1, Math.min(lean(metric, value, most), 1));
    const text = figure(metric, value);
    const title = `${t.against(names[row] ?? "", names[column] ?? "")} — ${figure(metric, value, 1)}${isMissed ? `, ${t.offTarget}` : ""}`;
    const shown = {
      class: `tile ${isMissed ? "missed" : ""} ${side < 0 ? "behind" : ""}`,
      style: { "--lean": `${Math.round(100 * Math.abs(side) ** 0.8)}%` },
      "data-link": `${row} ${column}`,
      title,
    };
    const node = (
      <td key={column}>
        {onOpen ? (
          <button
            type="button"
            {...shown}
            data-place={`${row} ${column}`}
            tabIndex={isStop ? 0 : -1}
            aria-current={isOpen}
          >
            {text}
          </button>
        ) : (
          <span {...shown}>{text}</span>
        )}
      </td>
    );
    drawn.set(key, { value, look, node });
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
  const longest = Math.min(150, widest(names, 13));
  const side = Math.min(30 + longest, Math.max(96, 0.3 * width));
  const least = metric === "trade" || metric === "hpEdge" ? 48 : 42;
  const room = (width - side) / columns.length - longest;
  return (
    <div
      class={`scroller matrix ${room < 4 ? "upright" : room < 28 ? "stacked" : ""}`}
      ref={box}
      tabIndex={onOpen ? undefined : 0}
    >
      <table
        aria-label={label}
        style={{ minWidth: `${side + least * columns.length}px`, "--tile": `${classes.length > 5 ? 34 : 48}px` }}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <thead>
          <tr>
            <td style={{ width: `${side}px` }} />
            {columns.map((column) => (
              <th key={column} scope="col" data-link={column}>
                <span class="heading">
                  <Emblem index={column} />
                  <span>{names[column]}</span>
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row}>
              <th scope="row">
                <Named index={row} name={names[row] ?? ""} />
              </th>
              {columns.map((column) => cell(row, column))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
