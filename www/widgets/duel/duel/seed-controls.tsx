import { Button } from "../../../ui/button.js";
import { NumberField } from "../../../ui/field.js";
import { useDuel } from "../model/context.js";

/** Chooses the dice of a replay. */
export function SeedControls({ seed, onSeed }: { seed: number; onSeed(seed: number): void }) {
  const { t } = useDuel();
  return (
    <>
      <span class="inline">
        <NumberField label={t.seed} value={seed} onChange={(typed) => onSeed(Math.trunc(typed))} />
      </span>
      <Button icon="dice" onClick={() => onSeed(seed + 1)}>
        {t.rollAgain}
      </Button>
    </>
  );
}
