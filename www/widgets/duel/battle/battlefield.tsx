// One step of a battle, drawn: pawns where they are few, and emblems where they are many.
import { useMemo } from "preact/hooks";
import type { ReplayAmount, ReplayStep } from "../../../generated/types.js";
import { colourOf, Named, shapeOf } from "../../../ui/emblem.js";
import { useWidth } from "../../../ui/hooks.js";
import { Pawn } from "../duel/pawn.js";
import { useDuel } from "../model/context.js";
import { rulesOf } from "../model/work.js";
import { formationOf } from "./formation.js";
import { colourOfSide, type Setup, SIDES, type Side } from "./setup.js";
import { SideName } from "./side-name.js";
import { byClass, healthOf, healthShare, onSide, standing, type Trooper } from "./troop.js";

const MARGIN = 12;
/** The share of the width that a side takes at most. */
const ROOM = { still: 0.42, marching: 0.26 };
/** Between the fronts, once they have met. */
const GAP = { still: 0.12, marching: 0.02 };
const SMALLEST_PAWN = 40;
/** The sizes at which a pawn with its bar, and an emblem, are drawn. */
const PAWN_CELL = 88;
const EMBLEM_CELL = 18;
/** More blows than this would hide the fighters. */
const MOST_BLOWS = 40;
const MOST_BOLD_BLOWS = 8;
/** A pawn with this range holds a bow. */
const BOW_RANGE = 3;

interface Props {
  setup: Setup;
  troopers: Trooper[];
  step: ReplayStep;
  /** The number of the step. */
  index: number;
  ms: number;
  story: string;
}

function Banner({ side, troopers, step }: Pick<Props, "troopers" | "step"> & { side: Side }) {
  const { t, format, name } = useDuel();
  const left = (group: Trooper[]) => `${format.number(standing(group, step).length)} / ${format.number(group.length)}`;
  return (
    <div class="health">
      <div class="row head">
        <SideName side={side} />
        <small>{t.battle.standingCount(left(troopers))}</small>
      </div>
      <div class="bar">
        <div
          style={{ width: `${Math.min(100, 100 * healthShare(troopers, step))}%`, background: colourOfSide(side) }}
        />
      </div>
      <ul class="row roll">
        {byClass(troopers).map((group) => (
          <li key={group[0].class}>
            <Named index={group[0].emblem} name={name(group[0].class)} />{" "}
            {group.length > 1 && <small>{left(group)}</small>}
          </li>
        ))}
      </ul>
    </div>
  );
}

const totalOn = (amounts: ReplayAmount[], { position }: Trooper) =>
  amounts.reduce((sum, { target, amount }) => sum + (target === position ? amount : 0), 0);

function Figure({ trooper, step, index, cell }: Pick<Props, "step" | "index"> & { trooper: Trooper; cell: number }) {
  const { t, format } = useDuel();
  const { position, emblem, unit, side, full } = trooper;
  const hp = healthOf(trooper, step);
  const go = step.goes.find(({ fighter }) => fighter === position);
  const blows = step.goes.flatMap((other) => other.blows);
  const heals = step.goes.flatMap((other) => other.heals);
  const hurt = totalOn(blows, trooper) + (go?.suffered ?? 0);
  const healed = totalOn(heals, trooper);
  const isMissed = hurt === 0 && blows.some(({ target }) => target === position);
  return (
    <>
      <g transform={`scale(${cell / PAWN_CELL}) translate(0 30)`}>
        <g transform={side ? "scale(-1 1)" : undefined}>
          <Pawn
            index={emblem}
            isFallen={hp <= 0}
            isStriking={Boolean(go?.blows.length)}
            hasBow={(unit?.range ?? 0) >= BOW_RANGE}
          />
        </g>
        <rect class="well" x={-22} y={4} width={44} height={6} rx={3} />
        <rect x={-22} y={4} width={44 * Math.min(1, hp / full)} height={6} rx={3} fill={colourOf(emblem)} />
        {step.effects.some(({ fighter }) => fighter === position) && <circle class="aura" cy={-55} r={15} />}
      </g>
      <g key={index} class="landing">
        {hurt > 0 && <text class="hurt">−{format.number(hurt, 1)}</text>}
        {isMissed && <text class="spared">{t.miss}</text>}
        {healed > 0 && (
          <text y={hurt > 0 || isMissed ? -16 : 0} class="healed">
            +{format.number(healed, 1)}
          </text>
        )}
      </g>
    </>
  );
}

