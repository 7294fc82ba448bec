// The battle that the reader has set up between classes of the game.
import type { BattleGoal, Project, Squad } from "../../../generated/types.js";
import { unique } from "./stats.js";

/** Its bands and levels are what it is tuned to. It is stored, so its shape is a promise. */
export interface Encounter extends BattleGoal {
  levels?: number[];
}

const MOST_ON_A_FIRST_SIDE = 2;

/** What a project opens on: the first battle of its goal, or else its first few classes, half against half. */
export function firstEncounter({ classes, goal }: Project): Encounter {
  const [aimedAt] = goal?.battles ?? [];
  if (aimedAt) return goal?.levels ? { ...aimedAt, levels: goal.levels } : aimedAt;
  const size = Math.min(MOST_ON_A_FIRST_SIDE, Math.floor(classes.length / 2));
  const squads = classes.slice(0, 2 * size).map(({ name }) => ({ class: name }));
  return { sides: [squads.slice(0, size), squads.slice(size)] };
}

export const namesIn = (squads: Squad[]): string[] => unique(squads.map((squad) => squad.class));

/** A squad whose new name is undefined goes. */
export function withRenamedSquads<T extends BattleGoal>(battle: T, rename: (name: string) => string | undefined): T {
  const follow = (squad: Squad) => {
    const name = rename(squad.class);
    return name === undefined ? [] : { ...squad, class: name };
  };
  return { ...battle, sides: battle.sides.map((squads) => squads.flatMap(follow)) };
}

/** The battles of a goal. One that loses a whole side goes. */
export function renamedBattles(
  battles: BattleGoal[] | undefined,
  rename: (name: string) => string | undefined,
): BattleGoal[] | undefined {
  const renamed = battles?.map((battle) => withRenamedSquads(battle, rename));
  return renamed?.filter(({ sides }) => sides.every((squads) => squads.length > 0));
}
