import { batch, computed, signal } from "@preact/signals";
import { type History, historyOf, pushed, redone, undone } from "./history.js";

/**
 * A widget's work, with its history. Each widget extends it with commands, which are the only way for a view to change
 * anything. Its state is in signals, so a view that reads it is drawn again when it changes.
 */
export class Model<Work extends object> {
  readonly #history = signal<History<Work> | undefined>(undefined);
  readonly #work = computed(() => this.#history.value?.present);
  readonly #edition = signal(0);
  readonly #unreadFields = signal(0);
  readonly #editListeners = new Set<() => void>();
  #gesture?: string;

  /** Views are only drawn once there is work. */
  get work(): Work {
    const work = this.#work.value;
    if (!work) throw new Error("The widget has no work yet.");
    return work;
  }

  get hasWork(): boolean {
    return this.#work.value !== undefined;
  }

  get canUndo(): boolean {
    return Boolean(this.#history.value?.past.length);
  }

  get canRedo(): boolean {
    return Boolean(this.#history.value?.future.length);
  }

  /** Changes when the work is replaced, after which what was being typed no longer applies. */
  get edition(): number {
    return this.#edition.value;
  }

  /** Whether a field holds text that is not understood, so that the answers don't match the screen. */
  get hasUnreadField(): boolean {
    return this.#unreadFields.value > 0;
  }

  /** What is stored. */
  saved(): Work {
    return this.work;
  }

  /** What goes in a link. */
  shared(): Work {
    return this.saved();
  }

  /** `listener` is told of each change that the reader makes. */
  onEdit(listener: () => void): void {
    this.#editListeners.add(listener);
  }

  /** Starts on work that is not the reader's doing: the tag's own data, or what was saved. */
  open(work: Work): void {
    batch(() => {
      const history = this.#history.value;
      this.startAfresh();
      this.#history.value = history ? pushed(history, work) : historyOf(work);
      this.endGesture();
      this.refresh();
    });
  }

  /** Takes someone's shared work in place of the present, which Undo brings back. */
  adopt(work: Work): void {
    this.replace(work);
  }

  undo(): void {
    this.#travel(undone);
  }

  redo(): void {
    this.#travel(redone);
  }

  /** The edits of one gesture in a row, such as the keystrokes in a cell, are undone together. */
  isDuring(gesture: string): boolean {
    return gesture === this.#gesture;
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  /** Counts a field whose text is not understood, until the returned function is called. */
  markUnreadField(): () => void {
    this.interrupt();
    this.#unreadFields.value += 1;
    return () => {
      this.#unreadFields.value -= 1;
    };
  }

  /** Ends what is being worked out for the present. */
  interrupt(): void {}

  /** Makes a change that Undo can take back. */
  protected commit(work: Work, gesture?: string): void {
    const continues = gesture !== undefined && this.isDuring(gesture);
    this.#gesture = gesture;
    this.#edit((history) => (continues ? { ...history, present: work } : pushed(history, work)));
  }

  /** Commits other work altogether. */
  protected replace(work: Work, gesture?: string): void {
    batch(() => {
      this.startAfresh();
      this.commit(work, gesture);
    });
  }

  /** Changes the present without adding a step to undo. */
  protected amend(work: Work): void {
    this.#edit((history) => ({ ...history, present: work }));
  }

  /** Forgets what was known of the work, which is being replaced. */
  protected startAfresh(): void {
    this.interrupt();
    this.#edition.value += 1;
  }

  /** Works out what follows from the present. */
  protected refresh(): void {}

  #travel(step: (history: History<Work>) => History<Work>): void {
    batch(() => {
      this.interrupt();
      this.endGesture();
      this.#edition.value += 1;
      this.#edit(step);
    });
  }

  #edit(step: (history: History<Work>) => History<Work>): void {
    batch(() => {
      this.#history.value = this.#history.value && step(this.#history.value);
      this.refresh();
    });
    for (const listener of this.#editListeners) listener();
  }
}
