// Documents in IndexedDB. Each write is one transaction, so a write that fails leaves what was there.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { View } from "../../../ui/view-state.js";
import type { Contents } from "../contents.js";
import type { History } from "../history.js";

/** What the menu shows of a document. */
export interface DocumentInfo {
  id: string;
  /** The widget and its `persist`, such as `balance:playground`. */
  slot: string;
  name: string;
  /** In milliseconds since 1970. */
  modified: number;
  /** Drawn anew whenever the history is written, so that a tab can tell that another has written since it last looked. */
  revision: string;
  version: number;
}

export interface Document<Work = unknown> {
  info: DocumentInfo;
  contents: Contents<Work>;
}

/** What a slot opens on: a document, or else an example. Without `example`, that is the tag's own work. */
export interface Bookmark<Work = unknown> {
  id?: string;
  example?: Work;
  view?: View;
}

interface Schema extends DBSchema {
  documents: { key: string; value: DocumentInfo; indexes: { slot: string } };
  histories: { key: string; value: History<unknown> };
  views: { key: string; value: View };
  attachments: { key: string; value: Blob };
  bookmarks: { key: string; value: Bookmark };
  /** For each slot, the text in `localStorage` that has been turned into documents. */
  migrated: { key: string; value: string };
}

const PARTS = ["documents", "histories", "views", "attachments"] as const;
const STORES = [...PARTS, "bookmarks", "migrated"] as const;

/** `crypto.randomUUID` is missing from pages over plain HTTP. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function connect(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    connection = undefined;
  };
  connection ??= openDB<Schema>("duelab", 1, {
    upgrade(database) {
      database.createObjectStore("documents", { keyPath: "id" }).createIndex("slot", "slot");
      for (const name of STORES.slice(1)) database.createObjectStore(name);
    },
    // A later release, in another tab, may need to change the stores.
    blocking: () => connection?.then((database) => database.close()).then(forget),
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

type Transaction = ReturnType<typeof startWriting>;

const startWriting = (database: IDBPDatabase<Schema>) =>
  database.transaction(STORES, "readwrite", { durability: "relaxed" });

/**
 * Queues requests, and commits them all or none. It commits without waiting for their answers, since a page that is closing
 * would never hear them, and the browser would then drop the transaction.
 */
async function writeAtOnce(queue: (transaction: Transaction) => Promise<unknown>[]): Promise<unknown[]> {
  const transaction = startWriting(await connect());
  try {
    const requests = queue(transaction);
    transaction.commit();
    const [answers] = await Promise.all([Promise.all(requests), transaction.done]);
    return answers;
  } catch (error) {
    throw await abort(transaction, error);
  }
}

/** Gives the reason for which a transaction failed. */
async function abort(transaction: Transaction, error: unknown): Promise<unknown> {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
  await transaction.done.catch(() => {});
  return transaction.error ?? error;
}

function puts(transaction: Transaction, { info, contents }: Document, withAttachment: boolean): Promise<unknown>[] {
  const { history, view, attachment } = contents;
  const requests: Promise<unknown>[] = [];
  // A request that is refused on the spot aborts those before it, which must not then go unheard.
  const add = (request: Promise<unknown>) => {
    request.catch(() => {});
    requests.push(request);
  };
  add(transaction.objectStore("documents").put(info));
  add(transaction.objectStore("histories").put(history, info.id));
  add(transaction.objectStore("views").put(view, info.id));
  if (withAttachment && attachment) add(transaction.objectStore("attachments").put(attachment, info.id));
  return requests;
}

/** The documents of one slot. */
export class Database {
  constructor(readonly slot: string) {}

  async list(): Promise<DocumentInfo[]> {
    return (await connect()).getAllFromIndex("documents", "slot", this.slot);
  }

  async bookmark(): Promise<Bookmark | undefined> {
    return (await connect()).get("bookmarks", this.slot);
  }

  async read(id: string): Promise<Document | undefined> {
    const transaction = (await connect()).transaction(PARTS);
    const [info, history, view = {}, attachment] = await Promise.all([
      transaction.objectStore("documents").get(id),
      transaction.objectStore("histories").get(id),
      transaction.objectStore("views").get(id),
      transaction.objectStore("attachments").get(id),
    ]);
    return info && history && { info, contents: { history, view, attachment } };
  }

  /**
   * `replaces` is the revision that the writer last knew of, if it has been stored. If another tab has written since, that
   * tab's work becomes a document of its own, and this says so.
   */
  async write(document: Document, replaces: string | undefined): Promise<{ hadConflict: boolean }> {
    const { id } = document.info;
    let before: Promise<[DocumentInfo | undefined, History<unknown> | undefined]> | undefined;
    await writeAtOnce((transaction) => {
      before = Promise.all([
        transaction.objectStore("documents").get(id),
        transaction.objectStore("histories").get(id),
      ]);
      before.catch(() => {});
      return puts(transaction, document, replaces === undefined);
    });
    const [info, history] = (await before) ?? [];
    // Another tab has deleted it, and its attachment with it.
    if (!info && replaces !== undefined) await writeAtOnce((transaction) => puts(transaction, document, true));
    if (!info || !history || info.revision === replaces) return { hadConflict: false };
    const theirs = {
      info: { ...info, id: newId(), name: `${info.name} *` },
      contents: { ...document.contents, history },
    };
    await writeAtOnce((transaction) => puts(transaction, theirs, true));
    return { hadConflict: true };
  }

  writeView(id: string, view: View): Promise<unknown> {
    return writeAtOnce((transaction) => [transaction.objectStore("views").put(view, id)]);
  }

  writeBookmark(bookmark: Bookmark): Promise<unknown> {
    return writeAtOnce((transaction) => [transaction.objectStore("bookmarks").put(bookmark, this.slot)]);
  }

  remove(id: string): Promise<unknown> {
    return writeAtOnce((transaction) => PARTS.map((part) => transaction.objectStore(part).delete(id)));
  }

  async isMigrated(text: string): Promise<boolean> {
    return (await (await connect()).get("migrated", this.slot)) === text;
  }

  /** Stores what `text` held, unless another tag has done so meanwhile. */
  async migrate(text: string, documents: Document[], bookmark: Bookmark): Promise<void> {
    const transaction = startWriting(await connect());
    try {
      if ((await transaction.objectStore("migrated").get(this.slot)) === text) return;
      await Promise.all([
        ...documents.flatMap((document) => puts(transaction, document, true)),
        transaction.objectStore("bookmarks").put(bookmark, this.slot),
        transaction.objectStore("migrated").put(text, this.slot),
        transaction.done,
      ]);
    } catch (error) {
      throw await abort(transaction, error);
    }
  }
}
