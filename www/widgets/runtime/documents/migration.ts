// The first release kept one piece of work a slot, in `localStorage`. It becomes documents once, and is left in place.
import { type Arrival, contentsOf } from "../contents.js";
import { VERSION } from "../packet.js";
import type { Bookmark, Document } from "./database.js";
import type { Library } from "./library.js";

/** What documents need to know of a kind of widget. */
export interface WorkKind<Work> {
  /** Throws if the work is damaged. */
  check(saved: Work): Work;
  /** The work that was on show, then any that was set aside inside it. */
  separate(saved: Work): Arrival<Work>[];
  nameOf(work: Work): string;
}

function savedText(slot: string | undefined): string | undefined {
  try {
    return slot === undefined ? undefined : (localStorage.getItem(`duelab:${slot}`) ?? undefined);
  } catch {
    return undefined;
  }
}

function arrivalsIn<Work>(text: string, kind: WorkKind<Work>): Arrival<Work>[] | "newer" | "damaged" {
  try {
    const saved = JSON.parse(text);
    return saved.version > VERSION ? "newer" : kind.separate(kind.check(saved));
  } catch {
    return "damaged";
  }
}

/** Gives what to open on if the database could not take it. */
export async function migrate<Work>(library: Library<Work>, kind: WorkKind<Work>): Promise<Bookmark | undefined> {
  const text = savedText(library.slot);
  if (text === undefined || (await library.isMigrated(text))) return undefined;
  const arrivals = arrivalsIn(text, kind);
  if (typeof arrivals === "string") {
    // A reader who has started again has seen this already.
    if (library.list.length === 0) library.report(arrivals);
    return undefined;
  }
  const documents: Document<Work>[] = [];
  for (const arrival of arrivals.filter(({ isExample }) => !isExample)) {
    const taken = [...library.list, ...documents.map(({ info }) => info)];
    documents.push(library.create(arrival.name ?? kind.nameOf(arrival.work), contentsOf(arrival), taken));
  }
  const [shown] = arrivals;
  const bookmark = shown?.isExample ? { example: shown.work } : { id: documents[0]?.info.id };
  return (await library.migrate(text, documents, bookmark)) ? undefined : bookmark;
}
