import { inPlace } from "../../../api/duel-engine.js";
import { toJson } from "../../../api/engine.js";
import { problemsOf } from "../../../api/problems.js";
import type { Evaluation, Project, RawProblem, Report } from "../../../generated/types.js";
import { Store } from "../../store.js";
import { Importer } from "./importer.js";
import { type Result, Solver } from "./solver.js";
import type { Saved, Work } from "./work.js";

/** An answer that takes longer comes after the edit is drawn, and the old one is marked as out of date meanwhile. */
const PATIENCE_MS = 30;

const LONGEST_SHELF = 10;

export interface Snapshot extends Saved {
  /** The last search. It is out of date unless its project is the work's. */
  result?: Result;
}

/** The class that an edit changed, if it changed no other pair. Decimals can change how every fight is counted. */
function onlyEdited(before: Project, after: Project): string | undefined {
  const [edited, another] = after.classes.filter((unit, index) => unit !== before.classes[index]);
  const old = edited && before.classes[after.classes.indexOf(edited)];
  const isAlike =
    before.rules === after.rules && before.goal === after.goal && before.classes.length === after.classes.length;
  return isAlike && !another && old && old.name === edited.name && !/\d\.\d/.test(toJson([old, edited]))
    ? old.name
    : undefined;
}

/** The state of a widget of the duel lab: the work, its history, and what is known about it. */
export class Desk extends Store<Snapshot> {
  readonly solver = new Solver(this);
  readonly importer = new Importer(this);

  /** The last project that could be evaluated. */
  judged?: { project: Project; evaluation: Evaluation };
  /** Why the current one can't be. */
  problems: RawProblem[] = [];
  contradictions: RawProblem[] = [];

  seed = 1;
  /** Counts the requests to play the fight. */
  cue = 0;
  private chosen: [number, number] = [0, 1];
  private evaluating?: AbortController;

  constructor(onChange: () => void) {
    super({ work: { project: { classes: [] } } }, onChange);
  }

  get work(): Work {
    return this.history.present.work;
  }

  get project(): Project {
    return this.work.project;
  }

  get isStale(): boolean {
    return this.judged?.project !== this.project || this.doubts > 0;
  }

  /** The last search, if it still describes the work. */
  get result(): Result | undefined {
    const { result } = this.history.present;
    return result?.project === this.project && this.doubts === 0 && !this.solver.search ? result : undefined;
  }

  /** The two classes that fight. */
  get pair(): [number, number] {
    const count = this.judged?.project.classes.length ?? 0;
    return this.chosen.every((index) => index < count) ? this.chosen : [0, 1];
  }

  choose(pair: [number, number], isPlayed = true): void {
    this.chosen = pair;
    this.cue = isPlayed ? this.cue + 1 : 0;
    this.notify();
  }

  edit(project: Project, gesture?: string, work: Partial<Work> = {}): void {
    this.solver.cancel();
    this.push({ ...this.history.present, work: { ...this.work, ...work, project, isOwn: true } }, gesture);
  }

  /** Puts other work on the desk, and the reader's own on the shelf. */
  replace(work: Work, gesture?: string): void {
    const isKept = this.work.isOwn && !(gesture && this.history.isDuring(gesture));
    const shelf = [...(isKept ? [this.work] : []), ...(this.history.present.shelf ?? [])].filter(
      (other) => other !== work,
    );
    // Only the last variant of each example is kept, so that trying them never pushes a roster off the shelf.
    const isLatest = (other: Work, index: number) =>
      !other.example || shelf.findIndex(({ example }) => example === other.example) === index;
    this.interrupt();
    this.afresh();
    this.push({ work, shelf: shelf.filter(isLatest).slice(0, LONGEST_SHELF) }, gesture);
  }

  override adopt({ work }: Saved): void {
    this.replace({ ...work, isOwn: true });
  }

  /** The shelf stays with the reader. */
  override shared(): Saved {
    return { work: this.work, fight: { pair: this.pair, seed: this.seed } };
  }

  /** Opens the fight of shared work. */
  resume({ fight }: Saved): void {
    if (!fight) return;
    this.seed = fight.seed;
    this.choose(fight.pair, false);
  }

  override interrupt(): void {
    this.solver.cancel();
  }

  protected override afresh(): void {
    super.afresh();
    this.judged = undefined;
    this.chosen = [0, 1];
    this.cue = 0;
  }

  protected override saved(): Saved {
    const { work, shelf } = this.history.present;
    return { work, shelf };
  }

  protected override async refresh(): Promise<void> {
    const { project } = this;
    const json = toJson(project);
    this.evaluating?.abort();
    this.evaluating = new AbortController();
    const { signal } = this.evaluating;
    this.problems = [];
    this.contradictions = [];
    this.notify();
    try {
      const { judged } = this;
      const only = judged && onlyEdited(judged.project, project);
      const answer = inPlace<Evaluation>(["evaluate", json, only], { signal, sliceMs: PATIENCE_MS });
      // A quick answer is drawn with the edit itself.
      const evaluation = answer instanceof Promise ? await answer : answer;
      if (signal.aborted) return;
      let next = 0;
      const pairs =
        only === undefined
          ? undefined
          : judged?.evaluation.pairs.map(
              (pair) => ((pair.a === only || pair.b === only) && evaluation.pairs[next++]) || pair,
            );
      this.judged = { project, evaluation: { ...evaluation, pairs: pairs ?? evaluation.pairs } };
      // Constraints that all hold don't contradict each other.
      if (evaluation.violations.length > 0) {
        const { status, problems } = await inPlace<Report>(["balance", json, 1, 0, false], { timeMs: 0 });
        if (status === "infeasible" && !signal.aborted) this.contradictions = problems;
      }
    } catch (error) {
      if (!signal.aborted) this.problems = problemsOf(error);
    }
    this.notify();
  }
}
