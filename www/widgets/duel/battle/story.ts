// What happens in one step of a battle, in words.
import type { ReplayAmount, ReplayGo, ReplayStep } from "../../../generated/types.js";
import type { Phrases } from "../model/phrases.js";
import { SIDES } from "./setup.js";
import { byClass, healthOf, onSide, standing, type Trooper } from "./troop.js";

/** In a larger battle, the story is told class by class. */
const MOST_TOLD_SINGLY = 24;

export interface StoryLine {
  emblem: number;
  text: string;
}

interface Moment {
  troopers: Trooper[];
  before: ReplayStep;
  step: ReplayStep;
}

const total = (amounts: ReplayAmount[]) => amounts.reduce((sum, { amount }) => sum + amount, 0);

const hasWalked = ({ position }: Trooper, { before, step }: Moment) =>
  step.advances[position] !== before.advances[position];

const fallen = (troopers: Trooper[], { before, step }: Moment) =>
  standing(troopers, before).filter((trooper) => healthOf(trooper, step) <= 0);

function lineOfGo(go: ReplayGo, moment: Moment, { t, format, name }: Phrases): StoryLine[] {
  const actor = moment.troopers[go.fighter];
  if (!actor) return [];
  const nameAt = (position: number) => moment.troopers[position]?.name ?? "";
  const ability = go.action === undefined ? undefined : actor.unit?.abilities?.[go.action];
  const deeds = [
    go.suffered > 0 && t.suffers(format.number(go.suffered, 2)),
    go.isStunned && t.isStunned,
    ability && name(ability.name ?? t.ability),
    ...go.blows.map(({ target, amount }) =>
      amount > 0 ? t.battle.hits(nameAt(target), format.number(amount, 2)) : t.battle.misses(nameAt(target)),
    ),
    ...go.heals.map(({ target, amount }) => t.battle.heals(nameAt(target), format.number(amount, 2))),
    hasWalked(actor, moment) && t.walks,
  ];
  return [{ emblem: actor.emblem, text: `${actor.name}${t.colon}${deeds.filter(Boolean).join(", ") || t.waits}.` }];
}

/** The names of the effects that a fighter bears. */
const effectsOn = ({ position }: Trooper, { effects }: ReplayStep) =>
  effects.filter(({ fighter }) => fighter === position).map(({ name }) => name);

function singly(moment: Moment, phrases: Phrases): StoryLine[] {
  const { t, name } = phrases;
  const { troopers, before, step } = moment;
  const falls = fallen(troopers, moment).map(({ emblem, name: own }) => ({ emblem, text: t.battle.falls(own) }));
  const effects = troopers.flatMap((trooper) => {
    const fresh = effectsOn(trooper, step).filter((effect) => !effectsOn(trooper, before).includes(effect));
    const names = fresh.map((effect) => name(effect ?? t.newEffect)).join(", ");
    return names ? { emblem: trooper.emblem, text: t.battle.bears(trooper.name, names) } : [];
  });
  return [...step.goes.flatMap((go) => lineOfGo(go, moment, phrases)), ...falls, ...effects];
}

function ofClass(group: [Trooper, ...Trooper[]], moment: Moment, { t, format, name }: Phrases): StoryLine[] {
  const positions = new Set(group.map(({ position }) => position));
  const goes = moment.step.goes.filter(({ fighter }) => positions.has(fighter));
  const blows = goes.flatMap((go) => go.blows);
  const landed = blows.filter(({ amount }) => amount > 0).length;
  const healed = total(goes.flatMap((go) => go.heals));
  const walkers = group.filter((trooper) => hasWalked(trooper, moment)).length;
  const lost = fallen(group, moment).length;
  const deeds = [
    blows.length > 0 && t.battle.land(landed, blows.length, format.number(total(blows), 1)),
    healed > 0 && t.battle.healInAll(format.number(healed, 1)),
    walkers > 0 && t.battle.walk(walkers),
    lost > 0 && t.battle.fall(lost),
  ].filter(Boolean);
  const [{ emblem, side, class: own }] = group;
  const subject = `${name(own)} (${t.battle.sideNames[side]})`;
  return deeds.length > 0 ? [{ emblem, text: `${subject}${t.colon}${deeds.join(t.semicolon)}.` }] : [];
}

function storyOf(moment: Moment, phrases: Phrases): StoryLine[] {
  if (moment.troopers.length <= MOST_TOLD_SINGLY) return singly(moment, phrases);
  const groups = SIDES.flatMap((side) => byClass(onSide(moment.troopers, side)));
  return groups.flatMap((group) => ofClass(group, moment, phrases));
}

/** The story of each step of a turn, up to the step at `last`. */
export function turnUpTo(last: number, steps: ReplayStep[], troopers: Trooper[], phrases: Phrases): StoryLine[][] {
  const first = steps.findIndex(({ turn }) => turn === steps[last]?.turn);
  return steps
    .slice(first, last + 1)
    .map((step, rank) => storyOf({ troopers, step, before: steps[first + rank - 1] ?? step }, phrases));
}
