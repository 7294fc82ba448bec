import { useMemo, useState } from "preact/hooks";
import { csvOf } from "../../../engine/file.js";
import { rating } from "../../../engine/rating.js";
import { Card, Scroller } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { download } from "../../../ui/download.js";
import { Check } from "../../../ui/field.js";
import { useRatingWords } from "../words.js";
import { digitsOf } from "./leaderboard.js";
import type { Results } from "./rater.js";

const MOST_LISTED = 200;

/** The Massive Battle: everyone's next opponent at once. */
export function Battle({ results, isStale }: { results: Results; isStale: boolean }) {
  const { t, format, whole } = useRatingWords();
  const [isFresh, setFresh] = useState(true);
  const request = { standings: results.standings, fresh: isFresh };
  const { pairings, count, totalGap } = useMemo(
    () => rating.call("pairings", { ...request, most: MOST_LISTED }),
    [results, isFresh],
  );
  const { pairs, gaps, bye, repeats } = pairings;
  const write = (gap = 0) => format.fixed(gap, digitsOf(results));
  const save = () =>
    download(
      `${t.pairings}.csv`,
      "text/csv",
      `\ufeff${csvOf(rating, [t.resultTitles.slice(0, 3), ...rating.call("pairings", request).pairings.pairs.map((pair) => [...pair, ""]), ...(bye === undefined ? [] : [[bye, "", ""]])])}`,
    );
  return (
    <Card
      title={t.battle}
      area="battle"
      tools={<Button icon="save" label={t.exportPairings} isOff={isStale} onClick={save} />}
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
