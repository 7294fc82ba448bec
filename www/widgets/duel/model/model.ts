import { batch, signal } from "@preact/signals";
import type { Project, RawProblem } from "../../../generated/types.js";
import { Answer } from "../../runtime/answer.js";
import { Model } from "../../runtime/model.js";
import { Balancer } from "./balancer.js";
import { type Evaluated, evaluate } from "./evaluation.js";
import { Importer } from "./importer.js";
import type { SearchResult } from "./patch.js";
import type { Pair, Saved, Work } from "./work.js";

const LONGEST_SHELF = 10;
const FIRST_PAIR: Pair = [0, 1];

/** One step of the history. */
export interface Step extends Saved {
  /** The last search. It is out of date unless its project is the work's. */
  result?: SearchResult;
}

/** The fight on show. */
export interface OpenFight {
  pair: Pair;
  seed: number;
  /** Counts the requests to play it. */
  cue: number;
}

/** The state of a widget of the duel lab: the work, and what is known about it. */
export class DuelModel extends Model<Step> {
  readonly balancer = new Balancer(this);
  readonly importer = new Importer(this);
  readonly #evaluation = new Answer<Evaluated | undefined>();
  readonly #fight = signal<OpenFight>({ pair: FIRST_PAIR, seed: 1, cue: 0 });
  /** The project as it was before the reader took hold of a cell. */
  #beforeGesture?: Project;

  /** The work in hand, as opposed to that on the shelf. */
  get current(): Work {
    return this.work.work;
  }

  get project(): Project {
    return this.current.project;
  }

  /** The last project that could be evaluated. */
  get evaluated(): Evaluated | undefined {
    return this.#evaluation.value;
  }

  /** Why the present project can't be evaluated. */
  get problems(): RawProblem[] {
    return this.#evaluation.problems;
  }

  get contradictions(): RawProblem[] {
    return this.evaluated?.project === this.project ? this.evaluated.contradictions : [];
  }

  get isStale(): boolean {
    return this.evaluated?.project !== this.project || this.hasUnreadField;
  }

  /** The last search, however old. */
  get lastResult(): SearchResult | undefined {
    return this.work.result;
  }

  /** The last search, if it still describes the work. */
  get result(): SearchResult | undefined {
    const isCurrent = this.lastResult?.project === this.project && !this.hasUnreadField && !this.balancer.isSearching;
    return isCurrent ? this.lastResult : undefined;
  }

  get fight(): OpenFight {
    const fight = this.#fight.value;
    const count = this.evaluated?.project.classes.length ?? 0;
    return fight.pair.every((index) => index < count) ? fight : { ...fight, pair: FIRST_PAIR };
  }

  get pair(): Pair {
    return this.fight.pair;
  }

  /** Opens a fight, and leaves it at its start. */
  showFight(pair: Pair, seed: number): void {
    this.#fight.value = { pair, seed, cue: 0 };
  }

  playFight(pair = this.pair, seed = this.fight.seed): void {
    this.#fight.value = { pair, seed, cue: this.fight.cue + 1 };
  }

  /** `ranges` replaces the names of the classes whose damage is shown as a range. */
  edit(project: Project, gesture?: string, ranges = this.current.ranges): void {
    this.balancer.cancel();
    this.commit({ ...this.work, work: { ...this.current, project, ranges, isOwn: true } }, gesture);
  }

  /** Edits one number. Where the reader asked for it, the others then rearrange themselves around it. */
  editNumber(row: number, stat: string, edit: (project: Project) => Project, ranges?: string[]): void {
    const gesture = `${row} ${stat}`;
    if (!this.isDuring(gesture) || !this.#beforeGesture) this.#beforeGesture = this.project;
    this.edit(edit(this.project), gesture, ranges);
    if (!this.balancer.keepsBalanced || this.problems.length > 0) return;
    this.balancer.follow(edit(this.#beforeGesture), this.project.classes[row]?.name ?? "", stat);
  }

  /** Takes other work in hand, and puts the reader's own on the shelf. */
  switchTo(work: Work, gesture?: string): void {
    const isKept = this.current.isOwn && !(gesture && this.isDuring(gesture));
    const shelf = [...(isKept ? [this.current] : []), ...(this.work.shelf ?? [])].filter((other) => other !== work);
    // Only the last variant of each example is kept, so that trying them never pushes a roster off the shelf.
    const isLatest = (other: Work, index: number) =>
      !other.example || shelf.findIndex(({ example }) => example === other.example) === index;
    this.replace({ work, shelf: shelf.filter(isLatest).slice(0, LONGEST_SHELF) }, gesture);
  }

  importWork(work: Work): void {
    this.switchTo(work, "import");
  }

  takeResult(result: SearchResult): void {
    batch(() => {
      this.commit(this.#withResult(result));
      this.playFight();
    });
  }

  amendResult(result: SearchResult): void {
    this.amend(this.#withResult(result));
  }

  override adopt({ work }: Saved): void {
    this.switchTo({ ...work, isOwn: true });
  }

  override saved(): Saved {
    return { work: this.current, shelf: this.work.shelf };
  }

  /** The shelf stays with the reader. */
  override shared(): Saved {
    return { work: this.current, fight: { pair: this.pair, seed: this.fight.seed } };
  }

  override interrupt(): void {
    this.balancer.cancel();
  }

  protected override startAfresh(): void {
    super.startAfresh();
    this.#evaluation.clear();
    this.showFight(FIRST_PAIR, this.fight.seed);
  }

  protected override refresh(): void {
    const { project, evaluated } = this;
    this.#evaluation.ask(({ signal }) =>
      evaluated?.project === project ? evaluated : evaluate(project, evaluated, signal),
    );
  }

  #withResult(result: SearchResult): Step {
    return { ...this.work, work: { ...this.current, project: result.project, isOwn: true }, result };
  }
}
