import type { RawProblem } from "../generated/types.js";
import { History } from "../ui/history.js";
import type { Locker } from "./locker.js";

/** A widget's work, with its history. It is saved as it changes, if it has a locker. */
export class Store<T extends object> {
  readonly history: History<T>;
  locker?: Locker<T>;
  status?: "ready" | "error";
  /** Why the widget's data could not be loaded. */
  failure: RawProblem[] = [];
  /** The fields whose text is not understood. */
  doubts = 0;
  /** Changes when the work is replaced, after which what was being typed no longer applies. */
  edition = 0;
  private readonly watchers = new Set<() => void>();

  /** `onChange` is told of what the reader changes. */
  constructor(
    blank: T,
    private readonly onChange: () => void,
  ) {
    this.history = new History(blank);
  }

  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  notify(): void {
    for (const watcher of this.watchers) watcher();
  }

  doubt(): () => void {
    const count = (change: number) => {
      this.doubts += change;
      this.notify();
    };
    this.interrupt();
    count(1);
    return () => count(-1);
  }

  /** Starts on work that is not the reader's doing: the tag's own data, or what was saved. */
  start(work: T): void {
    this.interrupt();
    if (this.status === "ready") this.history.push(work);
    else this.history.present = work;
    this.status = "ready";
    this.afresh();
    this.refresh();
  }

  fail(problems: RawProblem[]): void {
    this.interrupt();
    this.failure = problems;
    this.status = "error";
    this.notify();
  }

  push(work: T, gesture?: string): void {
    this.history.push(work, gesture);
    this.changed();
  }

  /** Takes someone's shared work in place of the present, which Undo brings back. */
  adopt(work: T): void {
    this.interrupt();
    this.afresh();
    this.push(work);
  }

  /** What goes in a link. */
  shared(): T {
    return this.saved();
  }

  /** Changes the present without adding a step to undo. */
  amend(work: T): void {
    this.history.present = work;
    this.changed();
  }

  travel(way: "undo" | "redo"): void {
    this.interrupt();
    this.history[way]();
    this.edition += 1;
    this.changed();
  }

  /** Ends what is being worked out for the present. */
  interrupt(): void {}

  /** Forgets what was known of the work, which is being replaced. */
  protected afresh(): void {
    this.edition += 1;
  }

  /** Works out what follows from the present. */
  protected refresh(): void {
    this.notify();
  }

  protected saved(): T {
    return this.history.present;
  }

  private changed(): void {
    this.locker?.write(this.saved());
    this.refresh();
    this.onChange();
  }
}
