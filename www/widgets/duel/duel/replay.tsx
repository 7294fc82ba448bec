import { useMemo } from "preact/hooks";
import { Chart } from "../../../ui/chart/chart.js";
import { colourOf } from "../../../ui/emblem.js";
import { useIsSeen } from "../../../ui/hooks.js";
import { Stepper, usePlayhead } from "../../../ui/stepper.js";
import { useViewState } from "../../../ui/view-state.js";
import { useDuel } from "../model/context.js";
import { Arena, type Fighter } from "./arena.js";
import { deedText, diceText, effectText } from "./deeds.js";
import type { Scene } from "./scenes.js";
import { Turns } from "./turns.js";

/** One fight: the arena, its stepper, the health chart and the turn table, all on the same turn. */
export function Replay({ fighters, scenes, cue }: { fighters: [Fighter, Fighter]; scenes: Scene[]; cue: number }) {
  const context = useDuel();
  const { t, format, stat, isInSeconds, elapsed, turnName } = context;
  const [box, isSeen] = useIsSeen<HTMLDivElement>();
  const playhead = usePlayhead(scenes.length, useViewState("scene", 0), { cue, isSeen });
  const health = useMemo(() => {
    const series = ([0, 1] as const).map((side) => {
      const { name, index } = fighters[side];
      return {
        name,
        colour: colourOf(index),
        link: index,
        isDashed: side === 1,
        values: scenes.map(({ sides }) => sides[side].hp),
      };
    });
    return { xs: scenes.map(({ turn }) => elapsed(turn)), series };
  }, [scenes, t]);
  const scene = scenes[playhead.step];
  if (!scene) return null;
  const position = turnName(scene.turn);
  const tell = (side: 0 | 1) => {
    const { deed, hp, effects } = scene.sides[side];
    const dice = deed?.go?.dice.map((dice) => diceText(dice, context)).join(t.semicolon);
    const parts = [
      deedText(deed, fighters[side], context) + (dice ? ` (${dice})` : ""),
      `${format.number(hp)} ${stat("hp")}`,
      ...effects.map((effect) => effectText(effect, context)),
    ];
    return `${fighters[side].name}${t.colon}${parts.filter(Boolean).join(", ")}.`;
  };
  const story = `${position}. ${tell(0)} ${tell(1)}`;
  const write = (value: number) => format.number(value, 2);
  return (
    <div class="stack" ref={box}>
      <Arena fighters={fighters} scenes={scenes} scene={scene} ms={playhead.ms} story={story} />
      <Stepper playhead={playhead} position={position} story={story} />
      <div class="halves">
        <Chart
          title={t.healthByTurn}
          kind={isInSeconds ? "stairs" : "lines"}
          height={220}
          {...health}
          marker={elapsed(scene.turn)}
          onPick={playhead.seek}
          x={{ title: isInSeconds ? t.timeInSeconds : t.turn, write, isWhole: !isInSeconds }}
          y={{ title: stat("hp"), write, reach: [0] }}
        />
        <Turns fighters={fighters} scenes={scenes} step={playhead.step} onSeek={playhead.seek} />
      </div>
    </div>
  );
}
