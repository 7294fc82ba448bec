import { useMemo, useRef } from "preact/hooks";
import type { Corner, Equilibrium, MatrixGame } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Chart } from "../../../ui/chart/chart.js";
import { saveSvg } from "../../../ui/chart/save.js";
import { colourOf } from "../../../ui/emblem.js";
import { useLocale } from "../../../ui/locale.js";
import { fitted } from "../../../ui/measure.js";
import { useGameWords } from "../words.js";
import { useSurvey } from "./analyses.js";

const SIDE = 220;
const LEFT = 50;
const TOP = 14;

const approximate = (share = "0") =>
  share
    .split("/")
    .map(Number)
    .reduce((above, below) => above / below) || 0;

/** The best replies along an envelope, as boxes: the other's chance from and to, then one's own from and to. */
function replies(corners: Corner[]): number[][] {
  const span = (best: number[]) => [best.includes(1) ? 0 : 1, best.includes(0) ? 1 : 0];
  return corners.flatMap(({ x, best }, index) => {
    const next = corners[index + 1];
    return [
      [x, x, ...span(best)],
      ...(next ? [[x, next.x, ...span(best.filter((own) => next.best.includes(own)))]] : []),
    ];
  });
}

function BestReplies({
  game,
  envelopes,
  equilibria,
}: {
  game: MatrixGame;
  envelopes: Corner[][];
  equilibria: Equilibrium[];
}) {
  const { t, players, mix } = useGameWords();
  const { words } = useLocale();
  const svg = useRef<SVGSVGElement>(null);
  const names = players(game.players);
  const x = (chance = 0) => LEFT + SIDE * chance;
  const y = (chance = 0) => TOP + SIDE * (1 - chance);
  const box = (seat: number, [from, to, low, high]: number[]) =>
    seat
      ? `M${x(from)} ${y(low)}H${x(to)}V${y(high)}H${x(from)}z`
      : `M${x(low)} ${y(from)}H${x(high)}V${y(to)}H${x(low)}z`;
  const axis = (seat: number) =>
    fitted(t.chanceOf(names[seat] ?? "", (seat ? game.cols : game.rows)[0] ?? ""), 12, SIDE + 40);
  const ticks = (seat: number) =>
    (envelopes[1 - seat] ?? []).map(({ at, x }) => ({ at: at.length > 7 ? x.toFixed(2) : at, x }));
  return (
    <figure class="chart">
      <figcaption class="row head">
        <h3>{t.bestReplies}</h3>
        <Button
          look="quiet"
          icon="save"
          label={words.saveSvg(t.bestReplies)}
          onClick={() => svg.current && saveSvg(svg.current, t.bestReplies)}
        />
      </figcaption>
      <svg
        ref={svg}
        class="replies"
        viewBox="0 0 290 280"
        width={340}
        role="img"
        aria-label={`${t.bestReplies}. ${t.repliesHelp}`}
      >
        <rect class="paper" width={290} height={280} />
        <rect class="rule" x={LEFT} y={TOP} width={SIDE} height={SIDE} fill="none" />
        {[0, 1].map((seat) => (
          <path
            key={seat}
            class={`reply seat-${seat}`}
            d={replies(envelopes[seat] ?? [])
              .map((span) => box(seat, span))
              .join("")}
          />
        ))}
        {equilibria.map(({ row, col }, index) => (
          <circle key={index} cx={x(approximate(row[0]))} cy={y(approximate(col[0]))} r={6}>
            <title>{`${mix(row, game.rows)}${t.semicolon}${mix(col, game.cols)}`}</title>
          </circle>
        ))}
        {ticks(0).map((tick) => (
          <text key={tick.at} x={x(tick.x)} y={TOP + SIDE + 20} text-anchor="middle">
            {tick.at}
          </text>
        ))}
        {ticks(1).map((tick) => (
          <text key={tick.at} x={LEFT - 10} y={y(tick.x) + 4} text-anchor="end">
            {tick.at}
          </text>
        ))}
        <text class="label seat-0" x={x(0.5)} y={274} text-anchor="middle">
          {axis(0)}
        </text>
        <text class="label seat-1" transform={`translate(11 ${y(0.5)}) rotate(-90)`} text-anchor="middle">
          {axis(1)}
        </text>
      </svg>
      <small>{t.repliesHelp}</small>
    </figure>
  );
}

function Envelope({ game, seat, corners }: { game: MatrixGame; seat: number; corners: Corner[] }) {
  const { t, players } = useGameWords();
  const { format } = useLocale();
  const names = players(game.players);
  const own = seat ? game.cols : game.rows;
  const other = seat ? game.rows : game.cols;
  const series = useMemo(
    () => [
      {
        name: t.envelope,
        colour: "var(--text)",
        isBold: true,
        values: corners.map(({ payoffs }) => Math.max(...payoffs)),
      },
      ...own.map((name, index) => ({
        name,
        colour: colourOf(index),
        values: corners.map(({ payoffs }) => payoffs[index] ?? 0),
      })),
    ],
    [corners, t],
  );
  const write = (value: number) => format.number(value, 3);
  const stretches = corners.slice(1).map((end, index) =>
    t.stretch(
      end.best
        .filter((best) => corners[index]?.best.includes(best))
        .map((best) => own[best])
        .join(", "),
      corners[index]?.at ?? "",
      end.at,
    ),
  );
  return (
    <div>
      <Chart
        title={t.envelopeOf(names[seat] ?? "")}
        kind="lines"
        height={280}
        xs={corners.map(({ x }) => x)}
        series={series}
        x={{ title: t.chanceOf(names[1 - seat] ?? "", other[0] ?? ""), write }}
        y={{ title: t.payoff, write }}
      />
      <small>
        {t.bestIs} {stretches.join(t.semicolon)}.
      </small>
    </div>
  );
}

/** For a game in which a player has two strategies. */
export function Diagrams({
  game,
  equilibria,
  isStale,
}: {
  game: MatrixGame;
  equilibria: Equilibrium[];
  isStale: boolean;
}) {
  const { t } = useGameWords();
  const { envelopes } = useSurvey(game);
  const seat = envelopes.findLastIndex((corners) => corners.length > 0);
  if (seat < 0) return null;
  return (
    <Card title={t.diagram} area="diagrams">
      <div class={isStale ? "stale" : ""}>
        {envelopes.every((corners) => corners.length > 0) ? (
          <BestReplies game={game} envelopes={envelopes} equilibria={equilibria} />
        ) : (
          <Envelope game={game} seat={seat} corners={envelopes[seat] ?? []} />
        )}
      </div>
    </Card>
  );
}
