import { Card, Disclosure } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { download } from "../../../ui/download.js";
import { Editor } from "../../../ui/editor.js";
import { dropping, FileButton } from "../../../ui/file-button.js";
import { Menu } from "../../../ui/menu.js";
import { Failure, useSay } from "../../runtime/failure.js";
import { Toolbar } from "../../runtime/toolbar.js";
import { type Analysis, useAnalysis } from "./analysis.js";
import { ChartCard } from "./chart.js";
import { Drill } from "./drill.js";
import { HandCard } from "./hand.js";
import { HouseCard } from "./house.js";
import { Mistakes } from "./mistakes.js";
import { type CasinoModel, EXAMPLES } from "./model.js";
import { useCasinoWords } from "./words.js";

function RulesCard({ model, analysis: { text, problems } }: { model: CasinoModel; analysis: Analysis }) {
  const { t } = useCasinoWords();
  const say = useSay();
  return (
    <Card title={t.asRules} area="rules">
      <Editor
        label={t.rulesLabel}
        text={text}
        tones={new Map(problems.map(({ line }) => [line ?? 0, "bad"]))}
        messages={problems.map((problem) => ({ ...problem, text: say(problem) }))}
        onText={(typed) => model.write(typed, "typing")}
        onLine={(line) => line === undefined && model.endGesture()}
      />
      <Disclosure title={t.howToWrite}>
        <p class="help">{t.grammar}</p>
      </Disclosure>
    </Card>
  );
}

export function CasinoView({ model }: { model: CasinoModel }) {
  const { t } = useCasinoWords();
  const analysis = useAnalysis(model);
  const open = ([file]: File[]) => file && model.openFile(file);
  return (
    <div class="stack casino" {...dropping(open)}>
      <Toolbar>
        <Menu
          label={t.startFrom}
          icon="folder"
          options={EXAMPLES.map((example) => [example, t.examples[example]])}
          onChoose={(example) => model.chooseExample(example)}
        />
        <FileButton label={t.import} accept=".txt,text/plain" onFiles={open} />
        <Button
          icon="save"
          label={t.export}
          isOff={!analysis}
          onClick={() => download("blackjack.txt", "text/plain", analysis?.text ?? "")}
        />
      </Toolbar>
      <Failure of={model.fileProblems} />
      {analysis ? (
        <>
          <ChartCard model={model} analysis={analysis} />
          <div class="cards">
            <Mistakes model={model} analysis={analysis} />
            <HouseCard model={model} solution={analysis.solution} />
          </div>
          <div class="cards">
            <Drill analysis={analysis} />
            <HandCard rules={analysis.solution.rules} />
          </div>
          <RulesCard model={model} analysis={analysis} />
        </>
      ) : (
        <p class="card finding waiting" role="status">
          {t.solving}
        </p>
      )}
    </div>
  );
}
