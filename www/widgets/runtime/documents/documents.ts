import { batch, signal } from "@preact/signals";
import { type Arrival, type Contents, contentsOf } from "../contents.js";
import type { Change, Keeper, Model } from "../model.js";
import { VERSION } from "../packet.js";
import type { Bookmark, Document, DocumentInfo } from "./database.js";
import { Library, type News, type Trouble } from "./library.js";
import { migrate, type WorkKind } from "./migration.js";

/** Something that has been open: a document by its id, or an example as it was left. */
type Place<Work> = { id: string } | { example: Contents<Work> };

interface Trail<Work> {
  back: Place<Work>[];
  forward: Place<Work>[];
}

/**
 * Which document a widget works on. An example is no document: its first edit starts one. Whatever else arrives starts
 * one too, so that nothing takes the place of the reader's work.
 */
export class Documents<Work extends object, M extends Model<Work> = Model<Work>> implements Keeper<Work> {
  readonly model: M;
  readonly #kind: WorkKind<Work>;
  readonly #onChange: () => void;
  readonly #library = signal(new Library<Work>(undefined, () => {}));
  /** There is none while an example is on show. */
  readonly #open = signal<DocumentInfo | undefined>(undefined);
  readonly #trail = signal<Trail<Work>>({ back: [], forward: [] });
  /** The tag's own work, once it has been read. */
  #tagWork?: Work;

  /** `onChange` is told of what the reader does to the work. */
  constructor(kind: WorkKind<Work>, createModel: (keeper: Keeper<Work>) => M, onChange: () => void) {
    this.#kind = kind;
    this.#onChange = onChange;
    this.model = createModel(this);
  }

  get list(): DocumentInfo[] {
    return this.#library.value.list;
  }

  get openId(): string | undefined {
    return this.#open.value?.id;
  }

  get slot(): string | undefined {
    return this.#library.value.slot;
  }

  get trouble(): Trouble | undefined {
    return this.#library.value.trouble;
  }

  get canGoBack(): boolean {
    return this.#trail.value.back.length > 0;
  }

  get canGoForward(): boolean {
    return this.#trail.value.forward.length > 0;
  }

