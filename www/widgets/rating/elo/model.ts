import { signal } from "@preact/signals";
import { elo } from "../../../engine/elo.js";
import type { EloUpdate, K, RawProblem } from "../../../generated/types.js";
import { attempt } from "../../runtime/attempt.js";
import { Model } from "../../runtime/model.js";

/** It is stored, so its shape is a promise. */
export interface Work {
  a: number;
  b: number;
  k: K;
}

/** The two ratings after a game in which A scores `score`. */
export const play = (game: Partial<Work> & Pick<Work, "a" | "b">, score: number): EloUpdate =>
  elo.call("elo", { ...game, score });

export function check({ a, b, k }: Work): Work {
  play({ a, b, k }, 1);
  return { a, b, k };
}

export class EloModel extends Model<Work> {
  readonly #problems = signal<RawProblem[]>([]);

  /** Why the last change was refused. */
  get problems(): RawProblem[] {
    return this.#problems.value;
  }

  set(changes: Partial<Work>): void {
    const { value, problems } = attempt(() => check({ ...this.work, ...changes }));
    this.#problems.value = problems;
    if (value) this.commit(value, Object.keys(changes).join());
  }

  /** A field that is left shows the last value that was taken, so its problem is over. */
  override endGesture(): void {
    super.endGesture();
    this.#problems.value = [];
  }

  override cancelGesture(): void {
    super.cancelGesture();
    this.#problems.value = [];
  }

  protected override refresh(): void {
    this.#problems.value = [];
  }
}
