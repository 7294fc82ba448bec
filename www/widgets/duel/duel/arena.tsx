import { useMemo } from "preact/hooks";
import type { Class } from "../../../generated/types.js";
import { colourOf, Named } from "../../../ui/emblem.js";
import { useWidth } from "../../../ui/hooks.js";
import { useDuel } from "../model/context.js";
import { effectText } from "./deeds.js";
import { Pawn } from "./pawn.js";
import { RolledDice } from "./rolled-dice.js";
import type { Scene, Stance } from "./scenes.js";

const HEIGHT = 168;
const GROUND = 128;
const MARGIN = 36;
/** Between two fighters at no distance. */
const GAP = 52;
/** Where nobody ever moves, they stand further apart, which leaves room for the words above them. */
const STILL_GAP = 132;

export interface Fighter {
  unit: Class;
  index: number;
  name: string;
}

interface Props {
  fighters: [Fighter, Fighter];
  scenes: Scene[];
  scene: Scene;
  ms: number;
  story: string;
}

interface HealthProps {
  fighter: Fighter;
  stance: Stance;
  /** At the start, and at the most. */
  full: number;
  most: number;
}

function Health({ fighter: { index, name }, stance: { hp, effects, deed }, full, most }: HealthProps) {
  const context = useDuel();
  const { format } = context;
  return (
    <div class="health">
      <div class="row head">
        <Named index={index} name={name} />
        <span>
          <b>{format.number(hp)}</b>
          <small> / {format.number(full)}</small>
        </span>
      </div>
      <div class="bar">
        <div style={{ width: `${(100 * hp) / most}%`, background: colourOf(index) }} />
      </div>
      <div class="rolled-dice">
        <RolledDice deed={deed} />
      </div>
      <div class="effects">
        {effects.map((effect, rank) => (
          <span key={rank} class="effect">
            {effectText(effect, context)}
          </span>
        ))}
      </div>
    </div>
  );
}

export function Arena({ fighters, scenes, scene, ms, story }: Props) {
  const { t, format, name } = useDuel();
  const [box, width] = useWidth<HTMLDivElement>();
  const { from, span, most } = useMemo(() => {
    const all = (side: 0 | 1, key: "hp" | "position") => scenes.map(({ sides }) => sides[side][key]);
    const from = Math.min(...all(0, "position"));
    return {
      from,
      span: Math.max(...all(1, "position")) - from,
      most: [Math.max(...all(0, "hp")), Math.max(...all(1, "hp"))] as const,
    };
  }, [scenes]);
  const hasEffects = useMemo(
    () => scenes.some(({ sides }) => sides.some(({ effects }) => effects.length > 0)),
    [scenes],
  );
  const hasDice = useMemo(() => scenes.some(({ sides }) => sides.some(({ deed }) => deed?.go?.dice.length)), [scenes]);
  const gap = span > 0 ? GAP : STILL_GAP;
  const room = Math.max(0, width - 2 * MARGIN - gap);
  const scale = span > 0 ? room / span : 0;
  const x = (side: 0 | 1) => MARGIN + side * gap + (span > 0 ? (scene.sides[side].position - from) * scale : room / 2);
  const sides = [0, 1] as const;
  const ranges = fighters.map(({ unit }) => unit.range ?? 0);
  const shoots = (side: 0 | 1) =>
    (ranges[side] ?? 0) >= Math.max(3, 0.3 * (scenes[0]?.distance ?? 0), 0.75 * Math.max(...ranges));

  const figure = (side: 0 | 1) => {
    const fighter = fighters[side];
    const stance = scene.sides[side];
    const blow = scene.sides[side ? 0 : 1].deed;
    const { deed } = stance;
    const reach = x(1) - x(0);
    return (
      <g key={side} class="fighter" style={{ translate: `${x(side)}px ${GROUND}px` }}>
        <g transform={side ? "scale(-1 1)" : undefined}>
          <Pawn
            index={fighter.index}
            isFallen={stance.hp <= 0}
            isStriking={Boolean(deed?.attacks)}
            hasBow={shoots(side)}
          />
        </g>
        <g key={scene.turn}>
          {deed?.attacks && (
            <circle
              class={`shot ${scene.first === 1 - side ? "second" : ""}`}
              cy={-32}
              r={deed.crits > 0 ? 6 : 4}
              fill={colourOf(fighter.index)}
              style={{ "--reach": `${side ? -reach : reach}px` }}
            />
          )}
          <g class={`landing ${scene.first === side ? "second" : ""}`}>
            {blow?.attacks && (
              <text y={-76} class={blow.hits > 0 ? "hurt" : "spared"}>
                {blow.hits > 0 ? `−${format.number(blow.damage)}${blow.crits > 0 ? "!" : ""}` : t.miss}
              </text>
            )}
            {deed?.go && deed.go.suffers > 0 && (
              <text x={side ? 32 : -32} y={-50} class="hurt suffered">
                −{format.number(deed.go.suffers)}
              </text>
            )}
            {deed && deed.heal > 0 && (
              <text y={blow?.attacks ? -94 : -76} class="healed">
                +{format.number(deed.heal)}
              </text>
            )}
          </g>
          {deed?.go?.isStunned && (
            <text y={-112} class="spared">
              {t.isStunned}
            </text>
          )}
          {deed?.ability !== undefined && (
            <text y={-112} class="spared">
              {name(fighter.unit.abilities?.[deed.ability]?.name ?? t.ability)}
            </text>
          )}
        </g>
      </g>
    );
  };
  const ring = (side: 0 | 1) => {
    const { unit, index } = fighters[side];
    const radius = Math.min(4 * width, (unit.range ?? 0) * scale + GAP - 12);
    return (
      <ellipse
        key={side}
        class="fighter ring"
        rx={radius}
        ry={Math.min(16, radius / 3)}
        fill={colourOf(index)}
        stroke={colourOf(index)}
        style={{ translate: `${x(side)}px ${GROUND}px` }}
      />
    );
  };
  return (
    <div
      class={`arena ${scene.first === undefined ? "" : "in-turns"} ${hasEffects ? "with-effects" : ""} ${hasDice ? "with-dice" : ""}`}
      ref={box}
      style={{ "--beat": `${ms}ms` }}
    >
      <div class="healths">
        {sides.map((side) => (
          <Health
            key={side}
            fighter={fighters[side]}
            stance={scene.sides[side]}
            full={scenes[0]?.sides[side].hp ?? 0}
            most={most[side]}
          />
        ))}
      </div>
      <svg key={width} width={width} height={HEIGHT} role="img" aria-label={story}>
        <rect class="ground" y={GROUND - 22} width={width} height={HEIGHT} />
        {span > 0 && sides.map(ring)}
        {sides.map(figure)}
        {span > 0 && (
          <text class="fighter gap" style={{ translate: `${(x(0) + x(1)) / 2}px ${HEIGHT - 7}px` }}>
            {t.apart(format.number(scene.distance, 2))}
          </text>
        )}
      </svg>
    </div>
  );
}
