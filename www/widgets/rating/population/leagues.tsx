import { cumsum } from "d3-array";
import type { Frame } from "../../../generated/types.js";
import { Figure } from "../../../ui/chart/figure.js";
import { Handle } from "../../../ui/handle.js";
import { useRatingWords } from "../words.js";
import type { Work } from "./model.js";

const COLOURS = ["#b0764a", "#9aa3ad", "#d9a92b", "#3fa9a0", "#5b8fe8", "#9a62d6"];

/** A frame counts the players below each multiple of this rating. */
const FLOOR_STEP = 10;

interface Props {
  title: string;
  work: Work;
  binWidth: number;
  /** The hidden skills. */
  truth: Frame;
  frame: Frame;
  onCuts(cuts: number[]): void;
  onRelease(): void;
}

/** The histogram of ratings, cut into leagues. */
export function Leagues({
  binWidth,
  title,
  work: { cutBy, cuts, players },
  truth,
  frame: { bins, below, percentiles },
  onCuts,
  onRelease,
}: Props) {
  const { t, format, whole } = useRatingWords();
  const countBelow = (rating: number) => below[Math.max(0, Math.round(rating / FLOOR_STEP))] ?? players;
  const shareBelow = (rating: number) => Math.round((100 * countBelow(rating)) / players);
  const isByShare = cutBy === "share";
  const own = cuts[cutBy];
  const floors = isByShare ? own.map((share) => percentiles[share] ?? 0) : own;
  // The bars and the shares both come from how many players are below each league, so they agree.
  const starts = [0, ...own.map((cut) => (isByShare ? (cut * players) / 100 : countBelow(cut))), players];
  const upToBin = cumsum(bins);
  const inLeague = (league: number, from: number, to: number) =>
    Math.max(0, Math.min(to, starts[league + 1] ?? 0) - Math.max(from, starts[league] ?? 0));
  const xs = bins.map((_, bin) => binWidth * (bin + 0.5));
  const series = COLOURS.map((colour, league) => ({
    name: t.leagues[league] ?? "",
    colour,
    values: bins.map((count, bin) => inLeague(league, (upToBin[bin] ?? 0) - count, upToBin[bin] ?? 0)),
  }));
  const plot = {
    kind: "bars" as const,
    xs,
    series,
    isUnlabelled: true,
    x: { title: t.rating, write: whole },
    y: { title: t.players, write: whole, reach: [Math.max(...truth.bins) * 1.3], isWhole: players > 20 },
  };
  return (
    <div>
      <Figure title={title} height={240} plot={plot}>
        {({ horizontal, vertical, top, bottom }) => [
          <path
            key="truth"
            class="line"
            stroke="var(--text)"
            stroke-dasharray="2 3"
            d={`M${truth.bins.map((count, bin) => `${horizontal.at(xs[bin] ?? 0)} ${vertical.at(count)}`).join("L")}`}
          />,
          ...own.map((cut, index) => (
            <Handle
              key={index}
              label={t.cutOf(t.leagues[index + 1] ?? "")}
              value={cut}
              text={isByShare ? format.percent(cut) : undefined}
              range={[own[index - 1] ?? 0, own[index + 1] ?? (isByShare ? 100 : binWidth * bins.length)]}
              step={isByShare ? 1 : FLOOR_STEP}
              at={[horizontal.at(floors[index] ?? 0), top]}
              valueAt={(x) => (isByShare ? shareBelow(horizontal.valueAt(x)) : horizontal.valueAt(x))}
              onChange={(to) => onCuts(own.with(index, to))}
              onRelease={onRelease}
            >
              <line y2={bottom - top} stroke="var(--text)" stroke-opacity={0.45} />
              <circle cy={8} r={12} fill="transparent" />
              <circle cy={8} r={8} fill={COLOURS[index + 1]} stroke="var(--surface)" stroke-width={2} />
            </Handle>
          )),
        ]}
      </Figure>
      <ul class="leagues">
        {COLOURS.map((colour, league) => (
          <li key={colour} style={{ borderColor: colour }}>
            <b>{t.leagues[league]}</b>
            <small>
              {format.percent((100 * inLeague(league, 0, players)) / players, 0)}
              {league > 0 && `, ${whole(floors[league - 1] ?? 0)}+`}
            </small>
          </li>
        ))}
      </ul>
    </div>
  );
}
