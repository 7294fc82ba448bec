import { useMemo } from "preact/hooks";
import type { Frame, Shape } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Chart } from "../../../ui/chart/chart.js";
import { colourOf } from "../../../ui/emblem.js";
import { Select } from "../../../ui/field.js";
import { Stepper, usePlayhead } from "../../../ui/stepper.js";
import { useViewState } from "../../../ui/view-state.js";
import { Toolbar } from "../../runtime/toolbar.js";
import { useRatingWords } from "../words.js";
import { Leagues } from "./leagues.js";
import { EVERY, type PopulationModel, ROUNDS, simulate, type Work } from "./model.js";

const PAIRINGS = ["random", "fair"] as const;

function Scatter({ title, truth, frame }: { title: string; truth: Frame; frame: Frame }) {
  const { t, whole } = useRatingWords();
  const plot = useMemo(() => {
    const order = truth.sample
      .map((skill, player) => ({ skill, player }))
      .sort((one, other) => one.skill - other.skill);
    return {
      xs: order.map(({ skill }) => skill),
      series: [
        { name: t.rating, colour: "var(--accent)", values: order.map(({ player }) => frame.sample[player] ?? 0) },
      ],
    };
  }, [frame, t]);
  const axis = { write: whole, reach: [200, 2200] };
  return (
    <Chart title={title} kind="dots" {...plot} x={{ ...axis, title: t.hiddenSkill }} y={{ ...axis, title: t.rating }} />
  );
}

export function PopulationView({ model }: { model: PopulationModel }) {
  const { t, format, whole } = useRatingWords();
  const work = model.work;
  const runs = useMemo(() => PAIRINGS.map((pairing) => simulate(work, pairing)), [work.players, work.shape, work.seed]);
  const playhead = usePlayhead(ROUNDS / EVERY + 1, useViewState("frame", ROUNDS / EVERY));
  const tops = useMemo(
    () => [
      ...runs.map(({ frames }, index) => ({
        name: t.pairingNames[PAIRINGS[index] ?? "random"],
        colour: colourOf(index + 3),
        values: frames.map(({ percentiles }) => percentiles[99] ?? 0),
      })),
      {
        name: t.hiddenSkill,
        colour: "var(--muted)",
        isDashed: true,
        values: (runs[0]?.frames ?? []).map(() => runs[0]?.truth.percentiles[99] ?? 0),
      },
    ],
    [runs, t],
  );
  const round = playhead.step * EVERY;
  const [random, fair] = runs.map(({ frames }) => format.percent(100 * (frames[playhead.step]?.lopsided ?? 0), 0));
  const story = round === 0 ? t.allAtStart : t.lopsidedSentence(round, random ?? "", fair ?? "");
  return (
    <div class="stack">
      <Toolbar>
        <Select
          label={t.players}
          isLabelHidden
          value={String(work.players)}
          onChange={(players) => model.setPlayers(Number(players))}
          options={[...new Set([500, 2000, 5000, work.players])].map((count) => [
            String(count),
            t.playerCount(whole(count)),
          ])}
        />
        <Select
          label={t.hiddenSkill}
          isLabelHidden
          value={work.shape}
          onChange={(shape) => model.setShape(shape)}
          options={Object.entries(t.shapes) as [Shape, string][]}
        />
        <Button icon="dice" label={t.drawAgain} onClick={() => model.drawAgain()} />
      </Toolbar>
      <Card
        title={t.population}
        area="population"
        tools={
          <Select
            label={t.cutBy}
            isLabelHidden
            value={work.cutBy}
            onChange={(cutBy) => model.cutBy(cutBy)}
            options={Object.entries(t.cuts) as [Work["cutBy"], string][]}
          />
        }
      >
        <p class="finding">
          {story}
          <small>{t.populationHelp}</small>
        </p>
        <Stepper playhead={playhead} position={t.round(round)} story={story} />
        <div class="halves">
          {runs.map(({ truth, frames, binWidth }, index) => {
            const frame = frames[playhead.step] ?? truth;
            const name = t.pairingKinds[PAIRINGS[index] ?? "random"];
            return (
              <div key={index} class="stack">
                <Leagues
                  title={name}
                  work={work}
                  binWidth={binWidth}
                  truth={truth}
                  frame={frame}
                  onCuts={(cuts) => model.moveCuts(cuts)}
                  onRelease={() => model.endGesture()}
                />
                <Scatter title={t.correlation(format.fixed(frame.correlation, 2))} truth={truth} frame={frame} />
              </div>
            );
          })}
        </div>
        <Chart
          title={t.topLevelsOff}
          kind="lines"
          xs={(runs[0]?.frames ?? []).map((_, step) => step * EVERY)}
          series={tops}
          marker={round}
          onPick={playhead.seek}
          x={{ title: t.rounds, write: whole }}
          y={{ title: t.topPercent, write: whole }}
        />
      </Card>
    </div>
  );
}
