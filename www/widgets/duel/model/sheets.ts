// Work out of a file or pasted text. The reader of sheets is loaded when it is first needed.
import { duel } from "../../../engine/duel.js";
import type { Battle, Column, RawProblem, ReadOptions } from "../../../generated/types.js";
import { attempt } from "../../runtime/attempt.js";
import { readTabs, type Tab, tidyText } from "../../runtime/files.js";
import { onDemand } from "../../runtime/on-demand.js";
import { firstSelection } from "./game.js";
import type { Work } from "./work.js";

export async function loadRoster() {
  const { roster } = await onDemand(import("../../../engine/roster.js"));
  await roster.load();
  return roster;
}

/** A whole project or a battle, as opposed to a list of classes in JSON. */
export function projectIn(text: string): Work["project"] | undefined {
  try {
    const value = JSON.parse(tidyText(text));
    const isProject =
      "classes" in value && ["version", "goal", "variables", "cells", "leads", "sides"].some((key) => key in value);
    return isProject ? value : undefined;
  } catch {
    return undefined;
  }
}

function workOfBattle(given: Battle): Work {
  // It is asked only for its refusals.
  duel.call("squadCounts", given);
  const { classes, rules, ...battle } = given;
  return { project: duel.call("proposeProject", { classes, rules }), battle, isOwn: true };
}

export async function readWork(text: string, options: ReadOptions = {}): Promise<{ work: Work; notes: RawProblem[] }> {
  const given = projectIn(text);
  if (given && "sides" in given) return { work: workOfBattle(given as Battle), notes: [] };
  if (given) return { work: { project: duel.call("openProject", given), isOwn: true }, notes: [] };
  const roster = await loadRoster();
  const read = roster.call("readRoster", { text, options });
  const { classes, rules, sheet, notes } = read.import;
  const project = duel.call("proposeProject", { classes, rules });
  return { work: { project, sheet, ranges: read.ranges, isOwn: true }, notes };
}

/** The meanings of which a roster needs one, for each thing that is asked for. A formula can stand in for damage. */
const REQUIRED = {
  name: ["name"],
  hp: ["hp"],
  damage: ["damage", "dice", "minDamage", "maxDamage"],
};

export type Requirement = keyof typeof REQUIRED;

/** What none of the columns gives. */
export function missingFrom(columns: Column[]): Requirement[] {
  const isMissing = (needed: Requirement) => !columns.some(({ field = "" }) => REQUIRED[needed].includes(field));
  return (Object.keys(REQUIRED) as Requirement[]).filter(isMissing);
}

/**
 * What a sheet lacks, unless it is hidden or no table. One with a bad cell is still the one that the reader means, so
 * only its titles are looked at.
 */
async function missingFromTab({ content, isHidden }: Tab): Promise<Requirement[] | undefined> {
  if (isHidden) return undefined;
  const roster = await loadRoster();
  const columns = attempt(() => roster.call("readColumns", { text: content, options: {} })).value;
  return columns && missingFrom(columns);
}

/** The sheets of a file, and the first visible one that holds a roster, with damage if any has, or else the first. */
export async function openTabs(file: Blob): Promise<{ tabs: Tab[]; likeliest: number }> {
  const tabs = await readTabs(duel, file, { isForExport: true });
  let withoutDamage: number | undefined;
  for (const [index, tab] of tabs.length > 1 ? tabs.entries() : []) {
    const missing = await missingFromTab(tab);
    if (missing?.length === 0) return { tabs, likeliest: index };
    if (missing?.every((needed) => needed === "damage")) withoutDamage ??= index;
  }
  return { tabs, likeliest: withoutDamage ?? 0 };
}

export async function workInFile(file: Blob): Promise<Work> {
  const { tabs, likeliest } = await openTabs(file);
  const { work } = await readWork(tabs[likeliest]?.content ?? "");
  return { ...work, ...firstSelection(work.project), isOwn: false };
}
