// An encounter as a project for the solver.
import type { Goal, Project } from "../../../generated/types.js";
import { pinned } from "../model/edits.js";
import { type Encounter, namesIn } from "../model/encounter.js";
import { patched } from "../model/stats.js";
import type { Setup } from "./setup.js";

/** Only the classes that fight, with every number of the first side locked. Costs are for the pricing of armies. */
export function tuningProject(project: Project, { battle }: Setup, encounter: Encounter): Project {
  const { classes, rules, sides, targeting, overkill } = battle;
  const { winRate, anyFalls, duration, levels } = encounter;
  const battles = [{ sides, targeting, overkill, winRate, anyFalls, duration }];
  const goal: Goal = { kind: "targets", battles, levels, fewestChanges: true };
  const variables = patched(project.variables ?? {}, { cost: undefined });
  const cells = project.cells?.filter(
    (cell) => cell.stat !== "cost" && classes.some(({ name }) => name === cell.class),
  );
  let tuned: Project = { classes, rules, variables, cells, goal };
  for (const name of namesIn(sides[0] ?? [])) {
    for (const stat of Object.keys(variables)) tuned = pinned(tuned, name, stat);
  }
  return tuned;
}
