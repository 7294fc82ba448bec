// The levels at which a goal is to hold.
import { useId } from "preact/hooks";
import { useDraft } from "../../../ui/hooks.js";
import { useDuel } from "../model/context.js";
import { editGoal, goalOf } from "../model/edits.js";

function levelsIn(text: string): number[] | undefined {
  const parts = text.split(/[\s,;]+/).filter(Boolean);
  return parts.every((part) => /^\d{1,5}$/.test(part)) ? parts.map(Number) : undefined;
}

export function GoalLevels() {
  const { model, project, t, format } = useDuel();
  const id = useId();
  const { levels } = goalOf(project);
  const { draft, update, leaveField } = useDraft<string>((text) => !levelsIn(text));
  if (!levels && !project.classes.some(({ growth }) => growth)) return null;
  const isInvalid = draft !== undefined && !levelsIn(draft);
  const type = (text: string) => {
    update(() => text);
    const typed = levelsIn(text);
    if (typed) model.edit(editGoal(project, { levels: typed.length > 0 ? typed : undefined }), "levels");
  };
  const { levels: judged = [], ceiling = 0 } = model.evaluated?.evaluation ?? {};
  const each = format.number(ceiling / (judged.length || 1));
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
      <small class={isInvalid ? "bad" : ""}>
        {isInvalid
          ? t.typeLevels
          : judged
              .map(({ level, objective }) => t.metAtLevel(format.number(objective), each, format.number(level)))
              .join(t.semicolon)}
      </small>
    </div>
  );
}
