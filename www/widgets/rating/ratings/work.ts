import { type Match, sidesOf } from "../../../engine/played-match.js";
import { rating } from "../../../engine/rating.js";
import { oneOf } from "../../../engine/refusal.js";
import type { Attendance, Class, DateOrder, RateOptions, Rules, TableOptions } from "../../../generated/types.js";
import type { Arrival, Contents } from "../../runtime/contents.js";
import { readRawTabs } from "../../runtime/files.js";
import { madeUpLadder } from "./ladder.js";
import season from "./season.json";

export interface LogFile {
  name: string;
  /** In a file or a link that holds it whole: its bytes, one to a character. A document has them as its attachment. */
  bytes?: string;
  /** In a link that holds only what the screen uses: its matches. */
  matches?: Match[];
}

/** A file, or one sheet of a workbook. */
export interface LogSheet {
  name: string;
  content: Blob;
}

/** A change to one match of the file, which is known by its number. Without a `match`, it is removed. */
export interface Correction {
  number: number;
  match?: Match;
}

export interface Board {
  players: [string, string];
  result?: Match;
}

/** Its pairs stay as they are, whatever the results do to the ratings. */
export interface Round {
  boards: Board[];
  bye?: string;
}

/** What a club keeps from one round to the next. */
export interface Club {
  attendance?: Attendance;
  /** Unless the reader chooses, pools are kept if the log had true ones before the first round. */
  keepsPools?: boolean;
  /** Those who sat out in the rounds that are over. */
  byes?: string[];
  roundsOver?: number;
  round?: Round;
}

/** The classes of the duel lab, whose fights predict those of the log. */
export interface NamedRoster {
  name: string;
  classes: Class[];
  rules?: Rules;
}

/** It is stored, so its shape is a promise. */
export interface Work {
  /** A made-up log, a file, or nothing but what is typed in. */
  source: "example" | "file" | "none";
  /** The made-up log is the club's season, unless it is this one. */
  example?: "ladder";
  file?: LogFile;
  dateOrder?: DateOrder;
  /** Each title of the file, and the one that it stands for. */
  columns?: [title: string, meaning: string][];
  /** The results typed in. The first release kept those of the example beside the reader's own. */
  added: { example?: Match[]; own?: Match[] };
  corrections?: Correction[];
  options: RateOptions;
  table?: TableOptions;
  club?: Club;
  /** One that the reader has opened from a file. */
  roster?: NamedRoster;
}

export const LOG_FILES = ".csv,.tsv,.txt,.md,.pgn,.xlsx,.json,.jsonl,.ndjson";

const SEASON_LOG = new Blob([season.join("\n")]);
let ladderLog: Blob | undefined;

export function exampleLog({ example }: Work): Blob {
  if (example !== "ladder") return SEASON_LOG;
  ladderLog ??= new Blob([madeUpLadder()]);
  return ladderLog;
}

export async function sheetsIn(file: Blob, name: string): Promise<LogSheet[]> {
  const tabs = await readRawTabs(rating, file);
  return tabs.map((tab) => ({ name: tabs.length > 1 ? `${name} · ${tab.name}` : name, content: tab.content }));
}

export const addedKey = ({ source }: Work): keyof Work["added"] => (source === "example" ? "example" : "own");

export const addedTo = (work: Work): Match[] => work.added[addedKey(work)] ?? [];

/** The first release named the columns of a side otherwise. */
const EARLIER_MEANINGS = new Map([
  ["Home", "Player 1"],
  ["Away", "Player 2"],
  ["Home score", "Points 1"],
  ["Away score", "Points 2"],
]);

function checkMatch(match: Match): Match {
  const hasNames = sidesOf(match)
    .flat()
    .every((name) => typeof name === "string");
  if (!hasNames || !(match.ranks ?? [match.score]).every(Number.isFinite)) throw new TypeError("not a match");
  return match;
}

const texts = (list: string[]) => list.map((text) => text.toString());

function checkClub({ attendance, keepsPools, byes, roundsOver, round }: Club): Club {
  const checkBoard = ({ players: [a, b], result }: Board): Board => ({
    players: [a.toString(), b.toString()],
    result: result && checkMatch(result),
  });
  return {
    attendance: attendance && {
      isEveryone: Boolean(attendance.isEveryone),
      exceptions: texts(attendance.exceptions),
      newcomers: texts(attendance.newcomers),
    },
    keepsPools: keepsPools === undefined ? undefined : Boolean(keepsPools),
    byes: byes && texts(byes),
    roundsOver: Number(roundsOver) || undefined,
    round: round && { boards: round.boards.map(checkBoard), bye: round.bye?.toString() },
  };
}

export function check(work: Work): Work {
  const { source, example, file, dateOrder, columns, added, corrections, options, table, club, roster } = work;
  if (file && (typeof file.name !== "string" || typeof (file.bytes ?? "") !== "string"))
    throw new TypeError("not a log");
  for (const matches of [file?.matches, ...Object.values(added)]) matches?.forEach(checkMatch);
  oneOf(rating.call("systems", null), options.system === undefined ? "elo" : options.system, "system");
  const finite = (value?: number) => (Number.isFinite(value) ? value : undefined);
  return {
    source: oneOf(["example", "file", "none"], source, "source"),
    example: example && oneOf(["ladder"] as const, example, "example"),
    file,
    dateOrder,
    columns: columns?.map(([title, meaning]) => [
      title.normalize(),
      EARLIER_MEANINGS.get(meaning) ?? meaning.normalize(),
    ]),
    added,
    corrections: corrections?.map(({ number, match }) => ({
      number: Number(number),
      match: match && checkMatch(match),
    })),
    options,
    table: table && { gamesNeeded: finite(table.gamesNeeded), idleDays: finite(table.idleDays) },
    club: club && checkClub(club),
    roster: roster && {
      name: String(roster.name),
      classes: roster.classes.map((unit) => ({ ...unit, name: unit.name.toString() })),
      rules: roster.rules,
    },
  };
}

/** Each log is a document of its own, with its file as an attachment. The first release kept up to three in one. */
export function separate({ source, file, added, options, dateOrder, columns, ...later }: Work): Arrival<Work>[] {
  // What later releases keep is about the log on show.
  const laterOf = (kind: Work["source"]) => (kind === source ? later : {});
  const { corrections, club, roster } = laterOf("example") as Partial<Work>;
  const bytes = file?.bytes === undefined ? undefined : Uint8Array.from(file.bytes, (byte) => byte.charCodeAt(0));
  const own = { own: added.own };
  const arrivals: Record<Work["source"], Arrival<Work>> = {
    example: {
      work: { source: "example", added: { example: added.example }, options, ...laterOf("example") },
      isExample: !(added.example?.length || corrections?.length || club || roster),
    },
    file: {
      work: {
        source: "file",
        file: file && { ...file, bytes: undefined },
        dateOrder,
        columns,
        added: own,
        options,
        ...laterOf("file"),
      },
      attachment: bytes && new Blob([bytes]),
      name: file?.name,
    },
    none: { work: { source: "none", added: own, options, ...laterOf("none") } },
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
