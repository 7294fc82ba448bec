import { signal } from "@preact/signals";
import { problemsOf } from "../../../engine/refusal.js";
import type { Column, RawProblem } from "../../../generated/types.js";
import { Answer } from "../../runtime/answer.js";
import type { Tab } from "../../runtime/files.js";
import { loadRoster, openTabs, projectIn, readWork } from "./sheets.js";
import type { Work } from "./work.js";

/** Where an import goes. */
export interface ImportTarget {
  /** Opens a new document. */
  importWork(work: Work, name: string): void;
  /** Takes another reading of the sheet that the open document came from. */
  reimportWork(read: Work, reread: Work, gesture?: string): void;
}

/** What the reader has given. */
interface Source {
  fileName: string;
  tabs: Tab[];
  tab: number;
  text: string;
  /** The meaning that the reader gave to a title, or null to leave it unread. */
  corrections: Map<string, string | null>;
}

/** How it was understood. */
interface Reading {
  columns: Column[];
  meanings: string[];
  notes: RawProblem[];
  problems: RawProblem[];
  work?: Work;
}

const NO_SOURCE: Source = { fileName: "", tabs: [], tab: 0, text: "", corrections: new Map() };
const NO_READING: Reading = { columns: [], meanings: [], notes: [], problems: [] };

/** The columns are shown even when the sheet is refused, so that the reader can correct them. */
async function read({ text, corrections }: Source): Promise<Reading> {
  const options = { columns: Object.fromEntries(corrections) };
  const reading = { ...NO_READING };
  try {
    const roster = await loadRoster();
    if (!text.trim()) return reading;
    reading.meanings = roster.call("meanings", null);
    if (!projectIn(text)) reading.columns = roster.call("readColumns", { text, options });
    return { ...reading, ...(await readWork(text, options)) };
  } catch (error) {
    return { ...reading, problems: problemsOf(error) };
  }
}

/** A file on its way in: how it was understood, and the reader's corrections. What reads well is used at once. */
export class Importer {
  readonly #target: ImportTarget;
  readonly #isOpen = signal(false);
  readonly #source = signal(NO_SOURCE);
  readonly #reading = new Answer<Reading>();
  /** The reading that the open document came from. */
  #imported?: Work;
  #isImporting = false;

  constructor(target: ImportTarget) {
    this.#target = target;
  }

  get isOpen(): boolean {
    return this.#isOpen.value;
  }

  get source(): Readonly<Source> {
    return this.#source.value;
  }

  get reading(): Readonly<Reading> {
    return this.#reading.value ?? NO_READING;
  }

  toggle(): void {
    this.#isOpen.value = !this.isOpen;
  }

  openFile(file: File): void {
    this.#reading.ask(async ({ signal }) => {
      try {
        const { tabs, likeliest } = await openTabs(file);
        if (!signal.aborted) this.#readTab(file.name, tabs, likeliest);
        return this.reading;
      } catch (error) {
        if (!signal.aborted) {
          this.#imported = undefined;
          this.#show(NO_SOURCE);
        }
        return { ...NO_READING, problems: problemsOf(error) };
      }
    });
  }

  paste(text: string): void {
    this.#readTab("", [{ name: "", content: text }], 0);
  }

  /** Takes what was pasted, if it may be a sheet. */
  receive(text: string, file?: File): void {
    if (text.trim().includes("\n")) this.paste(text);
    else if (file) this.openFile(file);
  }

  /** Another document is opening, of which this import says nothing. */
  forget(): void {
    if (this.#isImporting) return;
    this.#imported = undefined;
    this.#source.value = NO_SOURCE;
    this.#reading.clear();
  }

  chooseTab(tab: number): void {
    this.#readTab(this.source.fileName, this.source.tabs, tab);
  }

  /** A meaning belongs to one column at a time, but for those that go with a key. */
  correct(title: string, meaning: string | null): void {
    const isExclusive = meaning !== null && meaning !== "armor" && meaning !== "bonus";
    const others = [...this.source.corrections].filter(([, given]) => !isExclusive || given !== meaning);
    this.#read({ ...this.source, corrections: new Map(others).set(title, meaning) });
  }

  type(text: string): void {
    // A title that is repeated ends in a number of its own, which the text does not have.
    const kept = [...this.source.corrections].filter(([title]) => text.includes(title.replace(/ ?#\d+$/, "")));
    this.#read({ ...this.source, text, corrections: new Map(kept) }, "import");
  }

  #readTab(fileName: string, tabs: Tab[], tab: number): void {
    this.#imported = undefined;
    this.#read({ fileName, tabs, tab, text: tabs[tab]?.content ?? "", corrections: new Map() });
  }

  #read(source: Source, gesture?: string): void {
    // Text that is wiped and replaced is another sheet.
    if (!source.text.trim()) this.#imported = undefined;
    this.#show(source);
    this.#reading.ask(
      () => read(source),
      ({ work }) => work && this.#use(work, gesture),
    );
  }

  #use(work: Work, gesture?: string): void {
    const { fileName, tabs, tab } = this.source;
    const imported = this.#imported;
    const names = new Set(imported?.project.classes.map(({ name }) => name));
    const isSameSheet = gesture === undefined || work.project.classes.some(({ name }) => names.has(name));
    this.#imported = work;
    if (imported && isSameSheet) return void this.#target.reimportWork(imported, work, gesture);
    this.#isImporting = true;
    this.#target.importWork(work, tabs.length > 1 ? `${fileName} · ${tabs[tab]?.name}` : fileName);
    this.#isImporting = false;
  }

  #show(source: Source): void {
    this.#source.value = source;
    this.#isOpen.value = true;
  }
}
