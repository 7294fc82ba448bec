import type { PlayedMatch } from "../../../engine/played-match.js";
import { rating } from "../../../engine/rating.js";
import { oneOf } from "../../../engine/refusal.js";
import type { DateOrder, RateOptions } from "../../../generated/types.js";
import { readRawTabs } from "../../runtime/files.js";
import season from "./season.json";

/** A longer file would not fit in the browser's storage. */
const LARGEST_KEPT = 1_500_000;

export interface LogFile {
  name: string;
  /** One byte to a character. They are left out of what is stored if there are too many. */
  bytes?: string;
}

/** It is stored, so its shape is a promise. */
export interface Work {
  /** The made-up season, a file, or nothing but what is typed in. */
  source: "example" | "file" | "none";
  file?: LogFile;
  dateOrder?: DateOrder;
  /** Each title of the file, and the one that it stands for. */
  columns?: [title: string, meaning: string][];
  /** The results typed in, for each source. */
  added: { example?: PlayedMatch[]; own?: PlayedMatch[] };
  options: RateOptions;
}

const contents = new WeakMap<LogFile, Uint8Array>();

const encode = (text: string) => new TextEncoder().encode(text);

function fileOf(name: string, bytes: Uint8Array): LogFile {
  const isKept = bytes.length <= LARGEST_KEPT;
  const file = { name, bytes: isKept ? Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") : undefined };
  contents.set(file, bytes);
  return file;
}

/** A file, or each sheet of a workbook. */
export async function filesIn(blob: Blob, name: string): Promise<LogFile[]> {
  const tabs = await readRawTabs(rating, blob);
  return tabs.map(({ name: sheet, content }) =>
    fileOf(tabs.length > 1 ? sheet : name, typeof content === "string" ? encode(content) : content),
  );
}

/** Nothing if there is no file, or if it was too large to keep. */
export function bytesOfLog({ source, file }: Work): Uint8Array | undefined {
  if (source === "example") return encode(season.join("\n"));
  if (source !== "file" || !file) return undefined;
  const stored = () =>
    file.bytes === undefined ? undefined : Uint8Array.from(file.bytes, (byte) => byte.charCodeAt(0));
  return contents.get(file) ?? stored();
}

/** The file was too large to keep, and the page has been loaded again since. */
export const isFileLost = ({ source, file }: Work): boolean =>
  source === "file" && (!file || (file.bytes === undefined && !contents.has(file)));

export const addedKey = ({ source }: Work): keyof Work["added"] => (source === "example" ? "example" : "own");

export const addedTo = (work: Work): PlayedMatch[] => work.added[addedKey(work)] ?? [];

export function check({ source, file, dateOrder, columns, added, options }: Work): Work {
  const isMatch = ({ a, b, score }: PlayedMatch) =>
    [a, b].flat().every((name) => typeof name === "string") && Number.isFinite(score);
  const isFile =
    file === undefined ||
    (typeof file.name === "string" && (file.bytes === undefined || typeof file.bytes === "string"));
  if (!isFile || !Object.values(added).every((matches) => matches.every(isMatch))) throw new TypeError("not a log");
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