  /** Opens a slot as the reader left it, or else on the tag's own work. It does nothing more once `signal` aborts. */
  async attach(slot: string | undefined, readTag: () => Promise<Arrival<Work>>, signal: AbortSignal): Promise<void> {
    const library = new Library<Work>(slot, (news) => this.#follow(news));
    this.#library.value.close();
    this.#library.value = library;
    await library.refresh();
    const bookmark = (await migrate(library, this.#kind)) ?? (await library.bookmark());
    const document = bookmark?.id === undefined ? undefined : await this.#readSound(bookmark.id);
    const arrival = document ? undefined : await this.#exampleOf(bookmark, readTag);
    if (signal.aborted) return;
    this.#trail.value = { back: [], forward: [] };
    if (document) this.#showDocument(document);
    if (arrival) this.#show(undefined, contentsOf(arrival));
  }

  /** Shows the tag's own work, which a later visit then reads from the tag again. */
  showTagWork(arrival: Arrival<Work>): void {
    this.#tagWork = arrival.work;
    if (this.model.hasWork) this.#leave();
    this.#show(undefined, contentsOf(arrival));
    this.#saveBookmark();
  }

  showExample(arrival: Arrival<Work>): void {
    this.#leave();
    this.#show(undefined, contentsOf(arrival));
    this.#settle();
  }

  startDocument(arrival: Arrival<Work>): void {
    const isFromExample = this.openId === undefined;
    const document = this.#library.value.create(arrival.name || this.#kind.nameOf(arrival.work), contentsOf(arrival));
    this.#leave();
    this.#show(document.info, document.contents);
    this.#library.value.save(document, { isFromExample });
    this.#settle();
  }

  noteChange(change: Change): void {
    const library = this.#library.value;
    const open = this.#open.value;
    const { contents } = this.model;
    if (change === "edit") this.#trail.value = { ...this.#trail.value, forward: [] };
    if (open && change === "view") library.saveView(open.id, contents.view);
    else if (open) library.save({ info: { ...open, modified: Date.now() }, contents });
    else if (change === "edit") this.#keepExample(contents);
    if (!open) this.#saveBookmark();
    if (change !== "view") this.#onChange();
  }

  async open(id: string): Promise<void> {
    const document = await this.#readSound(id);
    if (!document || id === this.openId) return;
    this.#leave();
    this.#showDocument(document);
    this.#settle();
  }

  goBack(): void {
    this.#retrace("back", "forward");
  }

  goForward(): void {
    this.#retrace("forward", "back");
  }

  /** A document as it is stored, sound or not. */
  read(id: string): Promise<Document<Work> | undefined> {
    return this.#library.value.read(id);
  }

  async rename(id: string, name: string): Promise<void> {
    const library = this.#library.value;
    const open = this.#open.value;
    const document = open?.id === id ? { info: open, contents: this.model.contents } : await library.read(id);
    if (!document) return;
    const info = { ...document.info, name };
    if (open?.id === id) this.#open.value = info;
    else library.startFrom(document);
    await library.save({ ...document, info });
  }

  async duplicate(id: string): Promise<void> {
    const library = this.#library.value;
    const document = await this.#readSound(id);
    if (document) await library.save(library.create(document.info.name, document.contents));
  }

  /** The open document must be left first. */
  remove(id: string): Promise<void> {
    const isOther = (place: Place<Work>) => !("id" in place) || place.id !== id;
    const { back, forward } = this.#trail.value;
    this.#trail.value = { back: back.filter(isOther), forward: forward.filter(isOther) };
    return this.#library.value.remove(id);
  }

  /** Stores the present work as a new document of another slot, which then opens on it. Says whether it could. */
  async copyTo(slot: string): Promise<boolean> {
    const library = new Library<Work>(slot, () => {});
    await library.refresh();
    // Earlier work is taken in first, or it would open in place of this.
    await migrate(library, this.#kind);
    const document = library.create(this.#kind.nameOf(this.model.work), this.model.contents);
    const isStored = await library.save(document);
    if (isStored) await library.saveBookmark({ id: document.info.id });
    library.close();
    return isStored;
  }

  async #exampleOf(bookmark: Bookmark | undefined, readTag: () => Promise<Arrival<Work>>): Promise<Arrival<Work>> {
    const example = bookmark?.example as Work | undefined;
    if (example && this.#isSound(example)) return { work: example, view: bookmark?.view };
    const arrival = await readTag();
    this.#tagWork = arrival.work;
    return { ...arrival, view: { ...arrival.view, ...bookmark?.view } };
  }

  #isSound(work: Work): boolean {
    try {
      this.#kind.check(work);
      return true;
    } catch {
      return false;
    }
  }

  /** A document that can't be opened stays as it is, and the reader is told. */
  async #readSound(id: string): Promise<Document<Work> | undefined> {
    const library = this.#library.value;
    const document = await library.read(id);
    if (!document) return undefined;
    const isNewer = document.info.version > VERSION;
    if (!isNewer && this.#isSound(document.contents.history?.present)) return document;
    library.report(isNewer ? "newer" : "damaged");
    return undefined;
  }

  /** The example that was on show has just been edited. */
  #keepExample(contents: Contents<Work>): void {
    const library = this.#library.value;
    const { past, present } = contents.history;
    const document = library.create(this.#kind.nameOf(past[0] ?? present), contents);
    this.#open.value = document.info;
    library.save(document, { isFromExample: true });
  }

  async #follow({ id, isFromExample }: News): Promise<void> {
    const library = this.#library.value;
    const followed = this.openId;
    const isFollowed = followed === undefined ? isFromExample : followed === id && library.isBehind(id);
    if (!isFollowed || !this.model.hasWork) return;
    const { work, view } = this.model;
    const document = await this.#readSound(id);
    // What was deleted elsewhere stays on show, and is stored again if it is edited. So is an edit made meanwhile.
    if (!document || this.model.work !== work || this.openId !== followed) return;
    if (followed === undefined) this.#leave();
    this.#showDocument(followed === undefined ? document : { ...document, contents: { ...document.contents, view } });
  }

  get #place(): Place<Work> {
    return this.openId === undefined ? { example: this.model.contents } : { id: this.openId };
  }

  #leave(): void {
    this.#trail.value = { back: [...this.#trail.value.back, this.#place], forward: [] };
  }

  async #retrace(from: keyof Trail<Work>, to: keyof Trail<Work>): Promise<void> {
    const trail = this.#trail.value;
    const place = trail[from].at(-1);
    const document = place && "id" in place ? await this.#readSound(place.id) : undefined;
    if (!place || trail !== this.#trail.value) return;
    const isFound = document !== undefined || "example" in place;
    this.#trail.value = {
      ...trail,
      [from]: trail[from].slice(0, -1),
      [to]: isFound ? [...trail[to], this.#place] : trail[to],
    };
    if (document) this.#showDocument(document);
    if ("example" in place) this.#show(undefined, place.example);
    this.#settle();
  }

  #showDocument(document: Document<Work>): void {
    this.#library.value.startFrom(document);
    this.#show(document.info, document.contents);
  }

  #show(info: DocumentInfo | undefined, contents: Contents<Work>): void {
    batch(() => {
      this.#open.value = info;
      this.model.load(contents);
    });
  }

  /** The reader has opened something else. */
  #settle(): void {
    this.#saveBookmark();
    this.#onChange();
  }

  #saveBookmark(): void {
    const { work, view } = this.model;
    const example = work === this.#tagWork ? undefined : work;
    this.#library.value.saveBookmark(this.openId === undefined ? { example, view } : { id: this.openId });
  }
}
