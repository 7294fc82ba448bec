import { signal } from "@preact/signals";
import type { Match } from "../../../engine/played-match.js";
import { openLog, rating } from "../../../engine/rating.js";
import type {
  Attendance,
  MatchOrigin,
  Pairings,
  RateOptions,
  RawProblem,
  TableOptions,
} from "../../../generated/types.js";
import { Answer } from "../../runtime/answer.js";
import { attempt } from "../../runtime/attempt.js";
import { Model } from "../../runtime/model.js";
import {
  withBoardResult,
  withClub,
  withCorrection,
  withMatches,
  withResult,
  withRound,
  withRoundOver,
} from "./edits.js";
import { Rater, type Sorted, type Stage } from "./rater.js";
import type { Results } from "./results.js";
import { type LogSheet, type NamedRoster, sheetsIn, type Work } from "./work.js";

/** A file on its way in. Once it can be read, it becomes a document or joins the open one. */
interface Import {
  sheets: LogSheet[];
  sheet: number;
  work: Work;
  /** Whether its matches are to join those of the open document. */
  isAddition: boolean;
  /** Whether it has become the open document, or joined it. */
  isOpen?: boolean;
}

/** What came of the last file that was added. */
interface Addition extends Sorted {
  name: string;
  /** The work just after it. */
  work: Work;
}

/** Why a match is refused, if it is. */
function problemsWith(match: Match): RawProblem[] {
  const { problems } = attempt(() => rating.call("close", openLog([match]).log));
  return problems.map((problem) => ({ ...problem, path: undefined }));
}

/** The state of `<duelab-ratings>`. */
export class RatingsModel extends Model<Work> {
  readonly #rater = new Rater();
  readonly #results = new Answer<Results, Stage>();
  readonly #import = signal<Import | undefined>(undefined);
  readonly #importing = new Answer<Sorted | undefined, Stage>();
  readonly #addition = signal<Addition | undefined>(undefined);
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
    const unread = (this.results?.summary.reading.columns ?? []).filter(({ title, meaning }) => title && !meaning);
    return this.attachment && unread.map(({ title }) => title);
  }

  /** It is told until the next change. */
  get addition(): Readonly<Addition> | undefined {
    return this.#addition.value?.work === this.work ? this.#addition.value : undefined;
  }

  get keepsPools(): boolean {
    return this.work.club?.keepsPools ?? this.results?.rating.hasTruePools ?? false;
  }

  /** The date that a new result gets: today's, unless the log's matches have none. */
  get newDate(): string | undefined {
    const summary = this.results?.summary;
    if (summary && summary.matches > 0 && !summary.hasDates) return undefined;
    const now = new Date();
    return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
  }

  get isFindingK(): boolean {
    return this.#bestK.isPending;
  }

  openFile(file: Blob, name: string, { isAddition = false } = {}): void {
    this.#import.value = undefined;
    this.#importing.ask(async ({ signal }) => {
      const sheets = await sheetsIn(file, name);
      if (!signal.aborted) this.#importSheet(sheets, 0, isAddition);
      return undefined;
    });
  }

  chooseSheet(sheet: number): void {
    this.#importSheet(this.lastImport?.sheets ?? [], sheet, this.lastImport?.isAddition ?? false);
  }

  /** Gives up the file that is on its way in. */
  dropImport(): void {
    this.#importing.cancel();
    this.#import.value = undefined;
  }

  chooseSource(source: Work["source"] | "ladder"): void {
    const empty = { added: {}, options: { system: this.work.options.system } };
    if (source === "example") this.showExample({ source, ...empty });
    if (source === "ladder") this.showExample({ source: "example", example: "ladder", ...empty });
    if (source === "none") this.startDocument({ work: { source, ...empty } });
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

  setTable(changes: TableOptions): void {
    this.#change({ table: { ...this.work.table, ...changes } }, Object.keys(changes).join());
  }

  setRoster(roster: NamedRoster): void {
    this.#change({ roster });
  }

  findBestK(): void {
    const { results } = this;
    if (!results) return;
    this.#bestK.ask(
      ({ signal }) => results.run("bestK", signal),
      (k) => k !== undefined && this.setOptions({ k }),
    );
  }

  /** Gives why the result was refused, if it was. */
  addResult(match: Match): RawProblem[] {
    const problems = problemsWith(match);
    if (problems.length === 0) this.commit(withResult(this.work, match));
    return problems;
  }

  /** Gives why the correction was refused, if it was. */
  correctMatch(origin: MatchOrigin, match: Match): RawProblem[] {
    const problems = problemsWith(match);
    if (problems.length === 0) this.commit(withCorrection(this.work, origin, match));
    return problems;
  }

  removeMatch(origin: MatchOrigin): void {
    this.commit(withCorrection(this.work, origin, undefined));
  }

  /** Adds the matches of the last added file that were taken for duplicates. */
  addDuplicates(): void {
    const { addition } = this;
    if (!addition) return;
    this.#add({ ...addition, fresh: [...addition.fresh, ...addition.duplicates], duplicates: [] }, addition.duplicates);
  }

  setAttendance(attendance: Attendance): void {
    this.commit(withClub(this.work, { attendance }));
  }

  keepPools(keepsPools: boolean): void {
    this.commit(withClub(this.work, { keepsPools }));
  }

  /** Fixes the pairs, unless a round is in progress. */
  startRound(pairings: Pairings): void {
    if (!this.work.club?.round) this.commit(withRound(this.work, pairings, this.keepsPools));
  }

  /** `score` is that of the board's first player. Without one, its result is taken back. */
  scoreBoard(index: number, score: number | undefined): void {
    const [a, b] = this.work.club?.round?.boards[index]?.players ?? [];
    if (a === undefined || b === undefined) return;
    const circumstances = { date: this.newDate, skill: this.results?.options.skill, neutral: true };
    this.commit(withBoardResult(this.work, index, score === undefined ? undefined : { a, b, score, ...circumstances }));
  }

  endRound(): void {
    this.commit(withRoundOver(this.work));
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
    return { ...work, file, columns: undefined, dateOrder: undefined, corrections: undefined };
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

  #importSheet(sheets: LogSheet[], sheet: number, isAddition: boolean): void {
    // Results that were typed for a file that was lost wait for it.
    const added = this.isFileLost ? this.work.added : {};
    const file = { name: sheets[sheet]?.name ?? "" };
    this.#try({ sheets, sheet, isAddition, work: { source: "file", file, added, options: this.work.options } });
  }

  #try(tried: Import): void {
    const { sheets, sheet, work } = tried;
    const attachment = sheets[sheet]?.content ?? new Blob();
    this.#import.value = tried;
    this.#wasStopped.value = false;
    const name = work.file?.name ?? "";
    this.#importing.ask(
      (asking) =>
        tried.isAddition
          ? this.#rater.sort(this.work, this.attachment, { reading: work, content: attachment }, asking)
          : this.#rater.read(work, attachment, asking).then(() => undefined),
      (sorted) => {
        if (sorted) this.#add({ ...sorted, name });
        else this.startDocument({ work, attachment, name });
        this.#import.value = { ...tried, isOpen: true };
      },
    );
  }

  #add(addition: Omit<Addition, "work">, matches = addition.fresh): void {
    if (matches.length > 0) this.commit(withMatches(this.work, matches));
    this.#addition.value = { ...addition, work: this.work };
  }

  #change(changes: Partial<Work>, gesture?: string): void {
    this.commit({ ...this.work, ...changes }, gesture);
  }
}
