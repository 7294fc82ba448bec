import { signal } from "@preact/signals";
import { VERSION } from "./packet.js";

/** Why saved work is not in use, or new work is not being saved. */
export type Trouble = "newer" | "damaged" | "blocked";

/** One piece of work in the browser's storage. It never destroys what it can't read. */
export class SavedWork<Work extends object> {
  readonly #trouble = signal<Trouble | undefined>(undefined);

  constructor(readonly key: string) {}

  get trouble(): Trouble | undefined {
    return this.#trouble.value;
  }

  /** `check` gives the work, or throws if it is damaged. */
  read(check: (saved: Work) => Work): Work | undefined {
    const text = this.#use((storage) => storage.getItem(this.key));
    if (text === null || text === undefined) return undefined;
    try {
      const saved = JSON.parse(text);
      if (!(saved.version > VERSION)) return check(saved);
      this.#trouble.value = "newer";
    } catch {
      this.#trouble.value = "damaged";
      this.#use((storage) => storage.setItem(`${this.key}:damaged`, text));
    }
    return undefined;
  }

  write(work: Work): void {
    if (this.#trouble.peek() === "newer") return;
    this.#trouble.value = undefined;
    this.#use((storage) => storage.setItem(this.key, JSON.stringify({ version: VERSION, ...work })));
  }

  remove(): void {
    this.#use((storage) => storage.removeItem(this.key));
  }

  #use<T>(act: (storage: Storage) => T): T | undefined {
    try {
      return act(localStorage);
    } catch {
      this.#trouble.value = "blocked";
      return undefined;
    }
  }
}
