import { type DuelOrder, inBackground, inPlace } from "../../../api/duel-engine.js";
import { toJson } from "../../../api/engine.js";

import { problemsOf } from "../../../api/problems.js";
import type { Change, Project, RawProblem, Report } from "../../../generated/types.js";
import type { Desk } from "./desk.js";
import { editCell, editGoal, goalOf, pinned, setStat } from "./edits.js";

const USUAL_MS = 5000;
export const LONGER_MS = 30_000;
/** While the reader edits: a first answer within a frame, then a nearer one. */
const FOLLOW_MS = { first: 8, score: 400, targets: 3000 };

/** What a search starts from. */
interface Brief {
  /** The project that changes are counted from. */
  base: Project;
  accepted: Change[];
  /** These cells are locked in `base`. */
  refused: Change[];
}

export interface Result extends Brief {
  project: Project;
  report: Report;
  changes: Change[];
  ms: number;
  wasStopped: boolean;
}

export const isSameCell = (one: Change) => (other: Change) => one.class === other.class && one.stat === other.stat;

export const isMet = ({ status }: Report): boolean => status === "met" || status === "optimal";

const indexIn = (project: Project, { class: name }: Change) => project.classes.findIndex((unit) => unit.name === name);

const drawSeed = () => Math.floor(Math.random() * 2 ** 32);

/** The project to search: accepted changes are made, held, and counted. */
function withAccepted({ base, accepted }: Brief): Project {
  const { maxChanges } = goalOf(base);
  const capped = editGoal(base, {
    maxChanges: maxChanges === undefined ? undefined : Math.max(0, maxChanges - accepted.length),
  });
  return accepted.reduce(
    (project, change) =>
      pinned(setStat(project, indexIn(base, change), change.stat, change.to), change.class, change.stat),
    capped,
  );
}

/** Runs a desk's searches, one at a time. */
export class Solver {
  search?: { stop: AbortController; report?: Report };
  /** Why the last search gave nothing. */
  problems: RawProblem[] = [];
  wasCancelled = false;
  keepsBalanced = false;
  /** The project as it was before the reader took hold of a cell. */
  private anchor?: Project;

  constructor(private readonly desk: Desk) {}

  /** Gives the best so far. */
  stop(): void {
    this.search?.stop.abort();
  }

  /** Drops the search, whose project is gone. */
  cancel(): void {
    this.wasCancelled = this.search !== undefined;
    this.stop();
    this.search = undefined;
    this.problems = [];
  }

  balance(timeMs = USUAL_MS): void {
    const { project, result } = this.desk;
    // A search that fell short is tried again from the same numbers, so that the patch stays whole.
    const brief = result && !isMet(result.report) ? result : { base: project, accepted: [], refused: [] };
    this.run(brief, withAccepted(brief), { timeMs, rival: brief === result ? result : undefined });
  }

  another(): void {
    const brief = this.desk.result ?? { base: this.desk.project, accepted: [], refused: [], report: undefined };
    const { fewestChanges, maxChanges } = goalOf(brief.base);
    // The smallest patch would come back the same, so one of its changes is ruled out.
    const changes = fewestChanges || maxChanges !== undefined ? (brief.report?.changes ?? []) : [];
    const project = withAccepted(brief);
    const ruledOut = changes[drawSeed() % changes.length];
    const fallback = () => this.run(brief, project, { elsewhere: true });
    if (ruledOut) this.run(brief, pinned(project, ruledOut.class, ruledOut.stat), { fallback });
    else fallback();
  }

  /** Searches again from `base`, which is the last search's with more or less freedom. */
  retry({ accepted, refused }: Brief, base: Project): void {
    const brief = {
      base,
      accepted,
      refused: refused.filter((change) =>
        base.cells?.some((cell) => cell.locked && cell.class === change.class && cell.stat === change.stat),
      ),
    };
    this.run(brief, withAccepted(brief));
  }

