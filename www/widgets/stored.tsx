import type { ComponentChildren } from "preact";
import type { Engine, Glue } from "../api/engine.js";
import { problemsOf } from "../api/problems.js";
import { Failure } from "./failure.js";
import { Locker } from "./locker.js";
import type { Widget } from "./mount.js";
import { unpack, VERSION, workIn } from "./packet.js";
import { INSIDE } from "./registry.js";
import type { Store } from "./store.js";

/** How a kind of widget gets its work. Each step may refuse it. */
export interface Keeper<T> {
  engine: Engine<Glue>;
  /** From the tag's attributes, `src` or child script. */
  read(host: HTMLElement): Promise<T>;
  /** From what was saved or shared. */
  check(saved: T): T;
  /** Once the work is in its store. */
  finish?(work: T): void;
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
  const read = async (isStateWanted: boolean) => {
    const state = isStateWanted && host.getAttribute("state");
    return state ? workIn(await unpack(state), host, keeper.check) : keeper.read(host);
  };
  const start = async (isSavedWanted: boolean, isStateWanted = true) => {
    const turn = ++latest;
    const name = host.getAttribute("persist");
    if (isSavedWanted)
      store.locker = name === null ? undefined : new Locker(`${host.localName.replace("-", ":")}:${name}`, VERSION);
    try {
      await keeper.engine.load();
      const work = (isSavedWanted && store.locker?.read(keeper.check)) || (await read(isStateWanted));
      if (turn !== latest) return;
      store.start(work);
      keeper.finish?.(work);
    } catch (error) {
      if (turn === latest) store.fail(problemsOf(error));
    }
  };
  // Another tab's changes are taken in, so that neither tab overwrites the other's.
  const onStorage = ({ key }: StorageEvent) => {
    const saved = key === store.locker?.key && store.status === "ready" && store.locker.read(keeper.check);
    if (saved) store.start(saved);
  };
  Object.assign(host, { [INSIDE]: { store, keeper } });
  start(true);
  return {
    attributes: [...attributes, "src", "state", "persist"],
    onAttributes: (changed) =>
      start(changed.includes("persist"), changed.includes("persist") || changed.includes("state")),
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
    view: () =>
      store.status === "error" ? (
        <div class="stack">
          <Failure of={store.failure} />
          <slot />
        </div>
      ) : (
        view()
      ),
  };
}
