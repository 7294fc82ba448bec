import { signal } from "@preact/signals";
import { duel } from "../../../engine/duel.js";
import { bestOf } from "../../../engine/job.js";
import { Refusal } from "../../../engine/refusal.js";
import type { Change, PairGoal, Project, RawProblem, Report, SearchRequest } from "../../../generated/types.js";
import { Answer, type Asking } from "../../runtime/answer.js";
import { attempt } from "../../runtime/attempt.js";
import { editCell, editGoal, goalOf, pinned } from "./edits.js";
import { mayBeSlow } from "./insight.js";
import {
  changesInForce,
  isMet,
  isSameCell,
  resultOf,
  type SearchResult,
  type SearchStart,
  startFrom,
  withAccepted,
  without,
  withPart,
} from "./patch.js";
import { loadSolver, solverIfLoaded } from "./solver.js";

const LEAST_SECONDS = 5;
/** Fights with formulas or effects take longer to work out. */
const LEAST_SECONDS_OF_SLOW_FIGHTS = 15;
/** A search of a large roster takes seconds just to judge its start. */
const PAIRS_PER_SECOND = 330;
const TIMES_LONGER = 6;
/** While the reader edits: a first answer within a frame, then a nearer one. */
const FOLLOW_MS = { first: 8, score: 400, targets: 3000 };
/** The same edit then always gives the same patch. */
const FOLLOW_SEED = 1;

/** The work that is balanced. */
export interface Balanced {
  readonly project: Project;
  /** The last search, if it still describes the project. */
  readonly result: SearchResult | undefined;
  readonly lastResult: SearchResult | undefined;
  /** Takes a result as a step to undo, and plays the open fight. */
  takeResult(result: SearchResult): void;
  /** Takes a result as part of the present step. */
  amendResult(result: SearchResult): void;
}

type Search = (asking: Asking<Report>) => Promise<Report>;

function usualMs(project: Project): number {
  const { length } = project.classes;
  const pairs = (length * (length - 1)) / 2;
  const least = mayBeSlow(project) ? LEAST_SECONDS_OF_SLOW_FIGHTS : LEAST_SECONDS;
  return 1000 * Math.max(least, Math.round(pairs / PAIRS_PER_SECOND));
}

export const longerMs = (project: Project): number => TIMES_LONGER * usualMs(project);

/** Constraints that contradict each other are a refusal. */
export function searchFor(request: SearchRequest, timeMs = usualMs(request.project)): Search {
  return async (asking) => {
    const { search } = await loadSolver();
    const report = await search(request, { ...asking, timeMs });
    if (report.status === "infeasible") throw new Refusal(report.problems);
    return report;
  };
}

/** Runs a widget's searches, one at a time. */
export class Balancer {
  readonly #work: Balanced;
  readonly #search = new Answer<SearchResult, Report>();
  readonly #wasCancelled = signal(false);
  readonly #keepsBalanced = signal(false);

  #isFollowing = false;

  constructor(work: Balanced) {
    this.#work = work;
  }

  get isSearching(): boolean {
    return this.#search.isPending;
  }

  /** Whether a search is running that the reader asked for, as opposed to one that follows an edit. */
  get isAskedFor(): boolean {
    return this.isSearching && !this.#isFollowing;
  }

  get bestSoFar(): Report | undefined {
    return this.#search.progress;
  }

  /** Why the last search gave nothing. */
  get problems(): RawProblem[] {
    return this.#search.problems;
  }

  get wasCancelled(): boolean {
    return this.#wasCancelled.value;
  }

  /** Whether the other numbers rearrange themselves around each one that the reader edits. */
  get keepsBalanced(): boolean {
    return this.#keepsBalanced.value;
  }

  keepBalanced(isOn: boolean): void {
    this.#keepsBalanced.value = isOn;
    // If this fails, so does the first search, which says why.
    if (isOn) loadSolver().catch(() => {});
  }

  /** Gives the best so far. */
  stop(): void {
    this.#search.stop();
  }

  /** Drops the search, whose project is gone. */
  cancel(): void {
    this.#wasCancelled.value = this.isSearching;
    this.#search.cancel();
  }

