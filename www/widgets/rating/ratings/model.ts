import { signal } from "@preact/signals";
import type { PlayedMatch } from "../../../engine/played-match.js";
import { openLog, rating } from "../../../engine/rating.js";
import { refusal } from "../../../engine/refusal.js";
import type { DateOrder, RateOptions, RawProblem } from "../../../generated/types.js";
import { Answer } from "../../runtime/answer.js";
import { attempt } from "../../runtime/attempt.js";
import { Model } from "../../runtime/model.js";
import { closeResults, Rater, type Results, type Stage } from "./rater.js";
import { addedKey, addedTo, filesIn, type LogFile, type Work } from "./work.js";

/** The state of `<duelab-ratings>`. */
export class RatingsModel extends Model<Work> {
  readonly #rater = new Rater();
  readonly #results = new Answer<Results, Stage>();
  readonly #sheets = new Answer<LogFile[]>();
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
    return this.#results.progress;
  }

  get wasStopped(): boolean {
    return this.#wasStopped.value;
  }

  /** Why the log can't be rated. */
  get problems(): RawProblem[] {
    return this.#results.problems;
  }

  /** Why the last file could not be opened. */
  get fileProblems(): RawProblem[] {
    return this.#sheets.problems;
  }

  /** The sheets of the last file. */
  get sheets(): LogFile[] {
    return this.#sheets.value ?? [];
  }

  get isFindingK(): boolean {
    return this.#bestK.isPending;
  }

  openFile(blob: Blob, name: string): void {
    this.#sheets.clear();
    this.#sheets.ask(
      () => filesIn(blob, name),
      ([file]) => this.#change({ source: "file", file, dateOrder: undefined, columns: undefined }),
    );
  }

  chooseSheet(index: number): void {
    this.#change({ file: this.sheets[index], columns: undefined });
  }

  chooseSource(source: Work["source"]): void {
    this.#change({ source });
  }

  setDateOrder(dateOrder: DateOrder): void {
    this.#change({ dateOrder });
  }

  explainColumns(columns: Work["columns"]): void {
    this.#change({ columns });
  }

  setOptions(changes: RateOptions): void {
    this.#change({ options: { ...this.work.options, ...changes } }, Object.keys(changes).join());
  }

  findBestK(): void {
    const { results } = this;
    if (!results) return;
    this.#bestK.ask(
      ({ signal }) => rating.resultHere("bestK", { log: results.log, options: results.options }, signal),
      (k) => this.setOptions({ k }),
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
    this.refresh();
  }

  override interrupt(): void {
    if (!this.#results.isPending) return;
    this.#wasStopped.value = true;
    this.#results.cancel();
  }

  override shared(): Work {
    const { work } = this;
    if (work.source === "file" && work.file?.bytes === undefined) throw refusal("log-not-kept");
    // What is not on show stays with the reader.
    return {
      ...work,
      added: { [addedKey(work)]: addedTo(work) },
      file: work.source === "file" ? work.file : undefined,
    };
  }

  protected override refresh(): void {
    const { work, results: before } = this;
    this.#wasStopped.value = false;
    this.#results.ask(
      (asking) => this.#rater.rate(work, asking),
      // Views that still show the old results are drawn again first.
      () => before && setTimeout(closeResults, 0, before),
    );
  }

  #change(changes: Partial<Work>, gesture?: string): void {
    this.commit({ ...this.work, ...changes }, gesture);
  }

  #setAdded(matches: PlayedMatch[]): void {
    this.#change({ added: { ...this.work.added, [addedKey(this.work)]: matches } });
  }
}
