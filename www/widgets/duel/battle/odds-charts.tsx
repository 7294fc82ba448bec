// The distributions of a battle: who falls, how many are left, and when it ends.
import { useMemo } from "preact/hooks";
import type { BattleOdds, FighterOdds } from "../../../generated/types.js";
import { Chart } from "../../../ui/chart/chart.js";
import { colourOf, Named } from "../../../ui/emblem.js";
import { bars } from "../duel/bars.js";
import { useDuel } from "../model/context.js";
import { unique } from "../model/stats.js";
import { fighterNames } from "./fighter-names.js";
import { colourOfSide, type Setup, type Side, useEmblems } from "./setup.js";

/** A larger side is drawn as a chart. */
const MOST_LISTED = 8;
const HEIGHT = 150;

/** Odds, with the battle that they are of. */
export interface Fought {
  setup: Setup;
  odds: BattleOdds;
}

interface Props {
  side: Side;
  fought: Fought;
}

function FallsList({ side, fought, fighters }: Props & { fighters: FighterOdds[] }) {
  const { t, format, name } = useDuel();
  const emblemOf = useEmblems(fought.setup.battle);
  const names = fighterNames(fighters, name);
  return (
    <div class="falls">
      <h3>{t.battle.fallsOn(side)}</h3>
      <ul>
        {fighters.map(({ class: own, falls }, index) => (
          <li key={index}>
            <Named index={emblemOf(own)} name={names[index] ?? ""} />
            <span class="track">
              <i style={{ width: `${100 * falls}%`, background: colourOf(emblemOf(own)) }} />
            </span>
            <span>{format.percent(100 * falls, 0)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function FallsChart({ side, fought, fighters }: Props & { fighters: FighterOdds[] }) {
  const { t, format, name } = useDuel();
  const emblemOf = useEmblems(fought.setup.battle);
  const plot = useMemo(() => {
    const series = unique(fighters.map((fighter) => fighter.class)).map((own) => ({
      name: name(own),
      colour: colourOf(emblemOf(own)),
      link: emblemOf(own),
      values: fighters.map((fighter) => (fighter.class === own ? 100 * fighter.falls : 0)),
    }));
    return { xs: fighters.map((_, index) => index + 1), series };
  }, [fighters, t]);
  return (
    <Chart
      title={t.battle.fallsOn(side)}
      kind="bars"
      height={HEIGHT}
      {...plot}
      x={{ title: t.battle.placeInList, write: format.number, isWhole: true }}
      y={{ title: t.chance, write: format.percent, reach: [0, 100] }}
    />
  );
}

export function Falls(props: Props) {
  const fighters = props.fought.odds.sides[props.side]?.fighters ?? [];
  const Shown = fighters.length > MOST_LISTED ? FallsChart : FallsList;
  return <Shown {...props} fighters={fighters} />;
}

interface DistributionProps {
  title: string;
  axis: string;
  colour: string;
  /** `chances[n]` is the chance of `n`. */
  chances: number[];
  /** Where `n` goes on the axis. */
  place?(count: number): number;
  isWhole: boolean;
}

function Distribution({ title, axis, colour, chances, place = (count) => count, isWhole }: DistributionProps) {
  const { t, format } = useDuel();
  const plot = useMemo(() => {
    const shown = bars(chances.map((chance) => [chance]));
    const values = shown.map(({ chances: [chance = 0] }) => 100 * chance);
    return { xs: shown.map(({ at }) => place(at)), series: [{ name: t.chance, colour, values }] };
  }, [chances, t]);
  if (plot.xs.length === 0) return null;
  return (
    <Chart
      title={title}
      kind="bars"
      height={HEIGHT}
      isUnlabelled
      {...plot}
      x={{ title: axis, write: (value) => format.number(value, 1), isWhole }}
      y={{ title: t.chance, write: (value) => format.percent(value) }}
    />
  );
}

export function Survivors({ side, fought: { odds } }: Props) {
  const { t } = useDuel();
  return (
    <Distribution
      title={t.battle.survivorsOn(side)}
      axis={t.battle.standing}
      colour={colourOfSide(side)}
      chances={odds.sides[side]?.survivors ?? []}
      isWhole
    />
  );
}

export function Length({ fought: { odds } }: { fought: Fought }) {
  const { t, isInSeconds, elapsed } = useDuel();
  return (
    <Distribution
      title={t.battle.lengthChances}
      axis={isInSeconds ? t.timeInSeconds : t.turn}
      colour="var(--muted)"
      chances={odds.turns}
      place={elapsed}
      isWhole={!isInSeconds}
    />
  );
}