/** It shrinks as it is hurt. */
function Token({ trooper, step, cell }: { trooper: Trooper; step: ReplayStep; cell: number }) {
  const share = Math.min(1, healthOf(trooper, step) / trooper.full);
  const size = (cell / EMBLEM_CELL) * (share > 0 ? 0.55 + 0.45 * share : 0.4);
  return (
    <path
      d={shapeOf(trooper.emblem)}
      class={share > 0 ? undefined : "gone"}
      fill={colourOf(trooper.emblem)}
      transform={`scale(${size})`}
    />
  );
}

export function Battlefield({ setup, troopers, step, index, ms, story }: Props) {
  const [box, width] = useWidth<HTMLDivElement>();
  const pace = step.advances.length > 0 ? "marching" : "still";
  const { cell, height, depth, spots } = useMemo(
    () => formationOf(setup.counts, ROOM[pace] * width - MARGIN),
    [setup, width],
  );
  const { distance } = rulesOf(setup.battle);
  const closest = (GAP[pace] * width) / 2;
  const open = pace === "marching" ? width - 2 * (MARGIN + depth + closest) : 0;
  const centreOf = ({ position, side }: Trooper) => {
    const { depth = 0, y = 0 } = spots[position] ?? {};
    const come = open > 0 ? (step.advances[position] ?? 0) / distance : 0;
    const fromMiddle = closest + depth + open * (0.5 - come);
    const x = width / 2 + (side ? fromMiddle : -fromMiddle);
    return { x: Math.max(cell / 2, Math.min(x, width - cell / 2)), y: MARGIN + y };
  };

  const blows = step.goes.flatMap(({ fighter, blows }) => blows.map((blow) => ({ fighter, ...blow })));
  const every = Math.ceil(blows.length / MOST_BLOWS);
  const line = ({ fighter, target, amount }: (typeof blows)[number], rank: number) => {
    const striker = troopers[fighter];
    const struck = troopers[target];
    if (!striker || !struck || rank % every !== 0) return null;
    const from = centreOf(striker);
    const to = centreOf(struck);
    const look = amount > 0 ? "" : "miss";
    return (
      <line key={rank} class={look} x1={from.x} y1={from.y} x2={to.x} y2={to.y} stroke={colourOf(striker.emblem)} />
    );
  };
  const place = (trooper: Trooper) => {
    const { x, y } = centreOf(trooper);
    return (
      <g key={trooper.position} class="fighter" style={{ translate: `${x}px ${y}px` }}>
        {cell >= SMALLEST_PAWN ? (
          <Figure trooper={trooper} step={step} index={index} cell={cell} />
        ) : (
          <Token trooper={trooper} step={step} cell={cell} />
        )}
      </g>
    );
  };
  return (
    <div class="arena battlefield" ref={box} style={{ "--beat": `${ms}ms` }}>
      <div class="healths">
        {SIDES.map((side) => (
          <Banner key={side} side={side} troopers={onSide(troopers, side)} step={step} />
        ))}
      </div>
      <svg key={width} width={width} height={height + 2 * MARGIN} role="img" aria-label={story}>
        <g key={index} class={`blows ${blows.length > MOST_BOLD_BLOWS ? "many" : ""}`}>
          {blows.map(line)}
        </g>
        {troopers.map(place)}
      </svg>
    </div>
  );
}