  refuse(result: Result, change: Change): void {
    const accepted = result.accepted.filter((other) => !isSameCell(change)(other));
    this.retry(
      { ...result, accepted, refused: [...result.refused, change] },
      pinned(result.base, change.class, change.stat),
    );
  }

  allow(result: Result, change: Change): void {
    this.retry(result, editCell(result.base, change.class, change.stat, { locked: undefined }));
  }

  toggleAccepted(result: Result, change: Change): void {
    const others = result.accepted.filter((other) => !isSameCell(change)(other));
    const accepted = others.length < result.accepted.length ? others : [...others, change];
    this.desk.history.present = { ...this.desk.history.present, result: { ...result, accepted } };
    this.desk.notify();
  }

  /** Edits one number. Where the reader asked for it, the others then rearrange themselves around it. */
  editNumber(
    name: string,
    stat: string,
    gesture: string,
    edit: (project: Project) => Project,
    ranges?: string[],
  ): void {
    const { desk } = this;
    if (!desk.history.isDuring(gesture) || !this.anchor) this.anchor = desk.project;
    desk.edit(edit(desk.project), gesture, ranges && { ranges });
    if (!this.keepsBalanced || desk.problems.length > 0) return;
    const brief = { base: edit(this.anchor), accepted: [], refused: [] };
    const project = editGoal(pinned(brief.base, name, stat), { fewestChanges: true });
    const first = inPlace<Report>(["balance", toJson(project), 1, Infinity, false], { timeMs: FOLLOW_MS.first });
    if (first instanceof Promise) first.catch(() => {});
    else if (isMet(first)) this.apply(brief, first, { ms: FOLLOW_MS.first, wasStopped: false }, true);
    this.run(brief, project, { timeMs: FOLLOW_MS[goalOf(project).kind], isFollowing: true });
  }

  private async run(
    brief: Brief,
    project: Project,
    terms: { timeMs?: number; elsewhere?: boolean; isFollowing?: boolean; rival?: Result; fallback?(): void } = {},
  ): Promise<void> {
    const { timeMs = USUAL_MS, elsewhere = false, isFollowing = false, rival, fallback } = terms;
    this.cancel();
    const search: typeof this.search = { stop: new AbortController() };
    const { signal } = search.stop;
    const order: DuelOrder = ["balance", toJson(project), isFollowing ? 1 : drawSeed(), Infinity, elsewhere];
    const start = performance.now();
    const onReport = (report: Report) => {
      search.report = report;
      this.desk.notify();
    };
    this.search = search;
    this.wasCancelled = false;
    this.desk.notify();
    const outcome = await inBackground<Report>(order, { timeMs, signal, onReport }).catch(problemsOf);
    if (this.search !== search) return;
    this.search = undefined;
    const report = Array.isArray(outcome) || outcome.status === "infeasible" ? undefined : outcome;
    if (!report && fallback) return fallback();
    const best = report && rival && rival.report.objective > report.objective ? rival.report : report;
    if (best) this.apply(brief, best, { ms: performance.now() - start, wasStopped: signal.aborted }, isFollowing);
    else this.problems = Array.isArray(outcome) ? outcome : outcome.problems;
    if (best && !isFollowing) this.desk.choose(this.desk.pair);
    this.desk.notify();
  }

  private apply(
    { base, accepted, refused }: Brief,
    report: Report,
    timing: Pick<Result, "ms" | "wasStopped">,
    isFollowing: boolean,
  ): void {
    const { desk } = this;
    const project = { ...base, classes: report.classes };
    const changes = [...accepted, ...report.changes].sort((one, other) => indexIn(base, one) - indexIn(base, other));
    const result = { base, accepted, refused, project, report, changes, ...timing };
    desk[isFollowing ? "amend" : "push"]({
      ...desk.history.present,
      work: { ...desk.work, project, isOwn: true },
      result,
    });
  }
}
