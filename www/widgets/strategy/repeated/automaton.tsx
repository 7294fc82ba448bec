import type { MachineState } from "../../../generated/types.js";
import { useRepeatedWords } from "./words.js";

const RADIUS = 19;
/** How far an arrow bends aside, and how far a loop reaches. */
const BEND = 26;
const LOOP = 52;

interface Point {
  x: number;
  y: number;
}

const moved = ({ x, y }: Point, angle: number, length: number): Point => ({
  x: x + length * Math.cos(angle),
  y: y + length * Math.sin(angle),
});
const angleOf = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);
const coordinates = (...points: Point[]) => points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ");

/** A curve, the point that it comes from at its end, that end, and the place of its label. */
interface Curve {
  path: string;
  before: Point;
  end: Point;
  label: Point;
}

function loop(centre: Point, outward: number): Curve {
  const before = moved(centre, outward + 0.55, LOOP);
  const end = moved(centre, outward + 0.55, RADIUS);
  const path = `M${coordinates(moved(centre, outward - 0.55, RADIUS))}C${coordinates(moved(centre, outward - 0.55, LOOP), before, end)}`;
  return {
    path,
    before,
    end,
    label: moved(moved(centre, outward, LOOP - 2), outward, 12 * Math.abs(Math.cos(outward))),
  };
}

function arc(from: Point, to: Point): Curve {
  const along = angleOf(from, to);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const before = moved(moved(from, along, length / 2), along - Math.PI / 2, BEND);
  const end = moved(to, angleOf(to, before), RADIUS);
  // Between neighbours there is room in the middle. Longer arrows cross there.
  const share = length < 3.5 * LOOP ? 0.5 : 0.28;
  const label = moved(moved(from, along, length * share), along - Math.PI / 2, BEND * (share < 0.5 ? 0.45 : 0.85));
  return {
    path: `M${coordinates(moved(from, angleOf(from, before), RADIUS))}Q${coordinates(before, end)}`,
    before,
    end,
    label,
  };
}

/** The states stand on a circle, the first on the left. */
export function Automaton({ name, states, current }: { name: string; states: MachineState[]; current?: number }) {
  const { t } = useRepeatedWords();
  const count = states.length;
  const reach = count === 1 ? 0 : count === 2 ? 52 : 60 + 11 * count;
  const outward = (index: number) => (count <= 2 ? -Math.PI / 2 : Math.PI * (1 + (2 * index) / count));
  const centre = (index: number) => moved({ x: 0, y: 0 }, Math.PI * (1 + (2 * index) / count), reach);
  const half = count <= 2 ? { x: 112, y: 52 } : { x: reach + 76, y: reach + 62 };
  /** The outcomes that lead somewhere, by the other's move alone where its own makes no difference. */
  const labelOf = (next: number[], target: number) => {
    const outcomes = next.flatMap((own, outcome) => (own === target ? [outcome] : [])).join("");
    const { cooperate, defect } = t.letters;
    const short: Record<string, string> = { "0123": t.always, "02": cooperate, "13": defect };
    const pairs = [cooperate + cooperate, cooperate + defect, defect + cooperate, defect + defect];
    return short[outcomes] ?? [...outcomes].map((outcome) => pairs[Number(outcome)]).join(" ");
  };
  const arrows = states.flatMap(({ next }, index) =>
    [...new Set(next)].map((target) => {
      const { path, before, end, label } =
        target === index ? loop(centre(index), outward(index)) : arc(centre(index), centre(target));
      return (
        <g key={`${index} ${target}`} class="transition">
          <path d={path} />
          <path
            class="barb"
            d="M0 0-7-3.5v7z"
            transform={`translate(${coordinates(end)}) rotate(${(angleOf(before, end) * 180) / Math.PI})`}
          />
          <text x={label.x} y={label.y + 4}>
            {labelOf(next, target)}
          </text>
        </g>
      );
    }),
  );
  const circle = ({ cooperates }: MachineState, index: number) => {
    const move = cooperates === "1" ? "cooperate" : cooperates === "0" ? "defect" : undefined;
    return (
      <g
        key={index}
        class={`state ${move ?? ""} ${index === current ? "current" : ""}`}
        transform={`translate(${coordinates(centre(index))})`}
      >
        <circle r={RADIUS} />
        <text y={2} class={move ? "move" : ""}>
          {move ? t.letters[move] : cooperates.slice(0, 5)}
        </text>
        <text y={13} class="rank">
          {index + 1}
        </text>
      </g>
    );
  };
  const top = count <= 2 ? -half.y - 12 : -half.y;
  const entry = moved(centre(0), count <= 2 ? Math.PI : Math.PI / 2 + 0.4, RADIUS + 2);
  return (
    <svg
      class="automaton"
      viewBox={`${-half.x} ${top} ${2 * half.x} ${2 * half.y}`}
      style={{ maxWidth: `${2.4 * half.x}px` }}
      role="img"
      aria-label={t.automatonOf(name, count)}
    >
      {arrows}
      <path
        class="start"
        d="M-22 0H0l-7-3.5v7L0 0"
        transform={`translate(${coordinates(entry)}) rotate(${(angleOf(entry, centre(0)) * 180) / Math.PI})`}
      />
      {states.map(circle)}
    </svg>
  );
}
