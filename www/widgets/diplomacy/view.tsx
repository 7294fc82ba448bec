import { useMemo } from "preact/hooks";
import { Button } from "../../ui/button.js";
import { download, downloadCsv } from "../../ui/download.js";
import { dropping, FileButton } from "../../ui/file-button.js";
import { useWords } from "../../ui/locale.js";
import { Menu } from "../../ui/menu.js";
import { useViewChoice } from "../../ui/view-state.js";
import { attempt } from "../runtime/attempt.js";
import { Failure, useSay } from "../runtime/failure.js";
import { Toolbar } from "../runtime/toolbar.js";
import { Comparison } from "./comparison.js";
import type { SheetName } from "./design/sheets.js";
import { DesignView } from "./design/view.js";
import type { DiplomacyModel } from "./model.js";
import { PlayView } from "./play/view.js";
import { logCsv } from "./tell.js";
import { diplomacyWords, useScenarioWords } from "./words.js";
import { chronicle, inputsOf, scenarioOf, TABS } from "./work.js";

export function DiplomacyView({ model }: { model: DiplomacyModel }) {
  const work = model.work;
  const scenario = scenarioOf(work);
  const words = useScenarioWords(scenario);
  const say = useSay();
  const { t } = words;
  const { value: entries, problems } = useMemo(() => attempt(() => chronicle(work)), inputsOf(work));
  const sheetNames = Object.keys(useWords(diplomacyWords).design.sheets) as SheetName[];
  const [sheet, setSheet] = useViewChoice("table", sheetNames, "catalysts");
  const open = ([file]: File[]) => file && model.openFile(file);
  const save = (what: "scenario" | "log") =>
    what === "log"
      ? downloadCsv("history", logCsv(entries ?? [], words, say))
      : download("scenario.json", "application/json", JSON.stringify({ version: 1, ...scenario }, null, 2));
  return (
    <div class="stack" {...dropping(open)}>
      <Toolbar>
        <fieldset class="tabs" aria-label={t.view}>
          {TABS.map((tab) => (
            <Button key={tab} isPressed={tab === work.tab} onClick={() => model.look({ tab })}>
              {t.tabs[tab]}
            </Button>
          ))}
        </fieldset>
        <FileButton label={t.import} accept=".json,.txt" onFiles={open} />
        <Menu
          label={t.export}
          icon="save"
          onChoose={save}
          options={[
            ["scenario", t.exports.scenario],
            ["log", t.exports.log],
          ]}
        />
      </Toolbar>
      <Failure of={[...model.fileProblems, ...problems]} />
      {work.tab === "play" && entries && <PlayView model={model} entries={entries} words={words} />}
      {work.tab === "design" && (
        <DesignView name={sheet} setName={setSheet} model={model} entries={entries ?? []} words={words} />
      )}
      {work.tab === "compare" && <Comparison scenario={scenario} words={words} />}
      <small class="credit">{t.ownNumbers}</small>
    </div>
  );
}
