import { duel } from "../../../engine/duel.js";
import type { ExampleName } from "../../../engine/examples.js";
import type { Bounds, Class, Goal, Project, Rules, Sheet, SheetCells } from "../../../generated/types.js";
import { attempt } from "../../runtime/attempt.js";
import type { Encounter } from "./encounter.js";
import type { Game } from "./game.js";
import { fallbacks } from "./stats.js";
import type { Origin } from "./succession.js";

export type BattleExample = "dungeon" | "clash" | "invasion";

export type Example = ExampleName | BattleExample;

/** The rows of two classes. */
export type Pair = [a: number, b: number];

/** It is stored, so its shape is a promise. */
export interface KeptCells extends SheetCells {
  /** The class of each row, by the name that it had at the import. */
  names: string[];
}

/** What the reader is working on. It is stored, so its shape is a promise. */
export interface Work {
  project: Project;
  /** The whole game, where the project is a selection of its classes. */
  game?: Game;
  /** What the classes that have changed were at the import. */
  origins?: Origin[];
  /** The sheet that it came from, to export in the same layout. */
  sheet?: Sheet;
  /** In place of the sheet, in work that came by a link: the unread columns that its tier list was shown by. */
  keptCells?: KeptCells;
  /** The example that it came from, whose names are shown in the reader's language. */
  example?: Example;
  /** The classes whose damage was typed as a range, such as `8-12`. */
  ranges?: string[];
  /** The battle on show, once there is one of its own. */
  battle?: Encounter;
  /** The goals of the other kinds, as the reader left them. */
  otherGoals?: Goal[];
  /** From the first release, which had two kinds of goal. */
  otherGoal?: Goal;
  /** Whether it holds anything of the reader's. */
  isOwn?: boolean;
}

/** Every class of the work, selected or not. */
export const allClasses = ({ project, game }: Work): Class[] => (game ?? project).classes;

/** Bounds that suit each stat, or none while a class is not valid. */
export function proposals({ classes, rules }: Project): Record<string, Bounds> {
  return attempt(() => duel.call("proposeBounds", { classes, rules })).value ?? {};
}

export const rulesOf = ({ rules }: Pick<Project, "rules">) => ({ ...fallbacks().rules, ...rules }) as Required<Rules>;

export function hasLevels({ classes, rules: { formula = "", curve, level } = {} }: Project): boolean {
  return classes.some(({ growth }) => growth) || /\blevel\b/i.test(formula) || Boolean(curve ?? level);
}
