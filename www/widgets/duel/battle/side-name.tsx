import { useDuel } from "../model/context.js";
import { colourOfSide, type Side } from "./setup.js";

export function SideName({ side }: { side: Side }) {
  const { t } = useDuel();
  return (
    <span class="side-name" style={{ "--side": colourOfSide(side) }}>
      {t.battle.sideNames[side]}
    </span>
  );
}
