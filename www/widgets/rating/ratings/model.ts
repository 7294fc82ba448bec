import { signal } from "@preact/signals";
import type { PlayedMatch } from "../../../engine/played-match.js";
import { openLog, rating } from "../../../engine/rating.js";
import type { RateOptions, RawProblem } from "../../../generated/types.js";
import { Answer } from "../../runtime/answer.js";
import { attempt } from "../../runtime/attempt.js";
import { Model } from "../../runtime/model.js";
import { Rater, type Stage } from "./rater.js";
import type { Results } from "./results.js";
import { addedKey, addedTo, type LogSheet, sheetsIn, type Work } from "./work.js";

/** A file on its way in. It becomes a document once it can be read. */
interface Import {
  sheets: LogSheet[];
  sheet: number;
  work: Work;
  /** Whether it has become the open document. */
  isOpen?: boolean;
}

/** The state of `<duelab-ratings>`. */
export class RatingsModel extends Model<Work> {
  readonly #rater = new Rater();
  readonly #results = new Answer<Results, Stage>();
  readonly #import = signal<Import | undefined>(undefined);
  readonly #importing = new Answer<unknown, Stage>();
  readonly #bestK = new Answer<number | undefined>();
  readonly #wasStopped = signal(false);

  /** The last results, which may be those of earlier work. */
  get results(): Results | undefined {
    return this.#results.value;
  }

  get isStale(): boolean {
    return this.results?.work !== this.work || this.hasUnreadField;
  }

  /** How far a long reading or rating has got. */
  get stage(): Stage | undefined {
    return this.#importing.progress ?? this.#results.progress;
  }

  get wasStopped(): boolean {
    return this.#wasStopped.value;
  }

  /** Why the file on its way in was refused, or else why the log can't be rated. */
  get problems(): RawProblem[] {
    return this.isImportRefused ? this.#importing.problems : this.#results.problems;
  }

  get isImportRefused(): boolean {
    return this.#importing.problems.length > 0;
  }

  /** The last file that the reader opened, while it is on show or on its way in. */
  get lastImport(): Readonly<Import> | undefined {
    return this.#import.value;
  }

  /** The work whose file the reader may explain: the one on its way in, or else the open one. */
  get explained(): Work {
    return this.#waiting?.work ?? this.work;
  }

  /** The file was too large for the first release to keep. */
  get isFileLost(): boolean {
    return this.work.source === "file" && !this.attachment && !this.work.file?.matches;
  }

  override get unusedColumns(): string[] | undefined {
    return this.attachment && (this.results?.summary.unreadTitles ?? []);
  }

  get isFindingK(): boolean {
    return this.#bestK.isPending;
  }

  openFile(file: Blob, name: string): void {
    this.#import.value = undefined;
    this.#importing.ask(async ({ signal }) => {
      const sheets = await sheetsIn(file, name);
      if (!signal.aborted) this.#importSheet(sheets, 0);
    });
  }

  chooseSheet(sheet: number): void {
    this.#importSheet(this.lastImport?.sheets ?? [], sheet);
  }

  /** Gives up the file that is on its way in. */
  dropImport(): void {
    this.#importing.cancel();
    this.#import.value = undefined;
  }

  chooseSource(source: Work["source"]): void {
    const work = { source, added: {}, options: { system: this.work.options.system } };
    if (source === "example") this.showExample(work);
    if (source === "none") this.startDocument({ work });
  }

  /** Says how the file is to be read. */
  explain(reading: Pick<Work, "dateOrder" | "columns">): void {
    const waiting = this.#waiting;
    if (waiting) this.#try({ ...waiting, work: { ...waiting.work, ...reading } });
    else this.#change(reading);
  }

  setOptions(changes: RateOptions): void {
    this.#change({ options: { ...this.work.options, ...changes } }, Object.keys(changes).join());
  }

  findBestK(): void {
    const { results } = this;
    if (!results) return;
    this.#bestK.ask(
      ({ signal }) => results.run("bestK", signal),
      (k) => k !== undefined && this.setOptions({ k }),
    );
  }

  /** Each side is a name, or several joined by `+`. Gives why the result was refused, if it was. */
  addResult(a: string, b: string, score: number): RawProblem[] {
    const skill = this.results?.options.skill;
    const match = { a: rating.call("readTeam", a), b: rating.call("readTeam", b), score, skill };
    const { problems } = attempt(() => rating.call("close", openLog([match]).log));
    if (problems.length === 0) this.#setAdded([...addedTo(this.work), match]);
    return problems.map((problem) => ({ ...problem, path: undefined }));
  }

  removeResult(index: number): void {
    this.#setAdded(addedTo(this.work).toSpliced(index, 1));
  }

  resume(): void {
    if (this.#waiting && !this.isImportRefused) this.#try(this.#waiting);
    else this.refresh();
  }

  /** Stops an import, or else the rating. */
  stop(): void {
    if (this.#importing.isPending) this.#importing.cancel();
    else this.interrupt();
    this.#wasStopped.value = true;
  }

  override interrupt(): void {
    if (!this.#results.isPending) return;
    this.#wasStopped.value = true;
    this.#results.cancel();
  }

  override async shared(): Promise<Work> {
    const { work, attachment } = this;
    if (!attachment || !work.file) return work;
    const file = { name: work.file.name, matches: await this.#rater.matchesOf(work, attachment) };
    return { ...work, file, columns: undefined, dateOrder: undefined };
  }

  protected override startAfresh(): void {
    this.dropImport();
    this.#bestK.cancel();
  }

  protected override refresh(): void {
    const { work, attachment, results: before } = this;
    this.#wasStopped.value = false;
    this.#results.ask(
      (asking) => this.#rater.rate(work, attachment, asking),
      () => before?.close(),
    );
  }

  get #waiting(): Import | undefined {
    return this.lastImport?.isOpen ? undefined : this.lastImport;
  }

  #importSheet(sheets: LogSheet[], sheet: number): void {
    // Results that were typed for a file that was lost wait for it.
    const added = this.isFileLost ? this.work.added : {};
    const file = { name: sheets[sheet]?.name ?? "" };
    this.#try({ sheets, sheet, work: { source: "file", file, added, options: this.work.options } });
  }

  #try(tried: Import): void {
    const { sheets, sheet, work } = tried;
    const attachment = sheets[sheet]?.content ?? new Blob();
    this.#import.value = tried;
    this.#wasStopped.value = false;
    this.#importing.ask(
      (asking) => this.#rater.read(work, attachment, asking),
      () => {
        this.startDocument({ work, attachment, name: work.file?.name });
        this.#import.value = { ...tried, isOpen: true };
      },
    );
  }

  #change(changes: Partial<Work>, gesture?: string): void {
    this.commit({ ...this.work, ...changes }, gesture);
  }

  #setAdded(matches: PlayedMatch[]): void {
    this.#change({ added: { ...this.work.added, [addedKey(this.work)]: matches } });
  }
}
