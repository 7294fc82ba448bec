// A whole game, of which the project is the selection that is being balanced.
import type { BattleGoal, Cell, Class, Lead, PairGoal, Project } from "../../../generated/types.js";
import { renamedBattles } from "./encounter.js";
import { fallbacks, patched } from "./stats.js";
import { renamingOf, type Succession } from "./succession.js";

/** How many classes are selected in a game that is too large to balance whole. */
const FIRST_SELECTION = 12;

/** It is stored, so its shape is a promise. */
export interface Game {
  /** All of them, the selected ones included, in the order of their sheet. */
  classes: Class[];
  /** The constraints that name a class outside the selection. They come back with it. */
  cells: Cell[];
  leads: Lead[];
  pairs: PairGoal[];
  battles?: BattleGoal[];
}

/** A project, with the game that it is a part of if there is more. */
export interface Selection {
  project: Project;
  game?: Game;
}

const joined = <T>(own: T[] | undefined, aside: T[] = []) => (aside.length > 0 ? [...(own ?? []), ...aside] : own);

export function wholeProject({ project, game }: Selection): Project {
  if (!game) return project;
  const { goal } = project;
  return patched(project, {
    classes: game.classes,
    cells: joined(project.cells, game.cells),
    leads: joined(project.leads, game.leads),
    goal:
      goal?.kind === "targets"
        ? patched(goal, { pairs: joined(goal.pairs, game.pairs), battles: joined(goal.battles, game.battles) })
        : goal,
  });
}

export function selected(whole: Project, names: Set<string>): Selection {
  const { classes, cells, leads, goal } = whole;
  if (classes.every(({ name }) => names.has(name))) return { project: whole, game: undefined };
  const isOwn = (constraint: Cell | Lead) => names.has(constraint.class);
  const isOwnPair = ({ a, b }: PairGoal) => names.has(a) && names.has(b);
  const isOwnBattle = ({ sides }: BattleGoal) => sides.flat().every((squad) => names.has(squad.class));
  const project = patched(whole, {
    classes: classes.filter(({ name }) => names.has(name)),
    cells: cells?.filter(isOwn),
    leads: leads?.filter(isOwn),
    goal: goal && patched(goal, { pairs: goal.pairs?.filter(isOwnPair), battles: goal.battles?.filter(isOwnBattle) }),
  });
  const game = {
    classes,
    cells: cells?.filter((cell) => !isOwn(cell)) ?? [],
    leads: leads?.filter((lead) => !isOwn(lead)) ?? [],
    pairs: goal?.pairs?.filter((pair) => !isOwnPair(pair)) ?? [],
    battles: goal?.battles?.filter((battle) => !isOwnBattle(battle)),
  };
  return { project, game };
}

/** All the classes where they can be balanced together, and else the first few. */
export function firstSelection(whole: Project): Selection {
  const count = whole.classes.length > fallbacks().mostBalanced ? FIRST_SELECTION : Infinity;
  return selected(whole, new Set(whole.classes.slice(0, count).map(({ name }) => name)));
}

/** The game after an edit of its selection. */
export function gameAfter(game: Game, changes: Succession[]): Game {
  if (changes.length === 0) return game;
  const successors = new Map(changes.flatMap(({ before, after }) => (before ? [[before.name, after]] : [])));
  const nameOf = renamingOf(changes);
  const kept = game.classes.flatMap((unit) => (successors.has(unit.name) ? (successors.get(unit.name) ?? []) : unit));
  const added = changes.flatMap(({ before, after }) => (before ? [] : (after ?? [])));
  const pairs = game.pairs.flatMap((pair) => {
    const a = nameOf(pair.a);
    const b = nameOf(pair.b);
    return a === undefined || b === undefined ? [] : { ...pair, a, b };
  });
  return { ...game, classes: [...kept, ...added], pairs, battles: renamedBattles(game.battles, nameOf) };
}
