import type { Ref } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Resolution, SetPlay, TreeGame } from "../../../generated/types.js";
import { fitted, widest } from "../../../ui/measure.js";
import { STEP, useViewState } from "../../../ui/view-state.js";
import { useGameWords } from "../words.js";
import { type Branch, foldingDepth, type Spot, spotsOf } from "./layout.js";
import { Viewport } from "./viewport.js";

const ROW = 44;
const TOP = 28;
const SIZE = 13;
const LONGEST = 150;
const BEND = 22;
/** A tree with more nodes is worth folding, and its sets are only joined when they are pointed at. */
const FEW_NODES = 30;
/** A smaller chance is drawn as none. */
const LEAST_CHANCE = 5e-4;

interface Props {
  svg: Ref<SVGSVGElement>;
  game: TreeGame;
  branches: Branch[];
  /** The steps of backward induction that are done. */
  settled: Resolution[];
  /** What an equilibrium does at each information set. */
  plays: SetPlay[];
  /** The nodes that a pair of strategies leads to, shown instead of those. */
  lit?: number[];
  /** The nodes of a set that the reader points at. */
  pointed?: number[];
}

/** The nodes on show, and the way to fold or unfold one. */
function useFolding(branches: Branch[]) {
  const [listed, list] = useViewState(`${STEP}folds`, "");
  const turned = listed.split(" ").filter(Boolean).map(Number);
  const spots = useMemo(() => {
    const depth = foldingDepth(branches);
    return spotsOf(branches, (branch) => branch.depth >= depth !== turned.includes(branch.index));
  }, [branches, listed]);
  const toggle = (index: number) =>
    list((turned.includes(index) ? turned.filter((own) => own !== index) : [...turned, index]).join(" "));
  return { spots, toggle };
}

