import { useMemo } from "preact/hooks";
import type { PresetName } from "../../../generated/types.js";
import { Answer } from "../../runtime/answer.js";
import { useDuel } from "../model/context.js";
import { loadRoster } from "../model/sheets.js";

/** A way to apply a preset to the whole game, and why the last one could not be. */
export function usePresets() {
  const { model } = useDuel();
  const applying = useMemo(() => new Answer<void>(), []);
  const apply = (preset: PresetName) =>
    applying.ask(async () => {
      const roster = await loadRoster();
      const { project, sheet } = model.current;
      const rules = project.rules ?? {};
      model.takePreset(roster.call("applyPreset", { preset, classes: model.classes, rules, sheet }));
    });
  return { apply, problems: applying.problems };
}
