// The designer's own formula and order of turns.
import type { PresetName } from "../../../generated/types.js";
import { Alerts, Disclosure } from "../../../ui/box.js";
import { Menu } from "../../../ui/menu.js";
import { Problems, useDuel } from "../model/context.js";
import { BlowChart } from "./blow-chart.js";
import { ChartGrids } from "./charts.js";
import { FormulaField } from "./formula-field.js";
import { useFormulaNames } from "./names.js";
import { useOpening } from "./opening.js";
import { usePlacedProblems } from "./placed-problems.js";
import { usePresets } from "./presets.js";

function Presets() {
  const { t } = useDuel();
  const { apply, problems } = usePresets();
  return (
    <>
      <div class="row">
        <Menu
          label={t.startFromPreset}
          icon="open"
          options={Object.entries(t.presets) as [PresetName, string][]}
          onChoose={apply}
        />
        <small>{t.formulaHelp}</small>
      </div>
      <Problems of={problems} />
    </>
  );
}

/** Without a formula, every class needs a damage. If none has one, that is a single problem, and it is the formula's. */
function NoDamage() {
  const { project, t } = useDuel();
  usePlacedProblems(...project.classes.map((_, row) => `classes[${row}].damage`));
  return <Alerts messages={[t.noDamage]} />;
}

function Fields({ onEdit }: { onEdit(): void }) {
  const { model, project, t } = useDuel();
  const names = useFormulaNames();
  const field = (key: "formula" | "initiative") => (
    <FormulaField
      label={t.formulaRules[key]}
      path={`rules.${key}`}
      value={project.rules?.[key]}
      placeholder={t.formulaPlaceholders[key]}
      names={names}
      onChange={(text, gesture) => {
        onEdit();
        model.editRules({ [key]: text }, gesture);
      }}
    />
  );
  const [striker] = model.pair;
  const lacksDamage =
    !project.rules?.formula?.trim() && project.classes.every(({ damage, dice }) => damage === undefined && !dice);
  return (
    <>
      <Presets />
      <div class="halves">
        <div class="stack">
          {field("formula")}
          {lacksDamage ? <NoDamage /> : <small>{t.formulaReplaces}</small>}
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
  const { isOpen, onToggle, keepOpen } = useOpening("formula", Boolean(formula || initiative));
  return (
    <Disclosure
      title={t.ownFormula}
      gist={(!isOpen && formula) || t.builtInFormula}
      isOpen={isOpen}
      isClosable
      onToggle={onToggle}
    >
      {isOpen && <Fields onEdit={keepOpen} />}
    </Disclosure>
  );
}
