import { type Outcome, resultOf } from "../../../engine/job.js";
import { fromArrays, toArrays } from "../../../engine/match-arrays.js";
import type { PlayedMatch } from "../../../engine/played-match.js";
import { rating } from "../../../engine/rating.js";
import { problemsOf } from "../../../engine/refusal.js";
import type { Handle, OpenStandings, RateOptions, RawProblem } from "../../../generated/types.js";
import type { Asking } from "../../runtime/answer.js";
import { close, PAGE_SIZE, type Results, resultsOf } from "./results.js";
import { addedTo, EXAMPLE_LOG, type Work } from "./work.js";

export interface Stage {
  name: "reading" | "rating";
  share: number;
}

interface Rated extends OpenStandings {
  options: RateOptions;
  refusedOptions: RawProblem[];
}

/** Gives a job's result, and throws if it was stopped. What a job that nobody wants has opened is closed. */
function wanted<T>(outcome: Outcome<T, number>, signal: AbortSignal, handleOf: (result: T) => Handle): T {
  const result = resultOf(outcome);
  if (result !== undefined && !signal.aborted) return result;
  if (result !== undefined) close(handleOf(result));
  throw signal.reason;
}

function jobOptions(name: Stage["name"], { signal, onProgress }: Asking<Stage>) {
  return { signal, onProgress: (share: number) => onProgress({ name, share }) };
}

export const optionOf = ({ path }: RawProblem): string | undefined => /^options\.(\w+)/.exec(path ?? "")?.[1];

/** An option that is refused gives way to its default, so that it never keeps the reader from the ratings. */
async function rate(log: Handle, given: RateOptions, asking: Asking<Stage>): Promise<Rated> {
  try {
    const options = await rating.callInWorker("applicableOptions", { log, options: given });
    const outcome = await rating.runInWorker("rate", { log, options }, jobOptions("rating", asking));
    return { ...wanted(outcome, asking.signal, ({ standings }) => standings), options, refusedOptions: [] };
  } catch (error) {
    const refused = problemsOf(error).filter((problem) => Object.hasOwn(given, optionOf(problem) ?? ""));
    if (refused.length === 0) throw error;
    const others = Object.entries(given).filter(([key]) => refused.every((problem) => optionOf(problem) !== key));
    const rated = await rate(log, Object.fromEntries(others), asking);
    return { ...rated, refusedOptions: [...refused, ...rated.refusedOptions] };
  }
}

const extend = (log: Handle | undefined, matches: PlayedMatch[]) =>
  rating.callInWorker("extendLog", { log, matches: toArrays(matches) });

/** Reads and rates a widget's logs, in a worker. It keeps the last file that it read, since most changes leave it as it is. */
export class Rater {
  #file?: { inputs: unknown[]; log: Handle };

  async rate(work: Work, attachment: Blob | undefined, asking: Asking<Stage>): Promise<Results> {
    const file = await this.read(work, attachment, asking);
    asking.signal.throwIfAborted();
    const { log, summary } = await extend(file, addedTo(work));
    try {
      const { standings, summary: rated, options, refusedOptions } = await rate(log, work.options, asking);
      const firstPage = await rating.callInWorker("page", { standings, search: "", first: 0, count: PAGE_SIZE });
      const results = resultsOf({ work, options, refusedOptions, summary, rating: rated, firstPage }, log, standings);
      if (asking.signal.aborted) results.close();
      return results;
    } catch (error) {
      close(log);
      throw error;
    }
  }

  /** The log of the work's file. Without a file, it is empty. */
  async read(work: Work, attachment: Blob | undefined, asking: Asking<Stage>): Promise<Handle> {
    const content = work.source === "example" ? EXAMPLE_LOG : attachment;
    const inputs = [content, work.file?.matches, work.dateOrder, JSON.stringify(work.columns)];
    if (this.#file?.inputs.every((input, index) => input === inputs[index])) return this.#file.log;
    const log = content
      ? await this.#readFile(work, content, asking)
      : (await extend(undefined, work.file?.matches ?? [])).log;
    if (asking.signal.aborted) close(log);
    asking.signal.throwIfAborted();
    if (this.#file) close(this.#file.log);
    this.#file = { inputs, log };
    return log;
  }

  /** The matches of the work's file, without any column that plays no part in them. */
  async matchesOf(work: Work, attachment: Blob): Promise<PlayedMatch[]> {
    const log = await this.read(work, attachment, { signal: new AbortController().signal, onProgress() {} });
    return fromArrays(await rating.callInWorker("matches", log));
  }

  async #readFile({ columns, dateOrder }: Work, content: Blob, asking: Asking<Stage>): Promise<Handle> {
    const bytes = await content.arrayBuffer();
    const request = {
      file: new Uint8Array(bytes),
      columns: columns?.map(([, meaning]) => meaning),
      options: { dateOrder },
    };
    const outcome = await rating.runInWorker("readLog", request, {
      ...jobOptions("reading", asking),
      transfer: [bytes],
    });
    return wanted(outcome, asking.signal, ({ log }) => log).log;
  }
}
