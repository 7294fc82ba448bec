import { useEffect, useMemo } from "preact/hooks";
import { problem, refusal } from "../../../api/problems.js";
import { engine } from "../../../api/rating-engine.js";
import type { Frame, Pairing, Shape } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Chart } from "../../../ui/chart/chart.js";
import { colourOf } from "../../../ui/emblem.js";
import { Select } from "../../../ui/field.js";
import { Stepper, usePlayhead } from "../../../ui/stepper.js";
import { Editing, Toolbar } from "../../editing.js";
import type { Store } from "../../store.js";
import { useRatingWords } from "../words.js";
import { Leagues } from "./leagues.js";

const ROUNDS = 400;
const EVERY = 4;
const MOST_PLAYERS = 10_000;
const PAIRINGS = ["random", "fair"] as const;

/** It is stored, so its shape is a promise. */
export interface Work {
  players: number;
  shape: Shape;
  seed: number;
  cutBy: "share" | "rating";
  /** Where each league but the first starts: in percent of the players, and in points. */
  cuts: Record<Work["cutBy"], number[]>;
}

/** The skills, then the ratings every few rounds. */
export function simulate({ players, shape, seed }: Work, pairing: Pairing, rounds = ROUNDS): [Frame, Frame[]] {
  if (players > MOST_PLAYERS)
    throw refusal([problem("out-of-range", { found: players, min: 2, max: MOST_PLAYERS }, "players")]);
  return engine.ask({ players, shape, seed, pairing, rounds }, (glue, json) => glue.frames(json, EVERY));
}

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

export function PopulationView({ store }: { store: Store<Work> }) {
  const { t, format, whole } = useRatingWords();
  const work = store.history.present;
  const runs = useMemo(() => PAIRINGS.map((pairing) => simulate(work, pairing)), [work.players, work.shape, work.seed]);
  const playhead = usePlayhead(ROUNDS / EVERY + 1, 0);
  useEffect(() => playhead.seek(ROUNDS / EVERY), []);
  const tops = useMemo(
    () => [
      ...runs.map(([, frames], index) => ({
        name: t.pairingNames[PAIRINGS[index] ?? "random"],
        colour: colourOf(index + 3),
        values: frames.map(({ percentiles }) => percentiles[99] ?? 0),
      })),
      {
        name: t.hiddenSkill,
        colour: "var(--muted)",
        isDashed: true,
        values: (runs[0]?.[1] ?? []).map(() => runs[0]?.[0].percentiles[99] ?? 0),
      },
    ],
    [runs, t],
  );
  const update = (changes: Partial<Work>, gesture?: string) => store.push({ ...work, ...changes }, gesture);
  const round = playhead.step * EVERY;
  const [random, fair] = runs.map(([, frames]) => format.percent(100 * (frames[playhead.step]?.lopsided ?? 0), 0));
  const story = round === 0 ? t.allAtStart : t.lopsidedSentence(round, random ?? "", fair ?? "");
  return (
    <Editing store={store}>
      <div class="stack">
        <Toolbar store={store}>
          <Select
            label={t.players}
            isLabelHidden
            value={String(work.players)}
            onChange={(players) => update({ players: Number(players) })}
            options={[...new Set([500, 2000, 5000, work.players])].map((count) => [
              String(count),
              t.playerCount(whole(count)),
            ])}
          />
          <Select
            label={t.hiddenSkill}
            isLabelHidden
            value={work.shape}
            onChange={(shape) => update({ shape })}
            options={Object.entries(t.shapes) as [Shape, string][]}
          />
          <Button icon="dice" label={t.drawAgain} onClick={() => update({ seed: work.seed + 1 })} />
        </Toolbar>
        <Card
          title={t.population}
          area="population"
          tools={
            <Select
              label={t.cutBy}
              isLabelHidden
              value={work.cutBy}
              onChange={(cutBy) => update({ cutBy })}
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
            {runs.map(([truth, frames], index) => {
              const frame = frames[playhead.step] ?? truth;
              const name = t.pairingKinds[PAIRINGS[index] ?? "random"];
              return (
                <div key={index} class="stack">
                  <Leagues
                    title={name}
                    work={work}
                    truth={truth}
                    frame={frame}
                    onCuts={(cuts) => update({ cuts: { ...work.cuts, [work.cutBy]: cuts } }, "cuts")}
                    onRelease={() => store.history.endGesture()}
                  />
                  <Scatter title={t.correlation(format.fixed(frame.correlation, 2))} truth={truth} frame={frame} />
                </div>
              );
            })}
          </div>
          <Chart
            title={t.topLevelsOff}
            kind="lines"
            xs={(runs[0]?.[1] ?? []).map((_, step) => step * EVERY)}
            series={tops}
            marker={round}
            onPick={playhead.seek}
            x={{ title: t.rounds, write: whole }}
            y={{ title: t.topPercent, write: whole }}
          />
        </Card>
      </div>
    </Editing>
  );
}
