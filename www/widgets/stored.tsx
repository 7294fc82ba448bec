import type { ComponentChildren } from "preact";
import { problemsOf } from "../api/problems.js";
import { Failure } from "./editing.js";
import { Locker } from "./locker.js";
import type { Widget } from "./mount.js";
import type { Store } from "./store.js";

/** The format of all saved work. */
const VERSION = 1;

/** How a kind of widget gets its work. Each step may refuse it. */
export interface Keeper<T> {
  /** Loads the engine. */
  prepare(): Promise<void>;
  /** From the tag's attributes, `src` or child script. */
  read(host: HTMLElement): Promise<T>;
  /** From what was saved. */
  check(saved: T): T;
  /** Once the work is in its store. */
  finish?(): void;
}

export function announce(host: HTMLElement, detail: object): void {
  host.dispatchEvent(new CustomEvent("change", { bubbles: true, detail: structuredClone(detail) }));
}

/** A widget whose work comes from its tag or, with `persist`, from what the reader left in this browser. */
export function storedWidget<T extends object>(
  host: HTMLElement,
  store: Store<T>,
  keeper: Keeper<T>,
  attributes: string[],
  view: () => ComponentChildren,
): Widget {
  let latest = 0;
  const start = async (isSavedWanted: boolean) => {
    const [turn, name] = [++latest, host.getAttribute("persist")];
    if (isSavedWanted)
      store.locker = name === null ? undefined : new Locker(`${host.localName.replace("-", ":")}:${name}`, VERSION);
    try {
      await keeper.prepare();
      const work = (isSavedWanted && store.locker?.read(keeper.check)) || (await keeper.read(host));
      if (turn !== latest) return;
      store.start(work);
      keeper.finish?.();
    } catch (error) {
      if (turn === latest) store.fail(problemsOf(error));
    }
  };
  // Another tab's changes are taken in, so that neither tab overwrites the other's.
  const onStorage = ({ key }: StorageEvent) => {
    const saved = key === store.locker?.key && store.status === "ready" && store.locker.read(keeper.check);
    if (saved) store.start(saved);
  };
  start(true);
  return {
    attributes: [...attributes, "src", "persist"],
    onAttributes: (changed) => start(changed.includes("persist")),
    watch(redraw) {
      const unwatch = store.watch(redraw);
      addEventListener("storage", onStorage);
      return () => {
        unwatch();
        removeEventListener("storage", onStorage);
        store.interrupt();
      };
    },
    state: () => store.status,
    view: () => (store.status === "error" ? <Failure of={store.failure} /> : view()),
  };
}
