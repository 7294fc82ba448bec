import { type Outcome, resultOf } from "../../../engine/job.js";
import { fromArrays, toArrays } from "../../../engine/match-arrays.js";
import type { Match } from "../../../engine/played-match.js";
import { rating } from "../../../engine/rating.js";
import { problemsOf } from "../../../engine/refusal.js";
import type {
  Handle,
  OpenLog,
  OpenStandings,
  RateOptions,
  RawProblem,
  TableOptions,
} from "../../../generated/types.js";
import type { Asking } from "../../runtime/answer.js";
import { allAdded } from "./edits.js";
import { close, PAGE_SIZE, type Results, resultsOf } from "./results.js";
import { exampleLog, type Work } from "./work.js";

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
async function rate(
  log: Handle,
  given: RateOptions,
  table: TableOptions | undefined,
  asking: Asking<Stage>,
): Promise<Rated> {
  try {
    const options = await rating.callInWorker("applicableOptions", { log, options: given });
    const outcome = await rating.runInWorker("rate", { log, options, table }, jobOptions("rating", asking));
    return { ...wanted(outcome, asking.signal, ({ standings }) => standings), options, refusedOptions: [] };
  } catch (error) {
    const refused = problemsOf(error).filter((problem) => Object.hasOwn(given, optionOf(problem) ?? ""));
    if (refused.length === 0) throw error;
    const others = Object.entries(given).filter(([key]) => refused.every((problem) => optionOf(problem) !== key));
    const rated = await rate(log, Object.fromEntries(others), table, asking);
    return { ...rated, refusedOptions: [...refused, ...rated.refusedOptions] };
  }
}

async function logOf(matches: Match[]): Promise<OpenLog> {
  const arrays = toArrays(matches);
  const draft = await rating.callInWorker("startLog", matches.length);
  await rating.callInWorker("addMatches", { draft, matches: arrays });
  return rating.callInWorker("finishLog", draft);
}

/** The log of a file, with a work's corrections and then some more matches. */
function revised({ log }: OpenLog, { corrections = [] }: Work, added: Match[]): Promise<OpenLog> {
  const numbers = (areKept: boolean) =>
    corrections.filter(({ match }) => Boolean(match) === areKept).map(({ number }) => number);
  const matches = toArrays([...corrections.flatMap(({ match }) => match ?? []), ...added]);
  return rating.callInWorker("reviseLog", { log, removed: numbers(false), replaced: numbers(true), matches });
}

async function matchesIn({ log, summary }: OpenLog): Promise<Match[]> {
  return fromArrays(await rating.callInWorker("matches", { log, first: 0, count: summary.matches }));
}

/** The matches of a file that is added to a log. */
export interface Sorted {
  fresh: Match[];
  /** Those that the log already has. */
  duplicates: Match[];
  notes: RawProblem[];
}

/** Reads and rates a widget's logs, in a worker. It keeps the last file that it read, since most changes leave it as it is. */
export class Rater {
  #file?: { inputs: unknown[]; read: OpenLog };

  async rate(work: Work, attachment: Blob | undefined, asking: Asking<Stage>): Promise<Results> {
    const file = await this.read(work, attachment, asking);
    asking.signal.throwIfAborted();
    const { log, summary } = await revised(file, work, allAdded(work));
    try {
      const { standings, summary: rated, options, refusedOptions } = await rate(log, work.options, work.table, asking);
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
  async read(work: Work, attachment: Blob | undefined, asking: Asking<Stage>): Promise<OpenLog> {
    const content = work.source === "example" ? exampleLog(work) : attachment;
    const inputs = [content, work.file?.matches, work.dateOrder, JSON.stringify(work.columns)];
    if (this.#file?.inputs.every((input, index) => input === inputs[index])) return this.#file.read;
    const read = await (content ? this.#readFile(work, content, asking) : logOf(work.file?.matches ?? []));
    if (asking.signal.aborted) close(read.log);
    asking.signal.throwIfAborted();
    if (this.#file) close(this.#file.read.log);
    this.#file = { inputs, read };
    return read;
  }

  /** The matches of the work's file as they have been corrected, without any column that plays no part in them. */
  async matchesOf(work: Work, attachment: Blob): Promise<Match[]> {
    const file = await this.read(work, attachment, { signal: new AbortController().signal, onProgress() {} });
    const corrected = await revised(file, work, []);
    return matchesIn(corrected).finally(() => close(corrected.log));
  }

  /** Reads another file, as `reading` says, and compares it with all the matches of a work. */
  async sort(
    work: Work,
    attachment: Blob | undefined,
    other: { reading: Work; content: Blob },
    asking: Asking<Stage>,
  ): Promise<Sorted> {
    const season = await revised(await this.read(work, attachment, asking), work, allAdded(work));
    let read: OpenLog | undefined;
    try {
      read = await this.#readFile(other.reading, other.content, asking);
      const isDuplicate = await rating.callInWorker("duplicates", { log: season.log, other: read.log });
      const matches = await matchesIn(read);
      return {
        fresh: matches.filter((_, index) => !isDuplicate[index]),
        duplicates: matches.filter((_, index) => isDuplicate[index]),
        notes: read.summary.notes,
      };
    } finally {
      close(season.log);
      if (read) close(read.log);
    }
  }

  async #readFile({ columns, dateOrder }: Work, content: Blob, asking: Asking<Stage>): Promise<OpenLog> {
    const bytes = await content.arrayBuffer();
    const request = {
      file: new Uint8Array(bytes),
      options: { dateOrder, columns: columns?.map(([, meaning]) => meaning) },
    };
    const outcome = await rating.runInWorker("readLog", request, {
      ...jobOptions("reading", asking),
      transfer: [bytes],
    });
    return wanted(outcome, asking.signal, ({ log }) => log);
  }
}
