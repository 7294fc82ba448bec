/** Why saved work is not in use, or new work is not being saved. */
export type Trouble = "newer" | "damaged" | "blocked";

/** One piece of work in the browser's storage. It never destroys what it can't read. */
export class Locker<T extends object> {
  trouble?: Trouble;

  constructor(
    readonly key: string,
    private readonly version: number,
  ) {}

  /** `check` gives the work, or throws if it is damaged. */
  read(check: (saved: T) => T): T | undefined {
    let text: string | null;
    try {
      text = localStorage.getItem(this.key);
    } catch {
      this.trouble = "blocked";
      return undefined;
    }
    if (text === null) return undefined;
    try {
      const saved = JSON.parse(text);
      if (!(saved.version > this.version)) return check(saved);
      this.trouble = "newer";
    } catch {
      this.trouble = "damaged";
      this.put(`${this.key}:damaged`, text);
    }
    return undefined;
  }

  write(work: T): void {
    if (this.trouble === "newer") return;
    this.trouble = undefined;
    this.put(this.key, JSON.stringify({ version: this.version, ...work }));
  }

  private put(key: string, text: string): void {
    try {
      localStorage.setItem(key, text);
    } catch {
      this.trouble = "blocked";
    }
  }
}
