import { signal } from "@preact/signals";
import type { View } from "../../../ui/view-state.js";
import type { Contents } from "../contents.js";
import { VERSION } from "../packet.js";
import { type Bookmark, Database, type Document, type DocumentInfo, newId } from "./database.js";

/** What the reader must know of their saved work. */
export type Trouble = "newer" | "damaged" | "blocked" | "full" | "conflict";

/** What one tag tells the others of its slot, in any tab. */
export interface News {
  id: string;
  /** The document was started from an example, and a tag that shows an example follows it. */
  isFromExample?: boolean;
}

/**
 * The documents of one tag. With a slot they are stored, and shared with the other tags of that slot. Those that are not
 * stored, for want of a slot or because the browser refused, stay in memory.
 */
export class Library<Work> {
  readonly #database?: Database;
  readonly #channel?: BroadcastChannel;
  readonly #unstored = new Map<string, Document<Work>>();
  /** The revision of each document that this tag last read or wrote. */
  readonly #revisions = new Map<string, string>();
  readonly #list = signal<DocumentInfo[]>([]);
  readonly #trouble = signal<Trouble | undefined>(undefined);

  constructor(
    readonly slot: string | undefined,
    onNews: (news: News) => void,
  ) {
    if (slot === undefined) return;
    this.#database = new Database(slot);
    this.#channel = new BroadcastChannel(`duelab:${slot}`);
    this.#channel.onmessage = async ({ data }) => {
      await this.refresh();
      onNews(data);
    };
  }

  /** The latest first. */
  get list(): DocumentInfo[] {
    return this.#list.value;
  }

  get trouble(): Trouble | undefined {
    return this.#trouble.value;
  }

  report(trouble: Trouble | undefined): void {
    this.#trouble.value = trouble;
  }

  close(): void {
    this.#channel?.close();
  }

  async refresh(): Promise<void> {
    const stored = await this.#use((database) => database.list());
    if (stored) this.#show(stored);
  }

  bookmark(): Promise<Bookmark | undefined> {
    return this.#use((database) => database.bookmark());
  }

  /** Whether another tag has written a document since this one last read it, and this one has nothing unsaved of it. */
  isBehind(id: string): boolean {
    const revision = this.list.find((info) => info.id === id)?.revision;
    return !this.#unstored.has(id) && revision !== this.#revisions.get(id);
  }

  /** Its work has yet to be checked. */
  async read(id: string): Promise<Document<Work> | undefined> {
    const unstored = this.#unstored.get(id);
    return unstored ?? ((await this.#use((database) => database.read(id))) as Document<Work> | undefined);
  }

  /** Notes that later writes start from this document, as it was read. */
  startFrom({ info }: Document<Work>): void {
    if (!this.#unstored.has(info.id)) this.#revisions.set(info.id, info.revision);
  }

  /** A document that is not saved yet, under a name that no other has. */
  create(name: string, contents: Contents<Work>, taken = this.list): Document<Work> {
    let unique = name;
    for (let count = 2; taken.some((info) => info.name === unique); count++) unique = `${name} (${count})`;
    const info = {
      id: newId(),
      slot: this.slot ?? "",
      name: unique,
      modified: Date.now(),
      revision: "",
      version: VERSION,
    };
    return { info, contents };
  }

  /** Says whether it was stored. */
  async save({ info, contents }: Document<Work>, news?: Omit<News, "id">): Promise<boolean> {
    const { id } = info;
    const document = { info: { ...info, revision: newId() }, contents };
    const replaces = this.#revisions.get(id);
    this.#unstored.set(id, document);
    this.#revisions.set(id, document.info.revision);
    this.#show(this.list);
    const written = await this.#use((database) => database.write(document, replaces));
    if (!written) {
      if (this.#revisions.get(id) !== document.info.revision) return false;
      if (replaces === undefined) this.#revisions.delete(id);
      else this.#revisions.set(id, replaces);
      return false;
    }
    if (this.#unstored.get(id) === document) this.#unstored.delete(id);
    if (this.#unstored.size === 0 && this.trouble !== "newer") this.report(undefined);
    if (written.hadConflict) await this.refresh().then(() => this.report("conflict"));
    this.#channel?.postMessage({ id, ...news });
    return true;
  }

  saveView(id: string, view: View): void {
    const unstored = this.#unstored.get(id);
    if (unstored) unstored.contents = { ...unstored.contents, view };
    this.#use((database) => database.writeView(id, view));
  }

  saveBookmark(bookmark: Bookmark): Promise<unknown> {
    return this.#use((database) => database.writeBookmark(bookmark));
  }

  async remove(id: string): Promise<void> {
    this.#unstored.delete(id);
    this.#revisions.delete(id);
    this.#show(this.list.filter((info) => info.id !== id));
    await this.#use((database) => database.remove(id));
    this.#channel?.postMessage({ id });
  }

  async isMigrated(text: string): Promise<boolean> {
    return (await this.#use((database) => database.isMigrated(text))) ?? false;
  }

  /** Takes in the documents that an earlier release kept as `text`. Says whether they were stored. */
  async migrate(text: string, documents: Document<Work>[], bookmark: Bookmark): Promise<boolean> {
    const isStored = await this.#use((database) => database.migrate(text, documents, bookmark).then(() => true));
    if (!isStored) for (const document of documents) this.#unstored.set(document.info.id, document);
    this.#show(this.list);
    await this.refresh();
    return isStored ?? false;
  }

  #show(stored: DocumentInfo[]): void {
    const unstored = [...this.#unstored.values()].map(({ info }) => info);
    const all = [...unstored, ...stored.filter(({ id }) => !this.#unstored.has(id))];
    this.#list.value = all.sort((one, other) => other.modified - one.modified);
  }

  /** Gives nothing if there is no database, or if it refuses, which the reader is then told. */
  async #use<T>(act: (database: Database) => Promise<T>): Promise<T | undefined> {
    try {
      return this.#database && (await act(this.#database));
    } catch (error) {
      const troubles: Record<string, Trouble> = { QuotaExceededError: "full", VersionError: "newer" };
      this.report(troubles[Object(error).name] ?? "blocked");
      return undefined;
    }
  }
}
