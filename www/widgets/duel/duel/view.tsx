import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { duel } from "../../../engine/duel.js";
import type { Fight, Odds, Project } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Select } from "../../../ui/field.js";
import { attempt } from "../../runtime/attempt.js";
import { Problems, useDuel } from "../model/context.js";
import type { DuelModel, OpenFight } from "../model/model.js";
import type { Phrases } from "../model/phrases.js";
import { statTable } from "../model/stats.js";
import type { Pair, Work } from "../model/work.js";
import type { Fighter } from "./arena.js";
import { Chances } from "./chances.js";
import { Replay } from "./replay.js";
import { scenesOf } from "./scenes.js";
import { SeedControls } from "./seed-controls.js";

/** All that the card of a fight shows of its model. */
export interface Shown extends OpenFight {
  work: Work;
  /** The last project that could be evaluated. */
  project?: Project;
  isStale: boolean;
}

export function shownBy({ current, evaluated, fight, isStale }: DuelModel): Shown {
  return { ...fight, work: current, project: evaluated?.project, isStale };
}

function ending(
  { rows, outcome }: Fight,
  [a, b]: [Fighter, Fighter],
  { t, format, elapsed, time, onTurn }: Phrases,
): string {
  const left = rows.at(-1)?.a.hp ?? 0;
  const right = rows.at(-1)?.b.hp ?? 0;
  const turns = rows.length - 1;
  const when = onTurn(turns);
  if (outcome === "timeout") return t.timeout(t.against(a.name, b.name), time(elapsed(turns)));
  if (outcome === "double-ko") return t.doubleKo(t.against(a.name, b.name), when);
  return outcome === "a-wins"
    ? t.victory(a.name, b.name, when, format.number(left))
    : t.victory(b.name, a.name, when, format.number(right));
}

function OddsFinding({ odds, fighters }: { odds: Odds; fighters: [Fighter, Fighter] }) {
  const { t, format, time, points, project } = useDuel();
  const [winner, loser] = odds.win >= odds.loss ? fighters : [fighters[1], fighters[0]];
  const percent = (chance: number) => format.percent(100 * chance);
  const others = [
    t.winsToo(loser.name, percent(Math.min(odds.win, odds.loss))),
    odds.doubleKo > 5e-4 && t.bothFallIn(percent(odds.doubleKo)),
    odds.timeout > 5e-4 && t.timesOutIn(percent(odds.timeout)),
  ];
  return (
    <p class="finding">
      {t.beats(winner.name, loser.name, percent(Math.max(odds.win, odds.loss)))}
      <small>
        {others.filter(Boolean).join(t.semicolon)}. {t.meanLength(time(odds.meanDuration))}{" "}
        {odds.error > 0 && `${t.coarseOdds(points(100 * odds.error))} `}
        {project.rules?.ties === "first" && !project.rules.initiative && t.strikesFirst(fighters[0].name)}
      </small>
    </p>
  );
}

interface BoutProps {
  shown: Shown;
  project: Project;
  onSeed(seed: number): void;
}

function Bout({ shown: { pair, seed, cue, isStale }, project, onSeed }: BoutProps) {
  const context = useDuel();
  const { t, format, name } = context;
  const [a, b] = pair.map((index) => project.classes[index]);
  const request = a && b && { a, b, rules: project.rules };
  const inputs = [JSON.stringify(request), ...pair];
  const played = useMemo(() => {
    const fight = request && attempt(() => duel.call("fight", { ...request, seed })).value;
    return fight && { fight, scenes: scenesOf(fight) };
  }, [...inputs, seed]);
  // A fight without chance is its own outlook.
  const outlook = useMemo(() => {
    const hasFormulas = played?.fight.rows[0]?.a.go !== undefined;
    const isRandom = request && (hasFormulas || statTable([request.a, request.b]).rows.some((row) => row.isRandom));
    return isRandom ? attempt(() => duel.call("outlook", request)) : undefined;
  }, inputs);
  if (!a || !b || !played) return null;
  const fighters: [Fighter, Fighter] = [
    { unit: a, index: pair[0], name: name(a.name) },
    { unit: b, index: pair[1], name: name(b.name) },
  ];
  const { initiative } = played.fight;
  const rolls =
    initiative && [initiative.a, initiative.b].sort((one, other) => other - one).map((roll) => format.number(roll, 2));
  const order = rolls && t.actsFirst(fighters[initiative.isAFirst ? 0 : 1].name, rolls[0] ?? "", rolls[1] ?? "");
  const sentence = ending(played.fight, fighters, context);
  return (
    <div class={`stack ${isStale ? "stale" : ""}`}>
      {outlook?.value ? (
        <OddsFinding odds={outlook.value.odds} fighters={fighters} />
      ) : (
        <p class="finding">{sentence}</p>
      )}
      {outlook && <Problems of={outlook.problems} />}
      {outlook && (
        <div class="row replayed">
          <p>
            <span class="muted">{t.thisReplay}</span> {order} {sentence}
          </p>
          <SeedControls seed={seed} onSeed={onSeed} />
        </div>
      )}
      <Replay fighters={fighters} scenes={played.scenes} cue={cue} />
      {outlook?.value && <Chances fighters={fighters} outlook={outlook.value} turns={played.fight.duration} />}
    </div>
  );
}

interface Props {
  shown: Shown;
  tools?: ComponentChildren;
  /** The reader has chosen another pair or seed. */
  onChange?(): void;
  children?: ComponentChildren;
}

export function FightCard({ shown, tools, onChange, children }: Props) {
  const { model, t, name, leveled } = useDuel();
  const { project, pair, isStale } = shown;
  const [first, second] = pair;
  const options = project?.classes.map((unit, index) => [String(index), name(unit.name)] as const) ?? [];
  const play = (chosen: Pair, seed?: number) => {
    model.playFight(chosen, seed);
    onChange?.();
  };
  // A class that is already on the other side changes places.
  const pickFirst = (index: number) => play([index, index === second ? first : second]);
  const pickSecond = (index: number) => play([index === first ? second : first, index]);
  const picker = (label: string, index: number, pick: (index: number) => void) => (
    <Select label={label} isLabelHidden value={String(index)} options={options} onChange={(to) => pick(Number(to))} />
  );
  const allTools = project && (
    <div class="row tools">
      {isStale && <span class="badge">{t.outOfDate}</span>}
      {picker(t.firstClass, first, pickFirst)}
      <small>{t.versus}</small>
      {picker(t.secondClass, second, pickSecond)}
      {tools}
    </div>
  );
  return (
    <Card title={leveled(t.fight)} area="duel" tools={allTools}>
      {project && <Bout shown={shown} project={project} onSeed={(seed) => play(pair, seed)} />}
      {children}
    </Card>
  );
}
