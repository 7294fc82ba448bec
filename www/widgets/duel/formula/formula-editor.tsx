// The designer's own formula and order of turns.
import { useMemo } from "preact/hooks";
import type { PresetName } from "../../../generated/types.js";
import { Disclosure } from "../../../ui/box.js";
import { Menu } from "../../../ui/menu.js";
import { Answer } from "../../runtime/answer.js";
import { Problems, useDuel } from "../model/context.js";
import { loadRoster } from "../model/sheets.js";
import { BlowChart } from "./blow-chart.js";
import { ChartGrids } from "./charts.js";
import { FormulaField } from "./formula-field.js";
import { useFormulaNames } from "./names.js";
import { useOpening } from "./opening.js";

function Presets() {
  const { model, t } = useDuel();
  const applying = useMemo(() => new Answer<void>(), []);
  const apply = async (preset: PresetName) => {
    const roster = await loadRoster();
    const { project, sheet } = model.current;
    model.takePreset(roster.call("applyPreset", { preset, classes: model.classes, rules: project.rules ?? {}, sheet }));
  };
  return (
    <>
      <div class="row">
        <Menu
          label={t.startFromPreset}
          icon="open"
          options={Object.entries(t.presets) as [PresetName, string][]}
          onChoose={(preset) => applying.ask(() => apply(preset))}
        />
        <small>{t.formulaHelp}</small>
      </div>
      <Problems of={applying.problems} />
    </>
  );
}

function Fields() {
  const { model, project, t } = useDuel();
  const names = useFormulaNames();
  const field = (key: "formula" | "initiative") => (
    <FormulaField
      label={t.formulaRules[key]}
      path={`rules.${key}`}
      value={project.rules?.[key]}
      placeholder={t.formulaPlaceholders[key]}
      names={names}
      onChange={(text, gesture) => model.editRules({ [key]: text }, gesture)}
    />
  );
  const [striker] = model.pair;
  return (
    <>
      <Presets />
      <div class="halves">
        <div class="stack">
          {field("formula")}
          {field("initiative")}
        </div>
        <BlowChart striker={striker} />
      </div>
      <ChartGrids />
    </>
  );
}

export function FormulaEditor() {
  const { project, t } = useDuel();
  const { formula, initiative } = project.rules ?? {};
  const { isOpen, ...opening } = useOpening("formula", Boolean(formula || initiative));
  return (
    <Disclosure title={t.ownFormula} gist={formula || t.builtInFormula} isOpen={isOpen} {...opening}>
      {isOpen && <Fields />}
    </Disclosure>
  );
}
