import { resultOf } from "../../../engine/job.js";
import { rating } from "../../../engine/rating.js";
import type {
  Handle,
  Page,
  RateOptions,
  RatingModule,
  RatingSummary,
  RawProblem,
  Summary,
} from "../../../generated/types.js";
import type { Work } from "./work.js";

type Calls = RatingModule["calls"];

/** The questions that a log or its standings answer. */
type Question = "page" | "player" | "duel" | "nextRound" | "leaderboardCsv" | "matchPage" | "matchesCsv";

/** The rows of the leaderboard that are drawn at a time. */
export const PAGE_SIZE = 24;

export interface Facts {
  work: Work;
  /** Those of the work that apply to this log. */
  options: RateOptions;
  /** Why some of the work's options give way to their defaults. */
  refusedOptions: RawProblem[];
  summary: Summary;
  rating: RatingSummary;
  /** The top of the leaderboard, which is then drawn with the rest of the results. */
  firstPage: Page;
}

/** What is known of a log. The log and its standings stay in a worker, and a view asks for what it shows. */
export interface Results extends Facts {
  /** These give nothing once other results have taken the place of these. */
  ask<Q extends Question>(
    question: Q,
    request: Omit<Calls[Q]["request"], "standings" | "log">,
  ): Promise<Calls[Q]["response"] | undefined>;
  run<J extends "compare" | "bestK" | "rateClasses">(
    job: J,
    signal: AbortSignal,
  ): Promise<RatingModule["jobs"][J]["result"] | undefined>;
  close(): void;
}

export const close = (handle: Handle): void => void rating.callInWorker("close", handle).catch(() => {});

export function resultsOf(facts: Facts, log: Handle, standings: Handle): Results {
  let isOpen = true;
  return {
    ...facts,
    async ask(question, request) {
      return isOpen
        ? rating.callInWorker(question, { ...request, standings, log } as unknown as Calls[typeof question]["request"])
        : undefined;
    },
    async run(job, signal) {
      return isOpen ? resultOf(await rating.runInWorker(job, { log, options: facts.options }, { signal })) : undefined;
    },
    close() {
      isOpen = false;
      close(log);
      close(standings);
    },
  };
}

/** TrueSkill's and Weng-Lin's scale needs decimals. */
export const digitsOf = ({ options }: Results): number =>
  ["trueskill", "weng-lin"].includes(options.system ?? "") ? 2 : 0;
