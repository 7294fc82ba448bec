// The battles that a project's goal names, which come with its file.
import type { BattleGoal } from "../../../generated/types.js";
import { Button } from "../../../ui/button.js";
import { sideText } from "../battle/side-text.js";
import { useDuel } from "../model/context.js";
import { editGoal, goalOf } from "../model/edits.js";
import { BattleStandings, standingsIn } from "./battle-standings.js";

export function GoalBattles() {
  const context = useDuel();
  const { model, project, t } = context;
  if (!goalOf(project).battles?.length) return null;
  const judged = model.evaluated && goalOf(model.evaluated.project).battles;
  const nameOf = ({ sides: [first = [], second = []] }: BattleGoal) =>
    t.against(sideText(first, context), sideText(second, context));
  const rows = (model.evaluated ? standingsIn(model.evaluated.evaluation) : []).flatMap(({ level, standing }) => {
    const battle = judged?.[standing.index];
    const when = level === undefined ? "" : `, ${t.atLevel(String(level))}`;
    return battle ? { label: nameOf(battle) + when, standing } : [];
  });
  return (
    <div class={`stack ${model.isStale ? "stale" : ""}`}>
      <BattleStandings rows={rows} />
      <div>
        <Button look="quiet" icon="bin" onClick={() => model.edit(editGoal(project, { battles: undefined }))}>
          {t.battle.dropFromGoal}
        </Button>
      </div>
    </div>
  );
}
