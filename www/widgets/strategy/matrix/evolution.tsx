import { useMemo, useRef } from "preact/hooks";
import { games } from "../../../engine/games.js";
import type { Dynamics, MatrixGame, Stability } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Caption } from "../../../ui/chart/caption.js";
import { Figure } from "../../../ui/chart/figure.js";
import { useLocale } from "../../../ui/locale.js";
import { fitted } from "../../../ui/measure.js";
import { useGameWords } from "../words.js";

interface Point {
  x: number;
  y: number;
}

const CORNERS = [
  { x: 170, y: 26, label: { x: 170, y: 14, "text-anchor": "middle" } },
  { x: 20, y: 286, label: { x: 6, y: 307, "text-anchor": "start" } },
  { x: 320, y: 286, label: { x: 334, y: 307, "text-anchor": "end" } },
] as const;
/** The steps of an orbit at which it has an arrow, and the shares of the line that have one. */
const ARROW_STEP = 7;
const ARROW_SHARES = [0.06, 0.18, 0.3, 0.42, 0.58, 0.7, 0.82, 0.94];
const STABILITIES: Stability[] = ["stable", "unstable", "borderline"];

function Arrow({ from, to }: { from: Point; to: Point }) {
  if (Math.hypot(to.x - from.x, to.y - from.y) < 0.05) return null;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return <path class="arrow" d="M-4-3.5 4 0-4 3.5z" transform={`translate(${from.x} ${from.y}) rotate(${degrees})`} />;
}

function Triangle({ names, dynamics: { orbits, restPoints } }: { names: string[]; dynamics: Dynamics }) {
  const { t } = useGameWords();
  const svg = useRef<SVGSVGElement>(null);
  const at = (shares: number[] = []): Point => {
    const mean = (axis: keyof Point) =>
      CORNERS.reduce((sum, corner, index) => sum + corner[axis] * (shares[index] ?? 0), 0);
    return { x: mean("x"), y: mean("y") };
  };
  const pathOf = (points: readonly Point[]) =>
    `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
  return (
    <figure class="chart">
      <Caption title={t.orbits} svg={svg} />
      <svg ref={svg} class="triangle" viewBox="0 0 340 312" role="img" aria-label={t.orbits}>
        <rect class="paper" width={340} height={312} />
        <path class="rim" d={`${pathOf(CORNERS)}z`} />
        {orbits.map((orbit, index) => (
          <g key={index}>
            <path class="orbit" d={pathOf(orbit.map(at))} />
            <Arrow from={at(orbit[ARROW_STEP])} to={at(orbit[ARROW_STEP + 1])} />
          </g>
        ))}
        {restPoints.map(({ mix, shares, stability }) => (
          <circle key={mix.join()} class={`rest ${stability}`} cx={at(shares).x} cy={at(shares).y} r={6} />
        ))}
        {CORNERS.map(({ label }, index) => (
          <text key={index} {...label}>
            {fitted(names[index] ?? "", 12, 150)}
          </text>
        ))}
      </svg>
    </figure>
  );
}

function Line({ names, dynamics: { growth, restPoints } }: { names: string[]; dynamics: Dynamics }) {
  const { t } = useGameWords();
  const { format } = useLocale();
  const last = growth.length - 1;
  const plot = {
    kind: "lines" as const,
    xs: growth.map((_, step) => step / last),
    series: [{ name: t.growth, colour: "var(--accent)", values: growth }],
    x: { title: t.shareOf(names[0] ?? ""), write: (share: number) => format.percent(100 * share, 0) },
    y: { title: t.growth, write: (rate: number) => format.number(rate, 3) },
  };
  return (
    <Figure title={t.orbits} height={220} plot={plot}>
      {({ horizontal, vertical }) => (
        <g key="points">
          {ARROW_SHARES.map((share) => {
            const from = { x: horizontal.at(share), y: vertical.at(0) };
            return (
              <Arrow
                key={share}
                from={from}
                to={{ ...from, x: from.x + Math.sign(growth[Math.round(share * last)] ?? 0) }}
              />
            );
          })}
          {restPoints.map(({ mix, shares, stability }) => (
            <circle
              key={mix.join()}
              class={`rest ${stability}`}
              cx={horizontal.at(shares[0] ?? 0)}
              cy={vertical.at(0)}
              r={6}
            />
          ))}
        </g>
      )}
    </Figure>
  );
}

/** Replicator dynamics, for a symmetric game of two or three strategies. */
export function Evolution({ game, isStale }: { game: MatrixGame; isStale: boolean }) {
  const { t, mix } = useGameWords();
  const dynamics = useMemo(() => games.call("dynamics", { ...game, kind: "matrix" }), [game]);
  if (!dynamics) return null;
  const pointsThatAre = (stability: Stability) =>
    dynamics.restPoints.filter((point) => point.stability === stability).map((point) => mix(point.mix, game.rows));
  const stable = pointsThatAre("stable");
  const Drawing = game.rows.length === 2 ? Line : Triangle;
  return (
    <Card title={t.evolution} area="evolution">
      <div class={`stack ${isStale ? "stale" : ""}`}>
        <p class="finding">
          {stable.length > 0 ? t.settles(stable) : t.neverSettles}
          <small>{t.evolutionHelp}</small>
        </p>
        <Drawing names={game.rows} dynamics={dynamics} />
        <ul class="rests">
          {STABILITIES.filter((stability) => pointsThatAre(stability).length > 0).map((stability) => (
            <li key={stability}>
              <svg width={14} height={14} aria-hidden="true">
                <circle class={`rest ${stability}`} cx={7} cy={7} r={5} />
              </svg>{" "}
              {t.stabilities[stability]} {pointsThatAre(stability).join(t.semicolon)}
            </li>
          ))}
        </ul>
      </div>
    </Card>
  );
}
