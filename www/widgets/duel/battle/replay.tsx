// One battle, to watch and step through.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { duel } from "../../../engine/duel.js";
import type { BattleReplay } from "../../../generated/types.js";
import { Card, Scroller } from "../../../ui/box.js";
import { Chart } from "../../../ui/chart/chart.js";
import { Emblem } from "../../../ui/emblem.js";
import { useIsSeen } from "../../../ui/hooks.js";
import { Stepper, usePlayhead } from "../../../ui/stepper.js";
import { STEP, useViewState } from "../../../ui/view-state.js";
import { attempt } from "../../runtime/attempt.js";
import { SeedControls } from "../duel/seed-controls.js";
import { useDuel } from "../model/context.js";
import type { Phrases } from "../model/phrases.js";
import { Battlefield } from "./battlefield.js";
import { colourOfSide, type Setup, SIDES, useEmblems } from "./setup.js";
import { type StoryLine, turnUpTo } from "./story.js";
import { healthShare, onSide, standing, type Trooper, troopersOf } from "./troop.js";

const SLOWEST_STEP_MS = 900;
const FASTEST_STEP_MS = 120;
const USUAL_LENGTH_MS = 30_000;

function ending({ steps, outcome }: BattleReplay, troopers: Trooper[], phrases: Phrases): string {
  const { t, format, onTurn } = phrases;
  const last = steps.at(-1);
  if (!last || !outcome) return t.battle.cutShort;
  if (outcome === "timeout") return t.battle.timesOut;
  const when = onTurn(last.turn);
  if (outcome === "double-ko") return t.battle.allFall(when);
  const side = outcome === "a-wins" ? 0 : 1;
  const winners = onSide(troopers, side);
  const left = t.battle.outOf(format.number(standing(winners, last).length), format.number(winners.length));
  return t.battle.victory(side, when, left);
}

/** The steps of a turn, of which the last is on show. */
function TurnStory({ turn }: { turn: StoryLine[][] }) {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const scroller = list.current?.parentElement;
    if (turn.length > 1) scroller?.scrollTo({ top: scroller.scrollHeight });
  }, [turn.length]);
  return (
    <ul ref={list}>
      {turn.map((lines, step) =>
        lines.map(({ emblem, text }, index) => (
          <li key={`${step} ${index}`} class={step < turn.length - 1 ? "muted" : undefined}>
            <Emblem index={emblem} />
            {text}
          </li>
        )),
      )}
    </ul>
  );
}

function Playback({ setup, replay, cue }: { setup: Setup; replay: BattleReplay; cue: number }) {
  const context = useDuel();
  const { t, format, name, turnName } = context;
  const emblemOf = useEmblems(setup.battle);
  const { steps } = replay;
  const [box, isSeen] = useIsSeen<HTMLDivElement>();
  const ms = Math.max(FASTEST_STEP_MS, Math.min(SLOWEST_STEP_MS, USUAL_LENGTH_MS / steps.length));
  const playhead = usePlayhead(steps.length, useViewState(`${STEP}battle`, 0), { cue, isSeen, ms });
  const troopers = useMemo(() => troopersOf(replay, setup, { name, emblemOf }), [replay, name]);
  const health = useMemo(() => {
    const series = SIDES.map((side) => {
      const own = onSide(troopers, side);
      const values = steps.map((step) => 100 * healthShare(own, step));
      return { name: t.battle.sideNames[side], colour: colourOfSide(side), isDashed: side === 1, values };
    });
    return { xs: steps.map((_, index) => index), series };
  }, [troopers]);
  const step = steps[playhead.step];
  if (!step) return null;
  const position = turnName(step.turn);
  const turn = turnUpTo(playhead.step, steps, troopers, context);
  const story = [`${position}.`, ...(turn.at(-1) ?? []).map(({ text }) => text)].join(" ");
  return (
    <div class="stack" ref={box}>
      <p class="told">{ending(replay, troopers, context)}</p>
      <Battlefield setup={setup} troopers={troopers} step={step} index={playhead.step} ms={playhead.ms} story={story} />
      <Stepper playhead={playhead} position={position} story={story} />
      <div class="halves">
        <div class="story">
          <h3>{position}</h3>
          <Scroller label={t.battle.story}>
            <TurnStory turn={turn} />
            {step.turn === 0 && <small>{t.battle.pressPlay}</small>}
          </Scroller>
        </div>
        <Chart
          title={t.battle.healthByStep}
          kind="lines"
          height={160}
          {...health}
          marker={playhead.step}
          onPick={playhead.seek}
          x={{ title: t.battle.step, write: format.number, isWhole: true }}
          y={{ title: t.battle.healthLeft, write: (share) => format.percent(share, 0), reach: [0, 100] }}
        />
      </div>
    </div>
  );
}

export function ReplayCard({ setup }: { setup: Setup }) {
  const { t } = useDuel();
  const [seed, setSeed] = useViewState("battleSeed", 1);
  const [cue, setCue] = useState(0);
  // The odds say why a battle can't be played.
  const replay = useMemo(
    () => attempt(() => duel.call("battleReplay", { battle: setup.battle, seed })).value,
    [setup, seed],
  );
  const play = (next: number) => {
    setSeed(next);
    setCue(cue + 1);
  };
  const tools = (
    <div class="row tools">
      <SeedControls seed={seed} onSeed={play} />
    </div>
  );
  return (
    <Card title={t.battle.replay} area="replay" tools={tools}>
      {replay && <Playback setup={setup} replay={replay} cue={cue} />}
    </Card>
  );
}
