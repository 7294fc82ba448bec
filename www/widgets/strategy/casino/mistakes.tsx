import type { CasinoMistake } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button, ignoreSecondClick } from "../../../ui/button.js";
import { type Analysis, isSameCell } from "./analysis.js";
import type { CasinoModel } from "./model.js";
import { useCasinoWords } from "./words.js";

/** Every wrong cell, the costliest first. */
export function Mistakes({ model, analysis }: { model: CasinoModel; analysis: Analysis }) {
  const { t, share } = useCasinoWords();
  const { solution, check, text, isOld } = analysis;
  const mend = (mistake: CasinoMistake) => {
    const index = solution.cells.findIndex((cell) => isSameCell(cell, mistake));
    model.write(analysis.painted(text, [index], solution.chart[index] ?? []));
  };
  return (
    <Card title={t.mistakes} area="mistakes">
      <small>{check.mistakes.length > 0 ? t.costUnit : t.nothingToMend}</small>
      <div class={`scroller ${isOld ? "stale" : ""}`} onClickCapture={ignoreSecondClick}>
        <ul class="list">
          {check.mistakes.map((mistake) => (
            <li key={t.cell(mistake)}>
              <span>
                {t.cell(mistake)}
                <small>{t.ratherThan(t.verbs[mistake.best], t.verbs[mistake.action])}</small>
              </span>
              <b>{share(mistake.cost, 3)}</b>
              <Button look="quiet" label={t.mendCell(t.cell(mistake))} isOff={isOld} onClick={() => mend(mistake)}>
                {t.mend}
              </Button>
            </li>
          ))}
        </ul>
      </div>
    </Card>
  );
}
