// The settings that keep each class itself.
import { Check, NumberField } from "../../../ui/field.js";
import { useDuel } from "../model/context.js";
import { editGoal, goalOf } from "../model/edits.js";

/** In percent: what each limit starts as. */
const USUAL = { maxShift: 20, maxLengthShift: 10 };

function ShiftLimit({ limit }: { limit: keyof typeof USUAL }) {
  const { model, project, t } = useDuel();
  const value = goalOf(project)[limit];
  const set = (percent?: number, gesture?: string) => model.edit(editGoal(project, { [limit]: percent }), gesture);
  return (
    <div class="row setting">
      <Check
        label={t.limits[limit]}
        value={value !== undefined}
        onChange={(isOn) => set(isOn ? USUAL[limit] : undefined)}
      />
      {value !== undefined && (
        <span class="row band">
          <NumberField
            label={t.inPercent(t.limits[limit])}
            isLabelHidden
            value={value}
            onChange={(percent) => set(percent, limit)}
          />
          <small class="unit">%</small>
        </span>
      )}
    </div>
  );
}

export function Identity() {
  const { model, project, t } = useDuel();
  return (
    <div>
      <ShiftLimit limit="maxShift" />
      <ShiftLimit limit="maxLengthShift" />
      <div class="row setting">
        <Check
          label={t.limits.keepOrder}
          hint={t.keepOrderHint}
          value={goalOf(project).keepOrder === true}
          onChange={(isOn) => model.edit(editGoal(project, { keepOrder: isOn || undefined }))}
        />
      </div>
    </div>
  );
}
