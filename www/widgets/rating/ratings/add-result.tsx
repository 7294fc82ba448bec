import { useState } from "preact/hooks";
import { csvOf } from "../../../engine/file.js";
import type { PlayedMatch } from "../../../engine/played-match.js";
import { rating } from "../../../engine/rating.js";
import type { RawProblem } from "../../../generated/types.js";
import { Card, Scroller } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { download } from "../../../ui/download.js";
import { Failure } from "../../runtime/failure.js";
import { useRatingWords } from "../words.js";
import type { RatingsModel } from "./model.js";
import { NameField } from "./name-field.js";
import { addedTo } from "./work.js";

const MOST_LISTED = 100;

const teamOf = (side: PlayedMatch["a"]) => [side].flat().join(" + ");

const scoreLine = (score: number) => ["0-1", "½-½", "1-0"][2 * score] ?? "";

/** Results typed in one by one. They count after those of the file. */
export function AddResult({ model }: { model: RatingsModel }) {
  const { t } = useRatingWords();
  const [a, setA] = useState("");
  const [b, setB] = useState("");
  const [problems, setProblems] = useState<RawProblem[]>([]);
  const { results } = model;
  const added = addedTo(model.work);
  const add = (score: number) => {
    const refusals = model.addResult(a, b, score);
    setProblems(refusals);
    if (refusals.length > 0) return;
    setA("");
    setB("");
  };
  const save = () =>
    download(
      `${t.results}.csv`,
      "text/csv",
      `\ufeff${csvOf(rating, [t.resultTitles, ...added.map(({ a, b, score, skill = "" }) => [teamOf(a), teamOf(b), score, skill])])}`,
    );
  return (
    <Card
      title={t.addResult}
      area="adding"
      tools={added.length > 0 && <Button icon="save" label={t.exportResults} onClick={save} />}
    >
      <div class="row fields">
        <NameField label={t.firstSide} results={results} value={a} onChange={setA} />
        <NameField label={t.secondSide} results={results} value={b} onChange={setB} />
      </div>
      <div class="row">
        {[1, 0.5, 0].map((score, index) => (
          <Button key={score} onClick={() => add(score)}>
            {t.whoWon[index]}
          </Button>
        ))}
      </div>
      <small>{t.addHelp}</small>
      <Failure of={problems} />
      {added.length > 0 && (
        <Scroller label={t.results}>
          <ul class="list">
            {added
              .map((match, index) => ({ match, index }))
              .slice(-MOST_LISTED)
              .reverse()
              .map(({ match, index }) => {
                const line = `${teamOf(match.a)} ${scoreLine(match.score)} ${teamOf(match.b)}`;
                return (
                  <li key={index}>
                    <span>{line}</span>
                    <small>{match.skill}</small>
                    <Button look="quiet" icon="bin" label={t.remove(line)} onClick={() => model.removeResult(index)} />
                  </li>
                );
              })}
          </ul>
        </Scroller>
      )}
    </Card>
  );
}
