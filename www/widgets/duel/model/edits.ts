// Changes to a project. Each gives a new project, and keeps its constraints in step with its classes.

import { duel } from "../../../engine/duel.js";
import type { Bounds, Cell, Class, Goal, Project } from "../../../generated/types.js";
import { renamedBattles } from "./encounter.js";
import { covers, growthOf, isText, numericStats, patched } from "./stats.js";

export function editClass(project: Project, index: number, edit: (unit: Class) => Class): Project {
  return { ...project, classes: project.classes.map((unit, at) => (at === index ? edit(unit) : unit)) };
}

export function setStat(project: Project, row: number, stat: string, value: number | undefined): Project {
  const [changed] = duel.call("setStat", { classes: project.classes, stat, changes: [{ row, value }] });
  return editClass(project, row, (unit) => changed ?? unit);
}

/** Gives each class the value that `valueAt` picks for its row. Without one, it loses the stat. */
export function setColumn(project: Project, stat: string, valueAt: (row: number) => number | undefined): Project {
  const changes = project.classes.map((_, row) => ({ row, value: valueAt(row) }));
  return { ...project, classes: duel.call("setStat", { classes: project.classes, stat, changes }) };
}

export const goalOf = (project: Project): Goal => project.goal ?? { kind: "score" };

/** What a goal is set on. The page offers each as a goal of its own. */
export type GoalMode = "field" | "targets" | "score";

export const modeOf = (goal: Goal): GoalMode => (goal.field ? "field" : goal.kind);

export function editGoal(project: Project, changes: Parameters<typeof patched<Goal>>[1]): Project {
  return { ...project, goal: patched(goalOf(project), changes) };
}

/** A class whose new name is undefined goes, with all that names it. */
export function renamed(project: Project, rename: (name: string) => string | undefined): Project {
  const follow = <K extends string, T extends Record<K, string>>(items: T[] | undefined, key: K) =>
    items?.flatMap((item): T[] => {
      const name = rename(item[key]);
      return name === undefined ? [] : [{ ...item, [key]: name }];
    });
  const { classes, cells, leads, goal } = project;
  return patched(project, {
    classes: follow(classes, "name"),
    cells: follow(cells, "class"),
    leads: follow(leads, "class"),
    goal:
      goal &&
      patched(goal, { pairs: follow(follow(goal.pairs, "a"), "b"), battles: renamedBattles(goal.battles, rename) }),
  });
}

/** A goal that was set aside, without the targets of classes that have gone since. */
export function withKnownPairs(goal: Goal, { classes }: Project): Goal {
  const isKnown = (name: string) => classes.some((unit) => unit.name === name);
  return patched(goal, {
    pairs: goal.pairs?.filter(({ a, b }) => isKnown(a) && isKnown(b)),
    battles: renamedBattles(goal.battles, (name) => (isKnown(name) ? name : undefined)),
  });
}

/** Adds a copy of a class, named by the first number that none of `taken` has. */
export function withCopy(project: Project, index: number, nameOf: (count: number) => string, taken: Class[]): Project {
  let count = taken.length + 1;
  while (taken.some(({ name }) => name === nameOf(count))) count += 1;
  const original = project.classes[index] ?? { hp: 50, damage: 10 };
  return { ...project, classes: [...project.classes, { ...original, name: nameOf(count) }] };
}

/** Its growth goes with it. */
export function withoutStat(project: Project, stat: string): Project {
  const grows = numericStats(project.classes).includes(growthOf(stat));
  return withoutColumn(grows ? withoutColumn(project, growthOf(stat)) : project, stat);
}

function withoutColumn(project: Project, stat: string): Project {
  const classes = isText(stat)
    ? project.classes.map((unit) => patched(unit, { [stat]: undefined }))
    : setColumn(project, stat, () => undefined).classes;
  return patched(project, {
    classes,
    variables: project.variables && patched(project.variables, { [stat]: undefined }),
    cells: project.cells?.filter((cell) => cell.stat !== stat),
    leads: project.leads?.filter((lead) => lead.stat !== stat),
  });
}

export function cellOf(project: Project, name: string, stat: string): Cell | undefined {
  return project.cells?.find((cell) => cell.class === name && cell.stat === stat);
}

export function isLocked(project: Project, name: string, stat: string): boolean {
  return project.cells?.some((cell) => cell.locked && cell.class === name && covers(cell.stat, stat)) ?? false;
}

export function editCell(
  project: Project,
  name: string,
  stat: string,
  changes: Parameters<typeof patched<Cell>>[1],
): Project {
  const old = cellOf(project, name, stat);
  const cell = patched(old ?? { class: name, stat }, changes);
  const others = (project.cells ?? []).filter((other) => other !== old);
  return { ...project, cells: Object.keys(cell).length > 2 ? [...others, cell] : others };
}

/** Holds a cell at its value, whatever its own bounds. */
export function pinned(project: Project, name: string, stat: string): Project {
  return editCell(project, name, stat, { locked: true, min: undefined, max: undefined, step: undefined });
}

export function variableOf({ variables = {} }: Project, stat: string): Bounds | undefined {
  return variables[stat] ?? Object.entries(variables).find(([name]) => covers(name, stat))?.[1];
}

/** Replaces an item of a list, or removes it. */
export const replaced = <T>(items: T[], index: number, ...item: T[]): T[] => items.toSpliced(index, 1, ...item);
