// An answer that is being computed. Every wait in a widget is one of these, and a new question drops the one before.
import { signal } from "@preact/signals";
import type { Eventually } from "../../engine/job.js";
import { problemsOf } from "../../engine/refusal.js";
import type { RawProblem } from "../../generated/types.js";

/** What a computation is given. It can be passed on as the options of a job. */
export interface Asking<Progress> {
  /** Aborts on Stop, and when the answer is no longer wanted. */
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

interface State<T, Progress> {
  value?: T;
  progress?: Progress;
  problems: RawProblem[];
  isPending: boolean;
}

export class Answer<T, Progress = never> {
  readonly #state = signal<State<T, Progress>>({ problems: [], isPending: false });
  #latest?: AbortController;

  /** The last answer that came, which may be to an earlier question. */
  get value(): T | undefined {
    return this.#state.value.value;
  }

  /** How far the present question has got. */
  get progress(): Progress | undefined {
    return this.#state.value.progress;
  }

  /** Why the last question was refused. */
  get problems(): RawProblem[] {
    return this.#state.value.problems;
  }

  get isPending(): boolean {
    return this.#state.value.isPending;
  }

  /**
   * Drops the question before, and works this one out. `then` is only called if no other question has come meanwhile.
   * A quick answer is there when this returns.
   */
  ask(compute: (asking: Asking<Progress>) => Eventually<T>, then?: (value: T) => void): void {
    this.#latest?.abort();
    const own = new AbortController();
    this.#latest = own;
    const ifLatest = (act: () => void) => this.#latest === own && act();
    const onProgress = (progress: Progress) => ifLatest(() => this.#set({ progress, isPending: true }));
    const onError = (error: unknown) => ifLatest(() => this.#set({ problems: problemsOf(error) }));
    const onValue = (value: T) =>
      ifLatest(() => {
        this.#set({ value });
        then?.(value);
      });
    this.#set({ isPending: true });
    try {
      const value = compute({ signal: own.signal, onProgress });
      if (value instanceof Promise) value.then(onValue).catch(onError);
      else onValue(value);
    } catch (error) {
      onError(error);
    }
  }

  /** Asks the computation to give what it has. */
  stop(): void {
    this.#latest?.abort();
  }

  /** Drops the question and its problems. The last answer stays. */
  cancel(): void {
    this.stop();
    this.#latest = undefined;
    this.#set({});
  }

  /** Drops the question and the last answer. */
  clear(): void {
    this.cancel();
    this.#set({ value: undefined });
  }

  #set(changes: Partial<State<T, Progress>>): void {
    this.#state.value = { value: this.#state.peek().value, problems: [], isPending: false, ...changes };
  }
}
