import { inPlace } from "../../../api/duel-engine.js";
import { toJson } from "../../../api/engine.js";
import { problemsOf } from "../../../api/problems.js";
import type { Evaluation, Project, RawProblem, Report } from "../../../generated/types.js";
import { History } from "../../../ui/history.js";
import type { Locker } from "../../locker.js";
import { Importer } from "./importer.js";
import { type Result, Solver } from "./solver.js";
import type { Saved, Work } from "./work.js";

/** An answer that takes longer comes after the edit is drawn, and the old one is marked as out of date meanwhile. */
const PATIENCE_MS = 30;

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
export class Desk {
  readonly history = new History<Snapshot>({ work: { project: { classes: [] } } });
  readonly solver = new Solver(this);
  readonly importer = new Importer(this);
  locker?: Locker<Saved>;
  status?: "ready" | "error";
  /** Why the widget's data could not be loaded. */
  failure: RawProblem[] = [];
  /** The last project that could be evaluated. */
  judged?: { project: Project; evaluation: Evaluation };
  /** Why the current one can't be. */
  problems: RawProblem[] = [];
  contradictions: RawProblem[] = [];
  /** The fields whose text is not understood. */
  doubts = 0;
  edition = 0;
  seed = 1;
  /** Counts the requests to play the fight. */
  cue = 0;
  private chosen: [number, number] = [0, 1];
  private evaluating?: AbortController;
  private readonly watchers = new Set<() => void>();

  /** `onChange` is told of what the reader changes. */
  constructor(private readonly onChange: () => void) {}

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

  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  notify(): void {
    for (const watcher of this.watchers) watcher();
  }

  choose(pair: [number, number], isPlayed = true): void {
    this.chosen = pair;
    this.cue = isPlayed ? this.cue + 1 : 0;
    this.notify();
  }

  doubt(): () => void {
    const count = (change: number) => {
      this.doubts += change;
      this.notify();
    };
    this.solver.cancel();
    count(1);
    return () => count(-1);
  }

  /** Starts on work that is not the reader's doing: the tag's own data, or what was saved. */
  start(saved: Saved): void {
    this.solver.cancel();
    if (this.status === "ready") this.history.push(saved);
    else this.history.present = saved;
    this.failure = [];
    this.status = "ready";
    this.afresh();
    this.evaluate();
  }

  fail(problems: RawProblem[]): void {
    this.solver.cancel();
    this.failure = problems;
    this.status = "error";
    this.notify();
  }

  edit(project: Project, gesture?: string, work: Partial<Work> = {}): void {
    this.solver.cancel();
    this.push({ ...this.history.present, work: { ...this.work, ...work, project, isOwn: true } }, gesture);
  }

  /** Puts other work on the desk, and the reader's own on the shelf. */
  replace(work: Work, gesture?: string): void {
    const isNew = this.work.isOwn && !(gesture && this.history.isDuring(gesture));
    const shelved = isNew ? this.work : this.history.present.shelved;
    this.solver.cancel();
    this.afresh();
    this.push({ work, shelved: shelved === work ? undefined : shelved }, gesture);
  }

  push(snapshot: Snapshot, gesture?: string): void {
    this.history.push(snapshot, gesture);
    this.changed();
  }

  /** Changes the present without adding a step to undo. */
  amend(snapshot: Snapshot): void {
    this.history.present = snapshot;
    this.changed();
  }

  travel(way: "undo" | "redo"): void {
    this.solver.cancel();
    this.history[way]();
    this.edition += 1;
    this.changed();
  }

  private afresh(): void {
    this.edition += 1;
    this.judged = undefined;
    this.chosen = [0, 1];
    this.cue = 0;
  }

  private changed(): void {
    const { work, shelved } = this.history.present;
    this.locker?.write({ work, shelved });
    this.evaluate();
    this.onChange();
  }

  private async evaluate(): Promise<void> {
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