  balance(timeMs?: number): void {
    const { project, result, lastResult } = this.#work;
    // A search that fell short keeps its result, unless this one does better.
    const shortfall = result && !result.part && !isMet(result.report) ? result : undefined;
    const start = result ?? startFrom(project, lastResult);
    const search = searchFor({ project: withAccepted(start) }, timeMs);
    this.#run(start, async (asking) => {
      const report = await search(asking);
      return shortfall && shortfall.report.objective > report.objective ? shortfall.report : report;
    });
  }

  findAnother(): void {
    const { result } = this.#work;
    const start = result ?? startFrom(this.#work.project, this.#work.lastResult);
    const project = withAccepted(start);
    const elsewhere = searchFor({ project, elsewhere: true });
    // The smallest patch would come back the same, so one of its changes is ruled out.
    const { fewestChanges, maxChanges } = goalOf(start.base);
    const changes = fewestChanges || maxChanges !== undefined ? (result?.report.changes ?? []) : [];
    const ruledOut = changes[duel.call("freshSeed", null) % changes.length];
    const withoutIt = ruledOut && searchFor({ project: pinned(project, ruledOut.class, ruledOut.stat) });
    this.#run(start, withoutIt ? (asking) => withoutIt(asking).catch(() => elsewhere(asking)) : elsewhere);
  }

  /** Searches again from `base`, which is the last search's with more or less freedom. */
  retry({ accepted, refused, earlier }: SearchStart, base: Project): void {
    const isStillLocked = (change: Change) =>
      base.cells?.some((cell) => cell.locked && cell.class === change.class && cell.stat === change.stat);
    const start = { base, accepted, earlier, refused: refused.filter(isStillLocked) };
    this.#run(start, searchFor({ project: withAccepted(start) }));
  }

  refuse(result: SearchResult, change: Change): void {
    const accepted = result.accepted.filter((other) => !isSameCell(change)(other));
    const refused = [...result.refused, change];
    const earlier = result.earlier.filter((other) => !isSameCell(change)(other));
    const base = without(result.base, result.earlier.filter(isSameCell(change)));
    this.retry({ base, accepted, refused, earlier }, editCell(base, change.class, change.stat, { locked: true }));
  }

  allow(result: SearchResult, change: Change): void {
    this.retry(result, editCell(result.base, change.class, change.stat, { locked: undefined }));
  }

  /** Puts a smaller patch in the table, or the whole one again. */
  choosePart(result: SearchResult, part: Change[]): void {
    this.#work.takeResult(withPart(result, part));
  }

  /** Searches again with a target for a pair, in place of any that it had. */
  aimAt(result: SearchResult, target: PairGoal): void {
    const isOther = ({ a, b }: PairGoal) => ![a, b].includes(target.a) || ![a, b].includes(target.b);
    const others = goalOf(result.base).pairs?.filter(isOther) ?? [];
    this.retry(result, editGoal(result.base, { pairs: [...others, target] }));
  }

  toggleAccepted(result: SearchResult, change: Change): void {
    const others = result.accepted.filter((other) => !isSameCell(change)(other));
    const accepted = others.length < result.accepted.length ? others : [...others, change];
    this.#work.amendResult({ ...result, accepted });
  }

  /** Rearranges the other numbers of `base` around one that the reader holds. */
  follow(base: Project, last: SearchResult | undefined, name: string, stat: string): void {
    const start = { base, accepted: [], refused: [], earlier: changesInForce(base, last) };
    const request = { project: editGoal(pinned(base, name, stat), { fewestChanges: true }), seed: FOLLOW_SEED };
    const { value: first } = attempt(() =>
      solverIfLoaded()?.balance.runHere("search", request, { timeMs: FOLLOW_MS.first, sliceMs: Infinity }),
    );
    if (first && !(first instanceof Promise) && isMet(bestOf(first))) {
      this.#work.amendResult(resultOf(start, bestOf(first), { ms: FOLLOW_MS.first, wasStopped: false }));
    }
    this.#run(start, searchFor(request, FOLLOW_MS[goalOf(base).kind]), true);
  }

  #run(start: SearchStart, search: Search, isFollowing = false): void {
    const take = (result: SearchResult) =>
      isFollowing ? this.#work.amendResult(result) : this.#work.takeResult(result);
    this.#isFollowing = isFollowing;
    const began = performance.now();
    this.#wasCancelled.value = false;
    this.#search.ask(async (asking) => {
      const report = await search(asking);
      return resultOf(start, report, { ms: performance.now() - began, wasStopped: asking.signal.aborted });
    }, take);
  }
}
