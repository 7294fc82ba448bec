import { type Outcome, resultOf } from "../../../engine/job.js";
import { openLog, rating } from "../../../engine/rating.js";
import type { Handle, RateOptions, RatingSummary, Summary } from "../../../generated/types.js";
import type { Asking } from "../../runtime/answer.js";
import { addedTo, bytesOfLog, type Work } from "./work.js";

const SLICE_MS = 16;

export interface Stage {
  name: "reading" | "rating";
  share: number;
}

/** What is known of a log. The log and its standings stay in wasm. */
export interface Results {
  work: Work;
  /** Those of the work that apply to this log. */
  options: RateOptions;
  log: Handle;
  summary: Summary;
  standings: Handle;
  rating: RatingSummary;
}

export function closeResults({ log, standings }: Results): void {
  rating.call("close", log);
  rating.call("close", standings);
}

/** Gives a job's result, and throws if it was stopped. What a job that nobody wants has opened is closed. */
function wanted<T>(outcome: Outcome<T, number>, signal: AbortSignal, handleOf: (result: T) => Handle): T {
  const result = resultOf(outcome);
  if (result !== undefined && !signal.aborted) return result;
  if (result !== undefined) rating.call("close", handleOf(result));
  throw signal.reason;
}

/** Rates a widget's work. It keeps the last file that it read, since most changes leave the file as it is. */
export class Rater {
  #file?: { inputs: unknown[]; log?: Handle };

  async rate(work: Work, asking: Asking<Stage>): Promise<Results> {
    const { log, summary } = openLog(addedTo(work), await this.#read(work, asking));
    try {
      const options = rating.call("applicableOptions", { log, options: work.options });
      const outcome = await rating.runHere("rate", { log, options }, this.#optionsFor("rating", asking));
      const rated = wanted(outcome, asking.signal, ({ standings }) => standings);
      return { work, options, log, summary, standings: rated.standings, rating: rated.summary };
    } catch (error) {
      rating.call("close", log);
      throw error;
    }
  }

  async #read(work: Work, asking: Asking<Stage>): Promise<Handle | undefined> {
    const inputs = [work.source, work.file, work.dateOrder, work.columns];
    if (this.#file?.inputs.every((input, index) => input === inputs[index])) return this.#file.log;
    const file = bytesOfLog(work);
    const columns = work.source === "file" ? work.columns?.map(([, meaning]) => meaning) : undefined;
    const request = file && { file, columns, options: { dateOrder: work.dateOrder } };
    const outcome = request && (await rating.runHere("readLog", request, this.#optionsFor("reading", asking)));
    const log = outcome && wanted(outcome, asking.signal, ({ log }) => log).log;
    if (this.#file?.log !== undefined) rating.call("close", this.#file.log);
    this.#file = { inputs, log };
    return log;
  }

  #optionsFor(name: Stage["name"], { signal, onProgress }: Asking<Stage>) {
    return { signal, sliceMs: SLICE_MS, onProgress: (share: number) => onProgress({ name, share }) };
  }
}
