import { useState } from "preact/hooks";
import type { Project } from "../../../generated/types.js";
import { Button } from "../../../ui/button.js";
import { Menu } from "../../../ui/menu.js";
import { FormulaEditor } from "../formula/formula-editor.js";
import { Levels } from "../formula/levels.js";
import { Problems, useDuel } from "../model/context.js";
import { setColumn } from "../model/edits.js";
import { columnsOf, fallbacks, isText, statOf } from "../model/stats.js";
import { ClassTable } from "./class-table.js";
import { Inspector } from "./inspector.js";
import { Traits } from "./traits.js";

/** What a new column starts with, for the fields that have no fallback. */
const STARTS: Record<string, unknown> = { damageType: "physical", tags: [], kites: false, toHit: 5, ac: 12, cost: 100 };

function withColumn(project: Project, stat: string): Project {
  const start = STARTS[stat] ?? fallbacks().stats[stat] ?? 0;
  if (isText(stat)) return { ...project, classes: project.classes.map((unit) => ({ ...unit, [stat]: start })) };
  return setColumn(project, stat, (row) => statOf(project.classes, row, stat) ?? Number(start));
}

export function ClassTools() {
  const { model, project, t, stat } = useDuel();
  const unused = columnsOf(project.classes).filter(({ isUsed }) => !isUsed);
  return (
    <div class="row tools">
      <Button
        icon="plus"
        look="quiet"
        isOff={project.classes.length >= fallbacks().mostBalanced}
        onClick={() => model.addClass(t.newClass)}
      >
        {t.addClass}
      </Button>
      <Menu
        label={t.addStat}
        icon="plus"
        look="quiet"
        onChoose={(key) => model.edit(withColumn(project, key))}
        options={unused.map((column) => [column.stat, stat(column.stat)])}
      />
    </div>
  );
}

/** The class table. `onSheet` comes with a solver, and takes a whole sheet that is pasted. */
export function Classes({ onSheet }: { onSheet?(text: string): void }) {
  const { model, project } = useDuel();
  const start = { row: 0, key: "hp", example: model.current.example, sheet: model.current.sheet };
  const [kept, select] = useState(start);
  const [isInspecting, setInspecting] = useState(false);
  const selected = kept.example === start.example && kept.sheet === start.sheet ? kept : start;
  const stats = columnsOf(project.classes).filter(({ stat, isUsed }) => isUsed || stat === selected.key);
  const keys = ["name", ...stats.map(({ stat }) => stat)];
  const row = Math.min(selected.row, project.classes.length - 1);
  const unit = project.classes[row];
  return (
    <>
      <ClassTable
        keys={keys}
        selected={[row, Math.max(0, keys.indexOf(selected.key))]}
        onSelect={(row, key) => select({ ...start, row, key })}
        onSheet={onSheet}
      />
      <Traits
        onOpen={(row) => {
          select({ ...selected, row });
          setInspecting(true);
        }}
      />
      <Problems of="classes" />
      {unit && (
        <Inspector
          unit={unit}
          row={row}
          column={keys.includes(selected.key) ? selected.key : "name"}
          isSolved={onSheet !== undefined}
          isOpen={isInspecting}
          onToggle={setInspecting}
          onColumnGone={() => select({ ...start, row })}
        />
      )}
      <FormulaEditor />
      <Levels />
    </>
  );
}
