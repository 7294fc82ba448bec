import { useMemo, useState } from "preact/hooks";
import { problemsOf } from "../../api/problems.js";
import type { RawProblem } from "../../generated/types.js";
import { Button } from "../../ui/button.js";
import { download } from "../../ui/download.js";
import { dropping, FileButton } from "../../ui/file-button.js";
import { Menu } from "../../ui/menu.js";
import { attempt } from "../attempt.js";
import { Editing, Toolbar } from "../editing.js";
import { Failure, useSay } from "../failure.js";
import type { Store } from "../store.js";
import { Comparison } from "./comparison.js";
import type { SheetName } from "./design/sheets.js";
import { DesignView } from "./design/view.js";
import { PlayView } from "./play/view.js";
import { logCsv } from "./tell.js";
import { useWords } from "./words.js";
import { check, chronicle, inputsOf, readScenario, replacing, scenarioOf, TABS, type Work } from "./work.js";

export function DiplomacyView({ store }: { store: Store<Work> }) {
  const work = store.history.present;
  const scenario = scenarioOf(work);
  const words = useWords(scenario);
  const say = useSay();
  const { t } = words;
  const [refused, setRefused] = useState<{ edition: Work; problems: RawProblem[] }>();
  const { value: entries, problems } = useMemo(() => attempt(() => chronicle(work)), inputsOf(work));
  const [sheet, setSheet] = useState<SheetName>("catalysts");
  const open = async ([file]: File[]) => {
    try {
      if (file)
        store.push(
          check(
            replacing(work, { ...work, scenario: await readScenario(file), story: undefined, moves: [], month: 0 }),
          ),
        );
    } catch (error) {
      setRefused({ edition: work, problems: problemsOf(error) });
    }
  };
  const save = (what: "scenario" | "log") =>
    what === "log"
      ? download("history.csv", "text/csv", logCsv(entries ?? [], words, say))
      : download("scenario.json", "application/json", JSON.stringify({ version: 1, ...scenario }, null, 2));
  return (
    <Editing store={store}>
      <div class="stack" {...dropping(open)}>
        <Toolbar store={store}>
          <fieldset class="tabs" aria-label={t.view}>
            {TABS.map((tab) => (
              <Button key={tab} isPressed={tab === work.tab} onClick={() => store.amend({ ...work, tab })}>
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
        <Failure of={[...(refused?.edition === work ? refused.problems : []), ...problems]} />
        {work.tab === "play" && entries && <PlayView store={store} entries={entries} words={words} />}
        {work.tab === "design" && (
          <DesignView name={sheet} setName={setSheet} store={store} entries={entries ?? []} words={words} />
        )}
        {work.tab === "compare" && <Comparison scenario={scenario} words={words} />}
        <small class="credit">{t.ownNumbers}</small>
      </div>
    </Editing>
  );
}
