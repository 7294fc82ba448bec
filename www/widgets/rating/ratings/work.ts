import type { PlayedMatch } from "../../../engine/played-match.js";
import { rating } from "../../../engine/rating.js";
import { oneOf } from "../../../engine/refusal.js";
import type { DateOrder, RateOptions } from "../../../generated/types.js";
import type { Arrival, Contents } from "../../runtime/contents.js";
import { readRawTabs } from "../../runtime/files.js";
import season from "./season.json";

export interface LogFile {
  name: string;
  /** In a file or a link that holds it whole: its bytes, one to a character. A document has them as its attachment. */
  bytes?: string;
  /** In a link that holds only what the screen uses: its matches. */
  matches?: PlayedMatch[];
}

/** A file, or one sheet of a workbook. */
export interface LogSheet {
  name: string;
  content: Blob;
}

/** It is stored, so its shape is a promise. */
export interface Work {
  /** The made-up season, a file, or nothing but what is typed in. */
  source: "example" | "file" | "none";
  file?: LogFile;
  dateOrder?: DateOrder;
  /** Each title of the file, and the one that it stands for. */
  columns?: [title: string, meaning: string][];
  /** The results typed in. The first release kept those of the example beside the reader's own. */
  added: { example?: PlayedMatch[]; own?: PlayedMatch[] };
  options: RateOptions;
}

export const EXAMPLE_LOG = new Blob([season.join("\n")]);

export async function sheetsIn(file: Blob, name: string): Promise<LogSheet[]> {
  const tabs = await readRawTabs(rating, file);
  return tabs.map((tab) => ({ name: tabs.length > 1 ? `${name} · ${tab.name}` : name, content: tab.content }));
}

export const addedKey = ({ source }: Work): keyof Work["added"] => (source === "example" ? "example" : "own");

export const addedTo = (work: Work): PlayedMatch[] => work.added[addedKey(work)] ?? [];

export function check({ source, file, dateOrder, columns, added, options }: Work): Work {
  const isMatch = ({ a, b, score }: PlayedMatch) =>
    [a, b].flat().every((name) => typeof name === "string") && Number.isFinite(score);
  const isFile =
    file === undefined ||
    (typeof file.name === "string" &&
      (file.bytes === undefined || typeof file.bytes === "string") &&
      (file.matches ?? []).every(isMatch));
  if (!isFile || !Object.values(added).every((matches = []) => matches.every(isMatch)))
    throw new TypeError("not a log");
  oneOf(rating.call("systems", null), options.system === undefined ? "elo" : options.system, "system");
  return {
    source: oneOf(["example", "file", "none"], source, "source"),
    file,
    dateOrder,
    columns: columns?.map(([title, meaning]) => [title.normalize(), meaning.normalize()]),
    added,
    options,
  };
}

/** Each log is a document of its own, with its file as an attachment. The first release kept up to three in one. */
export function separate({ source, file, added, options, ...reading }: Work): Arrival<Work>[] {
  const bytes = file?.bytes === undefined ? undefined : Uint8Array.from(file.bytes, (byte) => byte.charCodeAt(0));
  const own = { own: added.own };
  const arrivals: Record<Work["source"], Arrival<Work>> = {
    example: {
      work: { source: "example", added: { example: added.example }, options },
      isExample: !added.example?.length,
    },
    file: {
      work: { source: "file", file: file && { ...file, bytes: undefined }, ...reading, added: own, options },
      attachment: bytes && new Blob([bytes]),
      name: file?.name,
    },
    none: { work: { source: "none", added: own, options } },
  };
  const isUsed = {
    example: !arrivals.example.isExample,
    file: file !== undefined,
    none: !file && Boolean(added.own?.length),
  };
  const others = (["example", "file", "none"] as const).filter((other) => other !== source && isUsed[other]);
  return [source, ...others].map((kind) => arrivals[kind]);
}

/** A call takes only so many arguments. */
const BYTES_AT_ONCE = 8192;

/** The work with its file inside it. */
export async function exported({ history: { present }, attachment }: Contents<Work>): Promise<Work> {
  if (!attachment || !present.file) return present;
  const bytes = new Uint8Array(await attachment.arrayBuffer());
  let text = "";
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    text += String.fromCharCode(...bytes.subarray(start, start + BYTES_AT_ONCE));
  }
  return { ...present, file: { ...present.file, bytes: text } };
}
