import { toJson } from "../../../api/engine.js";
import { bytesOf } from "../../../api/file.js";
import type { PlayedMatch } from "../../../api/played-match.js";
import { problem, problemsOf, refusal } from "../../../api/problems.js";
import { addMatches, engine, jobs, type Ladder, type LadderOrder, type Rating } from "../../../api/rating-engine.js";
import type { DateOrder, RateOptions, RawProblem, Summary } from "../../../generated/types.js";
import { Store } from "../../store.js";
import season from "./season.json";

/** A longer file would not fit in the browser's storage. */
const LARGEST_KEPT = 1_500_000;

/** It is stored, so its shape is a promise. */
export interface Work {
  /** The made-up season, a file, or nothing but what is typed in. */
  source: "example" | "file" | "none";
  /** Its bytes, one to a character. They are left out of what is stored if there are too many. */
  file?: { name: string; bytes?: string };
  dateOrder?: DateOrder;
  /** Each title of the file, and the one that it stands for. */
  columns?: [title: string, meaning: string][];
  /** The results typed in, for each source. */
  added: { example?: PlayedMatch[]; own?: PlayedMatch[] };
  options: RateOptions;
}

const large = new WeakMap<object, Uint8Array>();

export function fileOf(name: string, content: string | Uint8Array): NonNullable<Work["file"]> {
  const bytes = bytesOf(content);
  const file = {
    name,
    bytes: bytes.length > LARGEST_KEPT ? undefined : Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""),
  };
  large.set(file, bytes);
  return file;
}

export const addedTo = ({ source, added }: Work): PlayedMatch[] =>
  added[source === "example" ? "example" : "own"] ?? [];

function logOf({ source, file }: Work): Uint8Array | undefined {
  if (source === "example") return bytesOf(season.join("\n"));
  return source === "file" && file
    ? (large.get(file) ??
        (file.bytes === undefined ? undefined : Uint8Array.from(file.bytes, (letter) => letter.charCodeAt(0))))
    : undefined;
}

/** What is known of a log. The log itself stays in wasm. */
export interface Results {
  work: Work;
  ladder: Ladder;
  summary: Summary;
  rating: Rating;
}

/** The state of `<duelab-ratings>`. */
export class Club extends Store<Work> {
  results?: Results;
  problems: RawProblem[] = [];
  stage?: { name: "reading" | "rating"; share: number };
  /** The file was too large to keep, and the page has been loaded again since. */
  isFileLost = false;
  wasStopped = false;
  private rated?: Work;
  private running?: AbortController;
  private loaded?: { key: unknown[]; ladder: Ladder };

  override interrupt(): void {
    this.wasStopped = this.stage !== undefined;
    this.running?.abort();
    this.stage = undefined;
    this.notify();
  }

  override async refresh(): Promise<void> {
    this.interrupt();
    this.wasStopped = false;
    this.running = new AbortController();
    const { signal } = this.running;
    const work = this.history.present;
    const run = async <T>(name: "reading" | "rating", order: LadderOrder) => {
      const onReport = (share: unknown) => {
        if (!signal.aborted) this.stage = { name, share: Number(share) };
        this.notify();
      };
      const answer = await jobs.inPlace<T>(order, { signal, onReport, sliceMs: 16 });
      signal.throwIfAborted();
      return answer;
    };
    try {
      const key = [work.source, work.file, work.dateOrder, work.columns];
      if (!this.loaded?.key.every((part, index) => part === key[index])) {
        const ladder = engine.run((glue) => new glue.Ladder());
        const bytes = logOf(work);
        const meanings = toJson((work.source === "file" && work.columns?.map(([, meaning]) => meaning)) || []);
        this.isFileLost = work.source === "file" && !bytes;
        try {
          if (bytes) await run("reading", ["read", ladder, bytes, toJson(work.dateOrder), meanings]);
        } catch (error) {
          ladder.free();
          throw error;
        }
        this.results = undefined;
        this.loaded?.ladder.free();
        this.loaded = { key, ladder };
      }
      const { ladder } = this.loaded;
      const summary = addMatches(ladder, addedTo(work));
      const { skill, period } = work.options;
      const options = {
        ...work.options,
        skill: summary.skills.includes(skill ?? "") ? skill : undefined,
        period: summary.hasDates ? period : undefined,
      };
      this.results = {
        work: { ...work, options },
        ladder,
        summary,
        rating: await run<Rating>("rating", ["rate", ladder, toJson(options)]),
      };
      this.rated = work;
      this.problems = [];
    } catch (error) {
      if (signal.aborted) return;
      this.problems = problemsOf(error);
    }
    this.stage = undefined;
    this.notify();
  }

  override shared(): Work {
    const work = this.history.present;
    if (work.source === "file" && work.file?.bytes === undefined) throw refusal([problem("log-not-kept")]);
    // What is not on show stays with the reader.
    const added = { [work.source === "example" ? "example" : "own"]: addedTo(work) };
    return { ...work, added, file: work.source === "file" ? work.file : undefined };
  }

  get isStale(): boolean {
    return this.rated !== this.history.present || this.doubts > 0;
  }
}
