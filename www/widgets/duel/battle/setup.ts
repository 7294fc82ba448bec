// The battle on show, as the engine takes it and as the cards need it.
import { useMemo } from "preact/hooks";
import { duel } from "../../../engine/duel.js";
import type { Battle, Class, RawProblem, Targeting } from "../../../generated/types.js";
import { attempt } from "../../runtime/attempt.js";
import { useDuel } from "../model/context.js";
import { type Encounter, namesIn } from "../model/encounter.js";
import type { DuelModel } from "../model/model.js";
import { patched } from "../model/stats.js";

export const SIDES = [0, 1] as const;

export type Side = (typeof SIDES)[number];

/** A battle that can be fought. It stays the same object for as long as it is the same battle. */
export interface Setup {
  battle: Battle;
  /** For each side, how many fighters each squad comes to. */
  counts: number[][];
}

export const colourOfSide = (side: Side): string => (side === 0 ? "var(--side-a)" : "var(--side-b)");

export function targetingOf({ targeting = "listed" }: Encounter, side: Side): Targeting {
  return typeof targeting === "string" ? targeting : targeting[side];
}

/** It holds only the classes that fight, however large the game. */
export function battleOf({ encounter, classes, project }: DuelModel): Battle {
  const { sides, targeting, overkill } = encounter;
  const names = new Set(namesIn(sides.flat()));
  const fighting = classes.filter(({ name }) => names.has(name));
  return patched<Battle>({ classes: fighting, sides }, { rules: project.rules, targeting, overkill });
}

/** Gives the number of a class's emblem: its row in the table, or a later one for a class outside the selection. */
export function useEmblems({ classes }: Battle): (name: string) => number {
  const { project } = useDuel();
  const names = [...project.classes, ...classes].map(({ name }) => name);
  return (name) => names.indexOf(name);
}

export const classIn = ({ classes }: Battle, name: string): Class | undefined =>
  classes.find((unit) => unit.name === name);

/** Only the places in the rules are those of the project, since a battle has a list of classes of its own. */
export const placedInProject = (problem: RawProblem): RawProblem =>
  problem.path?.startsWith("rules") ? problem : { ...problem, path: undefined };

interface Checked {
  /** The present battle, or else the last one that could be fought. */
  setup?: Setup;
  /** Why the present battle can't be fought. */
  problems: RawProblem[];
}

export function useSetup(): Checked {
  const { model } = useDuel();
  const battle = battleOf(model);
  // Another document does not start from this one's last battle.
  const last = useMemo((): { setup?: Setup } => ({}), [model.edition]);
  return useMemo(() => {
    const { value: counts, problems } = attempt(() => duel.call("squadCounts", battle));
    if (counts) last.setup = { battle, counts };
    return { setup: last.setup, problems };
  }, [JSON.stringify(battle), last]);
}
