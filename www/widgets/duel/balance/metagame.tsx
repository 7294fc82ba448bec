import { Metagame } from "../../metagame/picks.js";
import { useDuel } from "../model/context.js";
import { Inexact } from "../model/inexact.js";
import { figureOf } from "../model/phrases.js";
import { pairAt } from "./matrix.js";

export function MetagameCard() {
  const { model, t, name } = useDuel();
  const { project, evaluation } = model.evaluated ?? {};
  const names = project?.classes.map((unit) => name(unit.name)) ?? [];
  const pairs = evaluation?.pairs ?? [];
  const edge = (row: number, column: number) => {
    const pair = pairAt(pairs, names.length, [row, column]);
    return pair ? figureOf(pair, "winRate", row > column) - 50 : 0;
  };
  const edges = () => names.map((_, row) => names.map((_, column) => edge(row, column)));
  return (
    <div class="card folded metagame">
      <Metagame t={t} names={names} edges={edges} source={evaluation} isStale={model.isStale}>
        <Inexact of={pairs} />
      </Metagame>
    </div>
  );
}
