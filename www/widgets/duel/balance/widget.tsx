import { Locker } from "../../locker.js";
import type { Widget } from "../../mount.js";
import { AtDesk } from "../desk/context.js";
import { Desk } from "../desk/desk.js";
import { load } from "../desk/load.js";
import { checkSaved, SAVED_VERSION } from "../desk/work.js";
import { BalanceView } from "./view.js";

/** `<duelab-balance>` */
export function balanceWidget(host: HTMLElement): Widget {
  const desk: Desk = new Desk(() =>
    host.dispatchEvent(
      new CustomEvent("change", { bubbles: true, detail: { project: structuredClone(desk.project) } }),
    ),
  );
  const start = (isSavedWanted: boolean) => {
    const name = host.getAttribute("persist");
    desk.locker = name === null ? undefined : new Locker(`duelab:balance:${name}`, SAVED_VERSION);
    load(desk, host, { isSavedWanted });
  };
  // Another tab's changes are taken in, so that neither tab overwrites the other's.
  const onStorage = ({ key }: StorageEvent) => {
    const saved = key === desk.locker?.key && desk.status === "ready" && desk.locker.read(checkSaved);
    if (saved) desk.start(saved);
  };
  start(true);
  return {
    attributes: ["example", "src", "persist"],
    onAttributes: (changed) => start(changed.includes("persist")),
    watch(redraw) {
      const unwatch = desk.watch(redraw);
      addEventListener("storage", onStorage);
      return () => {
        unwatch();
        removeEventListener("storage", onStorage);
        desk.solver.stop();
      };
    },
    state: () => desk.status,
    view: () => (
      <AtDesk desk={desk}>
        <BalanceView />
      </AtDesk>
    ),
  };
}