export function Drawing({ svg, game, branches, settled, plays, lit, pointed }: Props) {
  const { t, pair, players, figure } = useGameWords();
  const { spots, toggle } = useFolding(branches);
  const [hovered, hover] = useState<Spot>();
  const isAlike = ({ node }: Spot) =>
    node.set !== undefined && node.set === hovered?.node.set && node.player === hovered.node.player;
  const marked = pointed ?? spots.filter(isAlike).map(({ index }) => index);
  const spotAt = new Map(spots.map((spot) => [spot.index, spot]));
  const playAt = useMemo(() => new Map(plays.flatMap((play) => play.nodes.map((node) => [node, play]))), [plays]);
  const steps = new Map(settled.map((step) => [step.node, step]));
  const names = players(game.players).map((name) => fitted(name, SIZE, LONGEST));

  const chanceOf = ({ parent = -1, action }: Spot) => playAt.get(parent)?.chances[action];
  const edgeLabel = (spot: Spot) => {
    const { actions, chances } = branches[spot.parent ?? -1]?.node ?? {};
    const played = chanceOf(spot);
    const isMixed = played && played.value > LEAST_CHANCE && played.value < 1 - LEAST_CHANCE;
    const name = fitted(actions?.[spot.action] ?? "", SIZE, LONGEST);
    const chance = isMixed ? figure(played) : chances?.[spot.action];
    // After a digit, a bare fraction would read as one number.
    return chance ? `${name} ${/\d$/.test(name) ? `(${chance})` : chance}` : name;
  };
  const nodeLabel = ({ node: { payoffs, player, set }, isFolded, descendants }: Spot) => {
    if (payoffs) return pair(payoffs);
    const mover = player === undefined ? t.chance : (names[player] ?? "");
    return [mover, set && `[${fitted(set, SIZE, LONGEST)}]`, isFolded && `+${descendants}`].filter(Boolean).join(" ");
  };
  const breadths = new Map(spots.map((spot) => [spot, widest([nodeLabel(spot)], SIZE) + 18]));
  const breadth = (spot: Spot) => breadths.get(spot) ?? 0;
  const most = (among: Spot[], measure: (spot: Spot) => number) =>
    among.reduce((most, spot) => Math.max(most, measure(spot)), 0);
  // Each level has room for its widest node, then its widest action.
  const starts = [8];
  for (let depth = 1; spots.some((spot) => spot.depth === depth); depth++) {
    const inner = spots.filter((spot) => spot.depth === depth - 1 && spot.children.length > 0);
    const labels = spots.filter((spot) => spot.depth === depth).map(edgeLabel);
    starts.push((starts.at(-1) ?? 0) + most(inner, breadth) + BEND + 16 + widest(labels, SIZE));
  }
  const x = ({ column }: Spot) => starts[column] ?? 0;
  const y = ({ row }: Spot) => TOP + ROW * row;
  const width = most(spots, (spot) => x(spot) + breadth(spot)) + 12;
  const height = most(spots, y) + TOP + 4;

  const lookOf = (spot: Spot) => {
    if (lit) return lit.includes(spot.index) ? "taken" : "";
    const played = chanceOf(spot)?.value;
    if (played !== undefined) return played < LEAST_CHANCE ? "dropped" : played > 1 - LEAST_CHANCE ? "taken" : "mixed";
    const best = steps.get(spot.parent ?? -1)?.best ?? [];
    if (best.length === 0) return "";
    return best[0] === spot.action ? "taken" : best.includes(spot.action) ? "tied" : "dropped";
  };
  const edge = (spot: Spot) => {
    const parent = spotAt.get(spot.parent ?? -1);
    if (!parent) return null;
    const from = x(parent) + breadth(parent);
    return (
      <g key={spot.index} class={`edge ${lookOf(spot)} seat-${parent.node.player}`}>
        <path
          d={`M${from} ${y(parent)}C${from + BEND / 2} ${y(parent)} ${from + BEND / 2} ${y(spot)} ${from + BEND} ${y(spot)}H${x(spot)}`}
        />
        <text x={from + BEND + 4} y={y(spot) - 7}>
          {edgeLabel(spot)}
        </text>
      </g>
    );
  };
  const lastOfSet = new Map<string, Spot>();
  /** From a node to the one before it in its information set. */
  const link = (spot: Spot) => {
    const { player, set } = spot.node;
    if (set === undefined) return null;
    const other = lastOfSet.get(`${player} ${set}`);
    lastOfSet.set(`${player} ${set}`, spot);
    if (!other || (branches.length > FEW_NODES && !marked.includes(spot.index))) return null;
    const middle = (end: Spot) => `${x(end) + breadth(end) / 2} ${y(end)}`;
    const bulge = Math.min(90, 12 + (y(spot) - y(other)) / 10);
    return (
      <path
        key={spot.index}
        class={`set seat-${player} ${marked.includes(spot.index) ? "pointed" : ""}`}
        d={`M${middle(other)}Q${x(spot) + breadth(spot) / 2 - bulge} ${(y(spot) + y(other)) / 2} ${middle(spot)}`}
      />
    );
  };
  const noteOn = ({ index }: Spot) => {
    const play = playAt.get(index);
    const belief = play && play.nodes.length > 1 ? play.beliefs[play.nodes.indexOf(index)] : undefined;
    const step = steps.get(index);
    return belief ? t.belief(figure(belief)) : step && pair(step.payoffs);
  };
  const node = (spot: Spot) => {
    const { index, isFolded } = spot;
    const { payoffs, player } = spot.node;
    const isMarked = settled.at(-1)?.node === index || marked.includes(index);
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      toggle(index);
    };
    const folding = {
      role: "button",
      tabIndex: 0,
      "aria-expanded": !isFolded,
      onClick: ({ currentTarget }: Event) => {
        toggle(index);
        requestAnimationFrame(() => (currentTarget as Element).scrollIntoView({ block: "nearest", inline: "nearest" }));
      },
      onKeyDown,
      onPointerEnter: () => hover(spot),
      onPointerLeave: () => hover(undefined),
      onFocus: () => hover(spot),
      onBlur: () => hover(undefined),
    } as const;
    return (
      <g
        key={index}
        class={`node seat-${player} ${payoffs ? "leaf" : ""} ${isMarked ? "latest" : ""} ${isFolded ? "folded" : ""}`}
        transform={`translate(${x(spot)} ${y(spot)})`}
        {...(!payoffs && folding)}
      >
        <rect y={-12} width={breadth(spot)} height={24} rx={payoffs ? 4 : 12} />
        <text x={breadth(spot) / 2} y={4.5} text-anchor="middle">
          {nodeLabel(spot)}
        </text>
        {noteOn(spot) && (
          <text class="worth" x={breadth(spot) / 2} y={26} text-anchor="middle">
            {noteOn(spot)}
          </text>
        )}
      </g>
    );
  };
  const parts = [spots.map(link), spots.map(edge), spots.map(node)];
  const hint = branches.length > FEW_NODES && <small>{t.foldHelp}</small>;
  return (
    <Viewport width={width} height={height} tools={hint}>
      {(scale) => (
        // biome-ignore lint/a11y: a group, since its nodes take the focus
        <svg
          ref={svg}
          class="drawing"
          width={width * scale}
          height={height * scale}
          viewBox={`0 0 ${width} ${height}`}
          role="group"
          aria-label={t.drawingOf(branches.length)}
        >
          <rect class="paper" width={width} height={height} />
          {parts}
        </svg>
      )}
    </Viewport>
  );
}
