import { signal } from "@preact/signals";
import type { RawProblem } from "../../../generated/types.js";

export const isWithin = ({ path }: RawProblem, place: string): boolean => `${path}.`.startsWith(`${place}.`);

/** The places of a project whose fields are on show, with their problems beside them. */
export class Places {
  readonly #shown = signal<string[][]>([]);

  /** Gives the way to hide them again. */
  show(paths: string[]): () => void {
    this.#shown.value = [...this.#shown.peek(), paths];
    return () => {
      this.#shown.value = this.#shown.peek().filter((other) => other !== paths);
    };
  }

  shows(problem: RawProblem): boolean {
    return this.#shown.value.flat().some((path) => isWithin(problem, path));
  }
}
