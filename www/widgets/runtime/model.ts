import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Eventually } from "../../engine/job.js";
import { STEP, type View, type ViewState, type ViewValue } from "../../ui/view-state.js";
import type { Arrival, Contents } from "./contents.js";
import { type History, pushed, redone, undone } from "./history.js";

/** Only an `edit` turns an example into a document. An `amendment` changes the work but holds nothing new of the reader's. */
export type Change = "edit" | "amendment" | "view";

/** What keeps a model's contents, and moves it from one document to another. */
export interface Keeper<Work> {
  readonly canGoBack: boolean;
  readonly canGoForward: boolean;
  goBack(): void;
  goForward(): void;
  noteChange(change: Change): void;
  startDocument(arrival: Arrival<Work>): void;
  showExample(arrival: Arrival<Work>): void;
}

/**
 * A widget's work, with its history. Each widget extends it with commands, which are the only way for a view to change
 * anything. Its state is in signals, so a view that reads it is drawn again when it changes.
 */
export class Model<Work extends object> implements ViewState {
  readonly #keeper: Keeper<Work>;
  readonly #history = signal<History<Work> | undefined>(undefined);
  readonly #work = computed(() => this.#history.value?.present);
  readonly #view = signal<View>({});
  readonly #viewValues = new Map<string, ReadonlySignal<ViewValue | undefined>>();
  readonly #edition = signal(0);
  readonly #unreadFields = signal(0);
  #attachment?: Blob;
  #gesture?: { name: string; before: History<Work> };

  constructor(keeper: Keeper<Work>) {
    this.#keeper = keeper;
  }

  /** Views are only drawn once there is work. */
  get work(): Work {
    return this.#work.value ?? this.#openHistory.present;
  }

  get hasWork(): boolean {
    return this.#work.value !== undefined;
  }

  get view(): View {
    return this.#view.value;
  }

  get contents(): Contents<Work> {
    return { history: this.#openHistory, view: this.view, attachment: this.#attachment };
  }

  get canUndo(): boolean {
    return Boolean(this.#history.value?.past.length) || this.#keeper.canGoBack;
  }

  get canRedo(): boolean {
    return Boolean(this.#history.value?.future.length) || this.#keeper.canGoForward;
  }

  /** Changes when the work is replaced, after which what was being typed no longer applies. */
  get edition(): number {
    return this.#edition.value;
  }

  /** Whether a field holds text that is not understood, so that the answers don't match the screen. */
  get hasUnreadField(): boolean {
    return this.#unreadFields.value > 0;
  }

  /** The names of the columns of the file that the work came from which the screen does not use, if there is such a file. */
  get unusedColumns(): string[] | undefined {
    return undefined;
  }

  /** Whether the rows on screen may depend on some of those columns, which then go in a link. */
  get sharesViewedColumns(): boolean {
    return false;
  }

  /** What goes in a link: only what the screen uses. */
  shared(): Eventually<Work> {
    return this.work;
  }

  viewValue(key: string): ViewValue | undefined {
    const value = this.#viewValues.get(key) ?? computed(() => this.#view.value[key]);
    this.#viewValues.set(key, value);
    return value.value;
  }

  setView(changes: View): void {
    this.#view.value = { ...this.#view.peek(), ...changes };
    this.#keeper.noteChange("view");
  }

  /** It is for the keeper alone. */
  load({ history, view, attachment }: Contents<Work>): void {
    batch(() => {
      this.interrupt();
      this.startAfresh();
      this.#edition.value += 1;
      this.#gesture = undefined;
      this.#attachment = attachment;
      this.#history.value = history;
      this.#view.value = view;
      this.refresh();
    });
  }

  /** At the start of a document's history, it goes back to what was open before. */
  undo(): void {
    if (this.#openHistory.past.length > 0) this.#travel(undone(this.#openHistory));
    else this.#keeper.goBack();
  }

  redo(): void {
    if (this.#openHistory.future.length > 0) this.#travel(redone(this.#openHistory));
    else this.#keeper.goForward();
  }

  /** The edits of one gesture in a row, such as the keystrokes in a cell, are undone together. */
  isDuring(gesture: string): boolean {
    return gesture === this.#gesture?.name;
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  /** Takes back the gesture in progress, and leaves no trace of it. */
  cancelGesture(): void {
    if (this.#gesture) this.#travel(this.#gesture.before);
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

  protected get attachment(): Blob | undefined {
    return this.#attachment;
  }

  /** Makes a change that Undo can take back. */
  protected commit(work: Work, gesture?: string): void {
    const before = this.#openHistory;
    const continues = gesture !== undefined && this.isDuring(gesture);
    if (!continues) this.#gesture = gesture === undefined ? undefined : { name: gesture, before };
    this.#change(continues ? { ...before, present: work } : pushed(before, work), "edit");
  }

  /** Changes the present without adding a step to undo. */
  protected amend(work: Work): void {
    this.#change({ ...this.#openHistory, present: work }, "amendment");
  }

  /** Leaves the present work in its document, and opens a new one. */
  protected startDocument(arrival: Arrival<Work>): void {
    this.#keeper.startDocument(arrival);
  }

  /** Leaves the present work in its document, and shows an example. */
  protected showExample(work: Work): void {
    this.#keeper.showExample({ work });
  }

  /** Forgets what was known of the work, which is being replaced. */
  protected startAfresh(): void {}

  /** Works out what follows from the present. */
  protected refresh(): void {}

  get #openHistory(): History<Work> {
    const history = this.#history.value;
    if (!history) throw new Error("The widget has no work yet.");
    return history;
  }

  #travel(history: History<Work>): void {
    batch(() => {
      this.interrupt();
      this.endGesture();
      this.#edition.value += 1;
      this.#change(history, "amendment");
    });
  }

  #change(history: History<Work>, change: Change): void {
    batch(() => {
      const kept = Object.entries(this.#view.value).filter(([key]) => !key.startsWith(STEP));
      this.#view.value = Object.fromEntries(kept);
      this.#history.value = history;
      this.refresh();
    });
    this.#keeper.noteChange(change);
  }
}
