import { problemsOf } from "../../../api/problems.js";
import type { Column, RawProblem, ReadOptions } from "../../../generated/types.js";
import type { Tab } from "../../parts/workbook.js";
import type { Desk } from "./desk.js";
import { rosterPart, rosterTabs } from "./reader.js";
import { importedWork, openProject, type Work } from "./work.js";

/** A whole project, as opposed to a list of classes in JSON. */
function projectIn(text: string): unknown {
  try {
    const value = JSON.parse(text.replace(/^\ufeff/, ""));
    return "classes" in value && ["version", "goal", "variables", "cells", "leads"].some((key) => key in value)
      ? value
      : undefined;
  } catch {
    return undefined;
  }
}

async function read(text: string, options: ReadOptions = {}): Promise<{ work: Work; notes: RawProblem[] }> {
  const project = projectIn(text);
  if (project) return { work: { project: openProject(project), isOwn: true }, notes: [] };
  const imported = (await rosterPart()).readRoster(text, options);
  return { work: importedWork(imported), notes: imported.notes };
}

/** The first sheet that holds a roster, or else the first. */
async function likeliest(tabs: Tab[]): Promise<number> {
  for (const [index, { text }] of tabs.length > 1 ? tabs.entries() : []) {
    if (await read(text).catch(() => false)) return index;
  }
  return 0;
}

export async function workIn(file: Blob): Promise<Work> {
  const tabs = await rosterTabs(file);
  const { work } = await read(tabs[await likeliest(tabs)]?.text ?? "");
  return { ...work, isOwn: false };
}

/** A file on its way in: how it was understood, and the reader's corrections. What reads well is used at once. */
export class Importer {
  isOpen = false;
  tabs: Tab[] = [];
  tab = 0;
  text = "";
  columns: Column[] = [];
  meanings: string[] = [];
  notes: RawProblem[] = [];
  problems: RawProblem[] = [];
  /** How many classes were read. */
  count?: number;
  private corrections = new Map<string, string | null>();
  private turn = 0;

  constructor(private readonly desk: Desk) {}

  toggle(): void {
    this.isOpen = !this.isOpen;
    this.desk.history.endGesture();
    this.desk.notify();
  }

  async openFile(file: Blob): Promise<void> {
    const turn = ++this.turn;
    try {
      const tabs = await rosterTabs(file);
      const tab = await likeliest(tabs);
      if (turn === this.turn) this.openTabs(tabs, tab);
    } catch (error) {
      Object.assign(this, {
        isOpen: true,
        tabs: [],
        text: "",
        columns: [],
        notes: [],
        count: undefined,
        problems: problemsOf(error),
      });
      this.desk.notify();
    }
  }

  openTabs(tabs: Tab[], tab = 0): void {
    if (tabs !== this.tabs) this.desk.history.endGesture();
    Object.assign(this, { isOpen: true, tabs, tab, corrections: new Map() });
    this.type(tabs[tab]?.text ?? "");
  }

  /** A meaning belongs to one column at a time. */
  correct(title: string, meaning: string | null): void {
    const isKeyless = meaning === "armor" || meaning === "bonus";
    for (const [other, given] of this.corrections)
      if (given === meaning && meaning !== null && !isKeyless) this.corrections.delete(other);
    this.corrections.set(title, meaning);
    this.type(this.text);
  }

  async type(text: string): Promise<void> {
    const turn = ++this.turn;
    const found = {
      columns: [] as Column[],
      notes: [] as RawProblem[],
      problems: [] as RawProblem[],
      count: undefined as number | undefined,
    };
    this.text = text;
    for (const title of this.corrections.keys())
      if (!text.includes(title.replace(/ ?#\d+$/, ""))) this.corrections.delete(title);
    const options = { columns: Object.fromEntries(this.corrections) };
    try {
      const roster = await rosterPart();
      this.meanings = roster.meanings();
      if (text.trim() && !projectIn(text)) found.columns = roster.readColumns(text, options);
      const { work, notes = [] } = text.trim() ? await read(text, options) : {};
      if (turn !== this.turn) return;
      Object.assign(found, { notes, count: work?.project.classes.length });
      if (work) this.desk.replace(work, "import");
    } catch (error) {
      found.problems = problemsOf(error);
    }
    if (turn === this.turn) Object.assign(this, found);
    this.desk.notify();
  }
}
