import { useMemo } from "preact/hooks";
import { elo } from "../../../engine/elo.js";
import { Card } from "../../../ui/box.js";
import { Chart } from "../../../ui/chart/chart.js";
import { colourOf } from "../../../ui/emblem.js";
import { Select } from "../../../ui/field.js";
import { Stepper, usePlayhead } from "../../../ui/stepper.js";
import { useViewChoice, useViewState } from "../../../ui/view-state.js";
import { useRatingWords } from "../words.js";
import type { Work } from "./model.js";

const GAMES = 120;

/** Many games between the same two players. */
export function Series({ work }: { work: Work }) {
  const { t, format, whole } = useRatingWords();
  const [share, setShare] = useViewChoice("share", Object.keys(t.shares), "0.5");
  const playhead = usePlayhead(GAMES + 1, useViewState("game", GAMES));
  const { games, series } = useMemo(() => {
    const games = elo.call("series", { series: { ...work, share: Number(share) }, games: GAMES });
    const series = (["a", "b"] as const).map((key, index) => ({
      name: key.toUpperCase(),
      colour: colourOf(index),
      link: index,
      isDashed: index > 0,
      values: [work[key], ...games.map((after) => after[key])],
    }));
    return { games, series };
  }, [work, share]);
  const after = games[playhead.step - 1];
  const [a = 0, b = 0] = series.map(({ values }) => values.at(-1));
  const finding = () => {
    if (work.k === 0) return t.nothingMoves;
    if (share === "0.5") return Math.abs(work.a - work.b) > Math.abs(a - b) ? t.drawTogether : t.stayTogether;
    const leadOfStronger = (ofA: number, ofB: number) => (Number(share) > 0.5 ? ofA - ofB : ofB - ofA);
    const before = leadOfStronger(work.a, work.b);
    const after = leadOfStronger(a, b);
    if (after < before) return t.leadShrinks;
    return after > 0 ? t.levelsOff : t.catchesUp;
  };
  const story = after
    ? t.gameStory(after.score ? "A" : "B", format.percent(100 * after.expected), whole(after.a), whole(after.b))
    : t.beforeAnyGame;
  return (
    <Card
      title={t.manyGames}
      area="many"
      tools={
        <Select label={t.whoWins} isLabelHidden value={share} onChange={setShare} options={Object.entries(t.shares)} />
      }
    >
      <p class="finding">
        {finding()}
        <small>{t.gapAfter(GAMES, whole(Math.abs(a - b)))}</small>
      </p>
      <Chart
        title={t.ratingByGame}
        kind="lines"
        height={220}
        xs={Array.from({ length: GAMES + 1 }, (_, game) => game)}
        series={series}
        marker={playhead.step}
        onPick={playhead.seek}
        x={{ title: t.games, write: whole }}
        y={{ title: t.rating, write: whole }}
      />
      <p class="story">{story}</p>
      <Stepper playhead={playhead} position={`${playhead.step} / ${GAMES}`} story={story} />
    </Card>
  );
}
