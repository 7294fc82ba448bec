// The work of the duel lab as it is saved and shared.
import { duel } from "../../../engine/duel.js";
import type { Change, Goal, Report } from "../../../generated/types.js";
import type { Arrival } from "../../runtime/contents.js";
import { type Encounter, firstEncounter } from "./encounter.js";
import { knownExample } from "./examples.js";
import type { Game } from "./game.js";
import { type SearchResult, without } from "./patch.js";
import { type Origin, successions, withOrigins } from "./succession.js";
import type { KeptCells, Pair, Work } from "./work.js";

/** It is stored, so its shape is a promise. */
export interface Saved {
  work: Work;
  /** The last search. It is out of date unless its project is the work's. */
  result?: SearchResult;
  /** From the first release: the reader's own work that examples and imports had replaced. */
  shelf?: Work[];
  /** From the first release: the fight that was open. */
  fight?: { pair: Pair; seed: number };
}

function checkGame({ classes, cells, leads, pairs, battles }: Game): Game {
  const whole = duel.call("openProject", { classes, cells, leads, goal: { kind: "targets", pairs, battles } });
  return {
    classes: whole.classes,
    cells: whole.cells ?? [],
    leads: whole.leads ?? [],
    pairs: whole.goal?.pairs ?? [],
    battles: whole.goal?.battles,
  };
}

function checkEncounter({ levels, ...battle }: Encounter): Encounter {
  const goal: Goal = { kind: "targets", battles: [battle], levels };
  const checked = firstEncounter(duel.call("openProject", { classes: [], goal }));
  if (checked.sides.length !== 2) throw new TypeError("not a battle between two sides");
  return checked;
}

function checkOrigin({ name, was }: Origin): Origin {
  const checked = was && duel.call("openProject", { classes: [was] }).classes[0];
  return { name: name === undefined ? undefined : String(name), was: checked };
}

function checkCells({ titles, rows, names }: KeptCells): KeptCells {
  return { titles: titles.map(String), rows: rows.map((cells) => cells.map(String)), names: names.map(String) };
}

function checkWork(work: Work): Work {
  const { project, game, origins, sheet, keptCells, example, ranges, battle, otherGoal, otherGoals, isOwn } = work;
  const checkGoal = (goal: Goal) => duel.call("openProject", { classes: [], goal }).goal;
  return {
    project: duel.call("openProject", project),
    game: game && checkGame(game),
    origins: origins?.map(checkOrigin),
    sheet,
    keptCells: keptCells && checkCells(keptCells),
    example: example && knownExample(example),
    ranges: ranges?.map(String),
    battle: battle && checkEncounter(battle),
    otherGoal: otherGoal && checkGoal(otherGoal),
    otherGoals: otherGoals?.flatMap((goal) => checkGoal(goal) ?? []),
    isOwn,
  };
}

function isSound({
  status,
  objective,
  ceiling,
  evaluations,
  trace,
  missed,
  missedClasses = [],
  changes,
}: Report): boolean {
  const figures = [objective, ceiling, evaluations, ...trace.flatMap((point) => [point.evaluations, point.objective])];
  const misses = [...missed, ...missedClasses].flatMap(({ misses }) =>
    misses.flatMap(({ value, band: [low, high] }) => [value, low, high]),
  );
  return typeof status === "string" && [...figures, ...misses].every(Number.isFinite) && changes.every(isChange);
}

const isChange = ({ class: name, stat, from, to }: Change) =>
  typeof name === "string" && typeof stat === "string" && Number.isFinite(from) && Number.isFinite(to);

/** In a link, a result is that of the work beside it. */
function checkResult(
  { base, accepted, refused, earlier, changes, report, ms, wasStopped, part }: SearchResult,
  work: Work,
): SearchResult {
  const areChanges = [accepted, refused, earlier, changes, part ?? []].every((list) => list.every(isChange));
  if (!areChanges || !isSound(report) || !Number.isFinite(ms)) throw new TypeError("not the result of a search");
  const { project } = work;
  const checked = {
    ...report,
    classes: project.classes,
    missedClasses: report.missedClasses ?? [],
    problems: [],
    notes: [],
  };
  return {
    base: duel.call("openProject", base),
    accepted,
    refused,
    earlier,
    changes,
    project,
    report: checked,
    ms,
    wasStopped,
    part,
  };
}

export function checkSaved({ work, result, shelf, fight }: Saved): Saved {
  const checked = checkWork(work);
  return { work: checked, result: result && checkResult(result, checked), shelf: shelf?.map(checkWork), fight };
}

export function separate({ work, result, shelf = [], fight }: Saved): Arrival<Saved>[] {
  const [a, b] = fight?.pair ?? [];
  const view = fight && { a, b, seed: fight.seed };
  const isExample = work.example !== undefined && !work.isOwn;
  return [{ work: { work, result }, view, isExample }, ...shelf.map((shelved) => ({ work: { work: shelved } }))];
}

/** The first release kept no origins, and its last patch is then all that is known to have changed. */
export function originsOf({ work, result }: Saved): Origin[] {
  if (work.origins || !result) return work.origins ?? [];
  return withOrigins([], successions(without(result.base, result.earlier).classes, result.project.classes));
}

/** A result that is out of date is not worth carrying. */
export const exported = ({ work, result }: Saved): Saved => ({
  work,
  result: result?.project === work.project ? result : undefined,
});
