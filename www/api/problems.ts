// Refusals, as the errors that the public API throws.
import { Refusal } from "../engine/refusal.js";
import type { RawProblem } from "../generated/types.js";
import { problems as shared } from "../locales/en/problems.js";
import { type ProblemWords, withSentences, wordProblem } from "../locales/wording.js";

/** What is wrong with an input, or a note about it. Lines and columns count from 1. */
export interface Problem {
  code: string;
  message: string;
  line?: number;
  column?: number;
  /** A place in nested data, such as `classes[2].hp`. */
  path?: string;
}

/** Puts the problems of one lab into English. */
export class English {
  readonly #words: ProblemWords;

  constructor(...sentences: Record<string, string>[]) {
    this.#words = withSentences(shared, ...sentences);
  }

  problems(raw: RawProblem[]): Problem[] {
    return raw.map((problem) => {
      const { values: _, ...place } = problem;
      return { ...place, message: wordProblem(problem, this.#words) };
    });
  }

  /** Gives what `call` gives. A refusal becomes an `Error` with `problems`; a caller's own error stays as it is. */
  answer<T>(call: () => T): T {
    try {
      return call();
    } catch (error) {
      throw this.#worded(error);
    }
  }

  answerLater<T>(call: () => Promise<T>): Promise<T> {
    return call().catch((error) => Promise.reject(this.#worded(error)));
  }

  #worded(error: unknown): unknown {
    if (!(error instanceof Refusal)) return error;
    const problems = this.problems(error.problems);
    const message = problems.map(({ message }) => message).join("\n");
    return Object.assign(new Error(message, "cause" in error ? { cause: error.cause } : undefined), { problems });
  }
}
