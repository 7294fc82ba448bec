import { rating } from "../../../engine/rating.js";
import { Card, Scroller } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { download } from "../../../ui/download.js";
import { Check } from "../../../ui/field.js";
import { useViewState } from "../../../ui/view-state.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { useRatingWords } from "../words.js";
import { digitsOf } from "./leaderboard.js";
import type { Results } from "./results.js";

const MOST_LISTED = 200;

/** The Massive Battle: everyone's next opponent at once. */
export function Battle({ results, isStale }: { results: Results; isStale: boolean }) {
  const { t, format, whole } = useRatingWords();
  const [isFresh, setFresh] = useViewState("fresh", true);
  const { value: page, isOld } = useAnswer(
    () => results.ask("pairings", { fresh: isFresh, most: MOST_LISTED }),
    [results, isFresh],
    0,
  );
  if (!page) return null;
  const { count, totalGap } = page;
  const { pairs, gaps, bye, repeats } = page.pairings;
  const write = (gap = 0) => format.fixed(gap, digitsOf(results));
  const save = async () => {
    const all = await results.ask("pairings", { fresh: isFresh });
    if (!all) return;
    const rows = [...all.pairings.pairs.map((pair) => [...pair, ""]), ...(bye === undefined ? [] : [[bye, "", ""]])];
    const csv = await rating.callInWorker("csv", [t.resultTitles.slice(0, 3), ...rows]);
    download(`${t.pairings}.csv`, "text/csv", `\ufeff${csv}`);
  };
  return (
    <Card
      title={t.battle}
      area="battle"
      tools={<Button icon="save" label={t.exportPairings} isOff={isStale || isOld} onClick={save} />}
    >
      <div class={`stack ${isStale ? "stale" : ""}`}>
        <p class="finding">
          {t.paired(whole(count), write(totalGap / count), count)}
          <small>
            {t.battleHelp} {bye !== undefined && t.sitsOut(bye)} {repeats > 0 && t.mustRepeat}
          </small>
        </p>
        <Check label={t.noRepeat} value={isFresh} onChange={setFresh} />
        <Scroller label={t.pairings}>
          <ul class="list tight">
            {pairs.map(([a, b], index) => (
              <li key={index}>
                <span>
                  {a} – {b}
                </span>
                <small>{t.gap(write(gaps[index]))}</small>
              </li>
            ))}
          </ul>
        </Scroller>
        {count > MOST_LISTED && <small>{t.moreInExport(whole(count - MOST_LISTED))}</small>}
      </div>
    </Card>
  );
}
