import type { Ref } from "preact";
import type { Resolution, TreeGame } from "../../../generated/types.js";
import { Scroller } from "../../../ui/box.js";
import { fitted, widest } from "../../../ui/measure.js";
import { useGameWords } from "../words.js";
import type { Spot } from "./layout.js";

const ROW = 46;
const TOP = 28;
const SIZE = 13;
const LONGEST = 150;
const BEND = 22;

interface Props {
  svg: Ref<SVGSVGElement>;
  game: TreeGame;
  spots: Spot[];
  /** The steps of backward induction that are done. */
  settled: Resolution[];
  /** The nodes that a pair of strategies leads to, shown instead. */
  lit?: number[];
}

export function Drawing({ svg, game, spots, settled, lit }: Props) {
  const { t, pair, players } = useGameWords();
  const names = players(game.players).map((name) => fitted(name, SIZE, LONGEST));
  const edgeLabel = ({ parent = -1, action }: Spot) => {
    const { actions, chances } = spots[parent]?.node ?? {};
    return [fitted(actions?.[action] ?? "", SIZE, LONGEST), chances?.[action]].filter(Boolean).join(" ");
  };
  const nodeLabel = ({ node }: Spot) =>
    node.payoffs ? pair(node.payoffs) : node.player === undefined ? t.chance : (names[node.player] ?? "");
  const breadth = (spot: Spot) => widest([nodeLabel(spot)], SIZE) + 18;
  // Each level has room for its widest action, then its widest node.
  const starts = [8];
  for (let depth = 1; spots.some((spot) => spot.depth === depth); depth++) {
    const inner = spots.filter((spot) => spot.depth === depth - 1 && spot.children.length > 0);
    starts.push(
      (starts.at(-1) ?? 0) +
        Math.max(...inner.map(breadth)) +
        BEND +
        16 +
        widest(
          inner.flatMap(({ children }) => children.map((child) => edgeLabel(spots[child] as Spot))),
          SIZE,
        ),
    );
  }
  const x = ({ depth }: Spot) => starts[depth] ?? 0;
  const y = ({ row }: Spot) => TOP + ROW * row;
  const width = Math.max(...spots.map((spot) => x(spot) + breadth(spot))) + 24;
  const height = Math.max(...spots.map(y)) + TOP + 4;
  const steps = new Map(settled.map((step) => [step.node, step]));

  const edge = (spot: Spot, index: number) => {
    const parent = spots[spot.parent ?? -1];
    if (!parent) return null;
    const best = steps.get(spot.parent ?? -1)?.best ?? [];
    const rank = best.indexOf(spot.action);
    const look = lit
      ? lit.includes(index)
        ? "taken"
        : ""
      : best.length === 0
        ? ""
        : rank === 0
          ? "taken"
          : rank > 0
            ? "tied"
            : "dropped";
    const from = x(parent) + breadth(parent);
    return (
      <g key={index} class={`edge ${look} seat-${parent.node.player}`}>
        <path
          d={`M${from} ${y(parent)}C${from + BEND / 2} ${y(parent)} ${from + BEND / 2} ${y(spot)} ${from + BEND} ${y(spot)}H${x(spot)}`}
        />
        <text x={from + BEND + 4} y={y(spot) - 7}>
          {edgeLabel(spot)}
        </text>
      </g>
    );
  };
  /** From a node to the one before it in its information set. */
  const link = (spot: Spot, index: number) => {
    const { player, set } = spot.node;
    const other =
      set === undefined
        ? undefined
        : spots.findLast(({ node }, at) => at < index && node.player === player && node.set === set);
    const middle = (end: Spot) => `${x(end) + breadth(end) / 2} ${y(end)}`;
    return (
      other && (
        <path
          key={index}
          class={`set seat-${player}`}
          d={`M${middle(other)}Q${x(spot) + breadth(spot) / 2 - 18} ${(y(spot) + y(other)) / 2} ${middle(spot)}`}
        />
      )
    );
  };
  const node = (spot: Spot, index: number) => {
    const { payoffs, player } = spot.node;
    const step = steps.get(index);
    return (
      <g
        key={index}
        class={`node seat-${player} ${payoffs ? "leaf" : ""} ${step && step === settled.at(-1) ? "latest" : ""}`}
        transform={`translate(${x(spot)} ${y(spot)})`}
      >
        <rect y={-12} width={breadth(spot)} height={24} rx={payoffs ? 4 : 12} />
        <text x={breadth(spot) / 2} y={4.5} text-anchor="middle">
          {nodeLabel(spot)}
        </text>
        {step && (
          <text class="worth" x={breadth(spot) / 2} y={27} text-anchor="middle">
            {pair(step.payoffs)}
          </text>
        )}
      </g>
    );
  };
  return (
    <Scroller label={t.tree}>
      <svg ref={svg} class="drawing" width={width} height={height} role="img" aria-label={t.drawingOf(spots.length)}>
        <rect class="paper" width={width} height={height} />
        {spots.map(link)}
        {spots.map(edge)}
        {spots.map(node)}
      </svg>
    </Scroller>
  );
}
