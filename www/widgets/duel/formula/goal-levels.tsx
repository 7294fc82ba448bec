// The levels at which a goal is to hold.
import { useId } from "preact/hooks";
import { Button } from "../../../ui/button.js";
import { useDraft } from "../../../ui/hooks.js";
import { useDuel } from "../model/context.js";
import { editGoal, goalOf, variableOf } from "../model/edits.js";
import { numericStats, split } from "../model/stats.js";
import { hasLevels, proposals } from "../model/work.js";

function levelsIn(text: string): number[] | undefined {
  const parts = text.split(/[\s,;]+/).filter(Boolean);
  return parts.every((part) => /^\d{1,5}$/.test(part)) ? parts.map(Number) : undefined;
}

/** Base numbers alone seldom meet a goal at several levels. */
function FreeGrowth() {
  const { model, project, t } = useDuel();
  const growths = numericStats(project.classes).filter((stat) => split(stat)[0] === "growth");
  if (growths.length === 0 || growths.some((stat) => variableOf(project, stat))) return null;
  const free = () => {
    const bounds = Object.entries(proposals(project)).filter(([stat]) => growths.includes(stat));
    model.edit({ ...project, variables: { ...project.variables, ...Object.fromEntries(bounds) } });
  };
  return (
    <div>
      <Button icon="plus" look="quiet" onClick={free}>
        {t.freeGrowth}
      </Button>
    </div>
  );
}

interface LevelsFieldProps {
  levels?: number[];
  /** What is known of each level. */
  remark?: string;
  onChange(levels: number[] | undefined, gesture: string): void;
}

export function LevelsField({ levels, remark, onChange }: LevelsFieldProps) {
  const { project, t } = useDuel();
  const id = useId();
  const { draft, update, leaveField } = useDraft<string>((text) => !levelsIn(text));
  if (!levels && !hasLevels(project)) return null;
  const isInvalid = draft !== undefined && !levelsIn(draft);
  const type = (text: string) => {
    update(() => text);
    const typed = levelsIn(text);
    if (typed) onChange(typed.length > 0 ? typed : undefined, "levels");
  };
  return (
    <div class="field">
      <label for={id}>{t.goalLevels}</label>
      <input
        id={id}
        class="line"
        type="text"
        autocomplete="off"
        placeholder={t.goalLevelsSample}
        value={draft ?? levels?.join(", ") ?? ""}
        aria-invalid={isInvalid}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => {
          if (!isInvalid) update(() => undefined);
          leaveField();
        }}
      />
      <small class={isInvalid ? "bad" : ""}>{isInvalid ? t.typeLevels : remark}</small>
      {levels && levels.length > 1 && <FreeGrowth />}
    </div>
  );
}

export function GoalLevels() {
  const { model, project, t, format } = useDuel();
  const { levels: judged = [], ceiling = 0 } = model.evaluated?.evaluation ?? {};
  const each = format.number(ceiling / (judged.length || 1));
  const met = judged.map(({ level, objective }) => t.metAtLevel(format.number(objective), each, format.number(level)));
  return (
    <LevelsField
      levels={goalOf(project).levels}
      remark={met.join(t.semicolon)}
      onChange={(levels, gesture) => model.edit(editGoal(project, { levels }), gesture)}
    />
  );
}
