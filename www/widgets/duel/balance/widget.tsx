import type { Widget } from "../../mount.js";
import { announce, storedWidget } from "../../stored.js";
import { AtDesk } from "../desk/context.js";
import { Desk } from "../desk/desk.js";
import { keeper } from "../desk/load.js";
import { BalanceView } from "./view.js";

/** `<duelab-balance>` */
export function balanceWidget(host: HTMLElement): Widget {
  const desk: Desk = new Desk(() => announce(host, { project: desk.project }));
  return storedWidget(host, desk, { ...keeper, finish: (saved) => desk.resume(saved) }, ["example"], () => (
    <AtDesk desk={desk}>
      <BalanceView />
    </AtDesk>
  ));
}
