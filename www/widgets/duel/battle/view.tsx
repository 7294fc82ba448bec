import { useRef } from "preact/hooks";
import { Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { prefersStillness } from "../../../ui/hooks.js";
import { Changes, useNoteLines } from "../balance/changes.js";
import { ImportCard } from "../balance/import.js";
import { sheetTarget } from "../balance/sheet-target.js";
import { Toolbar } from "../balance/toolbar.js";
import { Classes, ClassTools } from "../classes/classes.js";
import { useDuel } from "../model/context.js";
import { namesIn } from "../model/encounter.js";
import { BATTLE_EXAMPLES } from "../model/examples.js";
import { ArmiesCard, pricedClasses } from "./armies.js";
import { HowManyCard } from "./how-many.js";
import { OddsCard } from "./odds.js";
import { ReplayCard } from "./replay.js";
import { useSetup } from "./setup.js";
import { SidesCard } from "./sides.js";
import { TuningCard } from "./tuning.js";

function PatchNote() {
  const { t } = useDuel();
  const lines = useNoteLines();
  if (lines.length === 0) return null;
  return (
    <Card title={`${t.patchNote}${t.colon}${t.changeCount(lines.length)}`} area="patch">
      <Changes lines={lines} />
    </Card>
  );
}

function ClassesCard() {
  const { model, project, t } = useDuel();
  const selected = new Set(project.classes.map(({ name }) => name));
  const fighting = namesIn(model.encounter.sides.flat());
  const isAnyHidden = model.current.game && fighting.some((name) => !selected.has(name));
  return (
    <Card title={model.current.game ? t.selection : t.classes} area="classes" tools={<ClassTools />}>
      {isAnyHidden && (
        <div>
          <Button icon="plus" onClick={() => model.select(new Set([...selected, ...fighting]))}>
            {t.battle.selectFighters}
          </Button>
        </div>
      )}
      <Classes onSheet={(text) => model.importer.paste(text)} />
    </Card>
  );
}

export function BattleView() {
  const { model, project, t } = useDuel();
  const { setup, problems } = useSetup();
  const isStale = problems.length > 0;
  const front = useRef<HTMLDivElement>(null);
  const showFront = () => front.current?.scrollIntoView({ behavior: prefersStillness() ? "auto" : "smooth" });
  return (
    <div class="stack balance battle" {...sheetTarget(model.importer)}>
      <Toolbar examples={BATTLE_EXAMPLES} isForBattles />
      {model.importer.isOpen && <ImportCard />}
      <div class="front" ref={front}>
        <SidesCard counts={isStale ? undefined : setup?.counts} problems={problems} />
        {setup ? (
          <OddsCard setup={setup} isStale={isStale} />
        ) : (
          <Card title={t.battle.odds} area="odds">
            <p class="muted">{t.battle.mendFirst}</p>
          </Card>
        )}
      </div>
      {setup && (
        <div class={`stack ${isStale ? "stale" : ""}`}>
          <ReplayCard setup={setup} />
          <div class="cards">
            <HowManyCard setup={setup} />
            <TuningCard setup={setup} isStale={isStale} />
          </div>
        </div>
      )}
      {pricedClasses(project.classes).length >= 2 && <ArmiesCard onOpen={showFront} />}
      <ClassesCard />
      <PatchNote />
    </div>
  );
}
