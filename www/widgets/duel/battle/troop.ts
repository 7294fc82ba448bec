// The fighters of a replay, as the page knows them.
import type { BattleReplay, Class, ReplayStep } from "../../../generated/types.js";
import { fighterNames } from "./fighter-names.js";
import { classIn, type Setup, SIDES, type Side } from "./setup.js";

export interface Trooper {
  /** Its position in the lists of a step. */
  position: number;
  side: Side;
  class: string;
  unit?: Class;
  /** Such as "Goblin 2". */
  name: string;
  emblem: number;
  /** Its health at the start. */
  full: number;
}

interface Naming {
  name(text: string): string;
  emblemOf(name: string): number;
}

export function troopersOf(
  { fighters, steps }: BattleReplay,
  { battle }: Setup,
  { name, emblemOf }: Naming,
): Trooper[] {
  const names = fighterNames(fighters, name);
  return fighters.map((fighter, position) => ({
    position,
    side: SIDES[fighter.side] ?? 0,
    class: fighter.class,
    unit: classIn(battle, fighter.class),
    name: names[position] ?? "",
    emblem: emblemOf(fighter.class),
    full: steps[0]?.hp[position] ?? 0,
  }));
}

export const onSide = (troopers: Trooper[], side: Side): Trooper[] =>
  troopers.filter((trooper) => trooper.side === side);

export const healthOf = ({ position }: Trooper, step: ReplayStep): number => step.hp[position] ?? 0;

export const standing = (troopers: Trooper[], step: ReplayStep): Trooper[] =>
  troopers.filter((trooper) => healthOf(trooper, step) > 0);

/** The share of its starting health that a group has left. */
export function healthShare(troopers: Trooper[], step: ReplayStep): number {
  const left = troopers.reduce((sum, trooper) => sum + healthOf(trooper, step), 0);
  return left / troopers.reduce((sum, { full }) => sum + full, 0);
}

/** By class, in the order of the list. */
export function byClass(troopers: Trooper[]): [Trooper, ...Trooper[]][] {
  const groups = new Map<string, [Trooper, ...Trooper[]]>();
  for (const trooper of troopers) {
    const group = groups.get(trooper.class);
    if (group) group.push(trooper);
    else groups.set(trooper.class, [trooper]);
  }
  return [...groups.values()];
}
