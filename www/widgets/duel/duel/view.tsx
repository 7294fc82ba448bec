import { useMemo } from "preact/hooks";
import { engine } from "../../../api/duel-engine.js";
import { problemsOf } from "../../../api/problems.js";
import type { Fight, Odds, Outlook, Project } from "../../../generated/types.js";
import { Card, Disclosure } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { NumberField, Select } from "../../../ui/field.js";
import { Sharing } from "../../sharing.js";
import { Classes, ClassTools } from "../classes/classes.js";
import { RulesEditor } from "../classes/rules.js";
import { Problems, useDesk } from "../desk/context.js";
import type { Phrases } from "../desk/phrases.js";
import { rollsDice } from "../desk/stats.js";
import type { Fighter } from "./arena.js";
import { Chances } from "./chances.js";
import { Replay } from "./replay.js";
import { scenesOf } from "./scenes.js";

function ending(
  { rows }: Fight,
  [a, b]: [Fighter, Fighter],
  { t, format, isInSeconds, elapsed, time }: Phrases,
): string {
  const left = rows.at(-1)?.a.hp ?? 0;
  const right = rows.at(-1)?.b.hp ?? 0;
  const turns = rows.length - 1;
  const when = isInSeconds ? t.afterTime(time(elapsed(turns))) : t.onTurn(turns);
  if (left > 0 && right > 0) return t.timeout(t.against(a.name, b.name), time(elapsed(turns)));
  if (left === right) return t.doubleKo(t.against(a.name, b.name), when);
  return left > 0
    ? t.victory(a.name, b.name, when, format.number(left))
    : t.victory(b.name, a.name, when, format.number(right));
}

function OddsFinding({ odds, fighters }: { odds: Odds; fighters: [Fighter, Fighter] }) {
  const { t, format, time, project } = useDesk();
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
        {project.rules?.ties === "first" && t.strikesFirst(fighters[0].name)}
      </small>
    </p>
  );
}

function Bout({ project, onChange }: { project: Project; onChange(): void }) {
  const context = useDesk();
  const { desk, t, name } = context;
  const [a, b] = desk.pair.map((index) => project.classes[index]);
  const duel = { a, b, rules: project.rules };
  const isChancy = [a, b].some((unit) => unit && rollsDice(unit));
  const inputs = [JSON.stringify(duel), ...desk.pair];
  const played = useMemo(() => {
    const fight: Fight = engine.ask(duel, (glue, json) => glue.fight(json, desk.seed));
    return { fight, scenes: scenesOf(fight) };
  }, [...inputs, desk.seed]);
  const outlook = useMemo(() => {
    try {
      return isChancy ? engine.ask<Outlook>(duel, (glue, json) => glue.outlook(json)) : undefined;
    } catch (error) {
      return problemsOf(error);
    }
  }, inputs);
  if (!a || !b) return null;
  const fighters: [Fighter, Fighter] = [
    { unit: a, index: desk.pair[0], name: name(a.name) },
    { unit: b, index: desk.pair[1], name: name(b.name) },
  ];
  const reseed = (seed: number) => {
    desk.seed = Math.trunc(seed);
    desk.choose(desk.pair);
    onChange();
  };
  const known = Array.isArray(outlook) ? undefined : outlook;
  const sentence = ending(played.fight, fighters, context);
  return (
    <div class={`stack ${desk.isStale ? "stale" : ""}`}>
      {known ? <OddsFinding odds={known.odds} fighters={fighters} /> : <p class="finding">{sentence}</p>}
      {Array.isArray(outlook) && <Problems of={outlook} />}
      {isChancy && (
        <div class="row replayed">
          <p>
            <span class="muted">{t.thisReplay}</span> {sentence}
          </p>
          <span class="inline">
            <NumberField label={t.seed} value={desk.seed} onChange={reseed} />
          </span>
          <Button icon="dice" onClick={() => reseed(desk.seed + 1)}>
            {t.rollAgain}
          </Button>
        </div>
      )}
      <Replay fighters={fighters} scenes={played.scenes} />
      {known && <Chances fighters={fighters} outlook={known} turns={played.fight.duration} />}
    </div>
  );
}

export function DuelView({ isNested, onChange }: { isNested: boolean; onChange(): void }) {
  const { desk, t, name } = useDesk();
  const project = desk.judged?.project;
  if (isNested && !project) return null;
  const options = project?.classes.map((unit, index) => [String(index), name(unit.name)] as const) ?? [];
  const pick = (side: 0 | 1, index: number) => {
    // A class that is already on the other side changes places.
    desk.choose(
      index === desk.pair[1 - side] ? [desk.pair[1], desk.pair[0]] : (desk.pair.with(side, index) as [number, number]),
    );
    onChange();
  };
  const picker = (side: 0 | 1) => (
    <Select
      label={side ? t.secondClass : t.firstClass}
      isLabelHidden
      value={String(desk.pair[side])}
      options={options}
      onChange={(index) => pick(side, Number(index))}
    />
  );
  const tools = project && (
    <div class="row tools">
      {desk.isStale && <span class="badge">{t.outOfDate}</span>}
      {picker(0)}
      <small>{t.versus}</small>
      {picker(1)}
      {!isNested && <Sharing />}
    </div>
  );
  return (
    <Card title={t.fight} area="duel" tools={tools}>
      {project && <Bout project={project} onChange={onChange} />}
      {!isNested && (
        <>
          <Disclosure title={t.changeNumbers} isOpen={desk.problems.length > 0}>
            <ClassTools />
            <Classes />
          </Disclosure>
          <RulesEditor />
        </>
      )}
    </Card>
  );
}
