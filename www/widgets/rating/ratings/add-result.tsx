import { useState } from "preact/hooks";
import type { PlayedMatch } from "../../../api/played-match.js";
import { addMatches, csv, engine } from "../../../api/rating-engine.js";
import type { RawProblem } from "../../../generated/types.js";
import { Card, Scroller } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { download } from "../../../ui/download.js";
import { attempt } from "../../attempt.js";
import { Failure } from "../../failure.js";
import { useRatingWords } from "../words.js";
import { addedTo } from "./club.js";
import { NameField } from "./name-field.js";
import type { ClubProps } from "./settings.js";

const MOST_LISTED = 100;

const teamOf = (side: PlayedMatch["a"]) => [side].flat().join(" + ");

const scoreLine = (score: number) => ["0-1", "½-½", "1-0"][2 * score] ?? "";

function refusalsOf(match: PlayedMatch): RawProblem[] {
  const ladder = engine.run((glue) => new glue.Ladder());
  const { problems } = attempt(() => addMatches(ladder, [match]));
  ladder.free();
  return problems.map((problem) => ({ ...problem, path: undefined }));
}

/** Results typed in one by one. They count after those of the file. */
export function AddResult({ work, results, update }: ClubProps) {
  const { t } = useRatingWords();
  const [[a, b], setNames] = useState(["", ""]);
  const [problems, setProblems] = useState<RawProblem[]>([]);
  const added = addedTo(work);
  const set = (matches: PlayedMatch[]) =>
    update({ added: { ...work.added, [work.source === "example" ? "example" : "own"]: matches } });
  const add = (score: number) => {
    const side = (text = "") => (/\S\s*\+\s*[^\s+]/.test(text) ? text.split("+") : [text]).map((name) => name.trim());
    const match = { a: side(a), b: side(b), score, skill: results?.work.options.skill };
    const refusals = refusalsOf(match);
    setProblems(refusals);
    if (refusals.length > 0) return;
    set([...added, match]);
    setNames(["", ""]);
  };
  const save = () =>
    download(
      `${t.results}.csv`,
      "text/csv",
      `\ufeff${csv([t.resultTitles, ...added.map(({ a, b, score, skill = "" }) => [teamOf(a), teamOf(b), score, skill])])}`,
    );
  return (
    <Card
      title={t.addResult}
      area="adding"
      tools={added.length > 0 && <Button icon="save" label={t.exportResults} onClick={save} />}
    >
      <div class="row fields">
        <NameField
          label={t.firstSide}
          results={results}
          value={a ?? ""}
          onChange={(name) => setNames([name, b ?? ""])}
        />
        <NameField
          label={t.secondSide}
          results={results}
          value={b ?? ""}
          onChange={(name) => setNames([a ?? "", name])}
        />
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
                    <Button
                      look="quiet"
                      icon="bin"
                      label={t.remove(line)}
                      onClick={() => set(added.toSpliced(index, 1))}
                    />
                  </li>
                );
              })}
          </ul>
        </Scroller>
      )}
    </Card>
  );
}
