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

const startWriting = (database: IDBPDatabase<Schema>) => database.transaction(STORES, "readwrite");

/** All of `write` is stored, or none of it. */
async function transact<T>(write: (transaction: Transaction) => Promise<T>): Promise<T> {
  const transaction = startWriting(await connect());
  const abort = (error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  };
  const [result] = await Promise.all([write(transaction).catch(abort), transaction.done]);
  return result;
}

async function put(transaction: Transaction, { info, contents }: Document, withAttachment: boolean): Promise<void> {
  const { history, view, attachment } = contents;
  const requests = [
    () => transaction.objectStore("documents").put(info),
    () => transaction.objectStore("histories").put(history, info.id),
    () => transaction.objectStore("views").put(view, info.id),
    () => withAttachment && attachment && transaction.objectStore("attachments").put(attachment, info.id),
  ];
  await Promise.all(requests.map(async (request) => request()));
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
  write(document: Document, replaces: string | undefined): Promise<{ hadConflict: boolean }> {
    const { id } = document.info;
    return transact(async (transaction) => {
      // The write is queued at once, since a page that is closing would not get to a later step.
      const [info, history] = await Promise.all([
        transaction.objectStore("documents").get(id),
        transaction.objectStore("histories").get(id),
        put(transaction, document, replaces === undefined),
      ]);
      if (!info) await put(transaction, document, replaces !== undefined);
      if (!info || !history || info.revision === replaces) return { hadConflict: false };
      await put(transaction, { info: { ...info, id: newId() }, contents: { ...document.contents, history } }, true);
      return { hadConflict: true };
    });
  }

  async writeView(id: string, view: View): Promise<void> {
    await (await connect()).put("views", view, id);
  }

  async writeBookmark(bookmark: Bookmark): Promise<void> {
    await (await connect()).put("bookmarks", bookmark, this.slot);
  }

  remove(id: string): Promise<unknown> {
    return transact((transaction) => Promise.all(PARTS.map((part) => transaction.objectStore(part).delete(id))));
  }

  async isMigrated(text: string): Promise<boolean> {
    return (await (await connect()).get("migrated", this.slot)) === text;
  }

  /** Stores what `text` held, unless another tag has done so meanwhile. */
  migrate(text: string, documents: Document[], bookmark: Bookmark): Promise<void> {
    return transact(async (transaction) => {
      if ((await transaction.objectStore("migrated").get(this.slot)) === text) return;
      await Promise.all([
        ...documents.map((document) => put(transaction, document, true)),
        transaction.objectStore("bookmarks").put(bookmark, this.slot),
        transaction.objectStore("migrated").put(text, this.slot),
      ]);
    });
  }
}
