import { useMemo } from "preact/hooks";
import { Card } from "../../ui/box.js";
import { Select } from "../../ui/field.js";
import { Toolbar } from "../runtime/toolbar.js";
import { canBeDrawn } from "./bins.js";
import { Comparison } from "./comparison.js";
import { EXAMPLE_NAMES, type ExampleName, exampleOf } from "./examples.js";
import { Expressions } from "./expressions.js";
import { Finding } from "./finding.js";
import type { DiceModel } from "./model.js";
import { useDiceWords } from "./words.js";

function Examples({ model }: { model: DiceModel }) {
  const { t } = useDiceWords();
  const shown = exampleOf(model.work.expressions);
  const options = EXAMPLE_NAMES.map((name): [ExampleName | "", string] => [name, t.examples[name]]);
  if (!shown) options.unshift(["", t.yourDice]);
  const open = (name: ExampleName | "") => name && model.openExample(name);
  return <Select label={t.example} isLabelHidden value={shown ?? ""} onChange={open} options={options} />;
}

export function DiceView({ model }: { model: DiceModel }) {
  const { t } = useDiceWords();
  const { rows } = model;
  const compared = useMemo(
    () => rows.flatMap(({ reading }, index) => (reading ? [{ ...reading, index }] : [])),
    [rows],
  );
  const isStale = rows.some(({ reading, problems }) => reading && problems.length > 0);
  const isTooLarge = useMemo(() => !compared.every(({ odds }) => canBeDrawn(odds)), [compared]);
  const [first] = compared;
  const roll = first && compared.length === 1 ? model.rolls[first.index] : undefined;
  return (
    <div class="stack">
      <Toolbar>
        <Examples model={model} />
      </Toolbar>
      <div class="calculator">
        <Expressions model={model} />
        <Card title={t.odds} area="odds" tools={isStale && <span class="badge">{t.outOfDate}</span>}>
          <div class={`stack ${isStale ? "stale" : ""}`}>
            <Finding compared={compared} />
            {isTooLarge ? <small>{t.tooLarge}</small> : first && <Comparison compared={compared} roll={roll} />}
          </div>
        </Card>
      </div>
    </div>
  );
}
