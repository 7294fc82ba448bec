import { useState } from "preact/hooks";
import type { ListedMatch } from "../../../generated/types.js";
import { Card, Scroller } from "../../../ui/box.js";
import { Button, ignoreSecondClick } from "../../../ui/button.js";
import { downloadCsv } from "../../../ui/download.js";
import { OtherFileButton } from "../../../ui/file-button.js";
import { SearchField } from "../../../ui/search-field.js";
import { useSay } from "../../runtime/failure.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { MatchForm, scoreOf } from "./match-form.js";
import type { RatingsModel } from "./model.js";
import { Notes } from "./notes.js";
import type { Results } from "./results.js";
import { AdditionTrouble } from "./source.js";
import { useLogWords } from "./words.js";
import { LOG_FILES } from "./work.js";

const MATCHES_AT_ONCE = 6;

export const scoreLine = (score: number): string => ["0-1", "½-½", "1-0"][2 * score] ?? "";

/** A line that must break does so between words, and never inside a score. */
const unbroken = (line: string) =>
  line.split(/( [01½]-[01½] )/).map((part, index) =>
    index % 2 === 0
      ? part
      : [
          " ",
          <span key={index} class="unbroken">
            {part.trim()}
          </span>,
          " ",
        ],
  );

function lineOf({ sides }: ListedMatch): string {
  const names = sides.map((side) => side.players.join(" + ") + (side.class ? ` (${side.class})` : ""));
  if (sides.length === 2) return names.join(` ${scoreLine(scoreOf(sides))} `);
  const placed = sides.map(({ rank }, index) => ({ rank, text: `${rank}.\u00a0${names[index]}` }));
  return placed
    .sort((one, other) => one.rank - other.rank)
    .map(({ text }) => text)
    .join(", ");
}

/** The matches of the log, the latest first. Any of them can be corrected where it stands. */
function MatchList({ model, results }: { model: RatingsModel; results: Results }) {
  const { t, whole } = useLogWords();
  const [search, setSearch] = useState("");
  const [wanted, setFirst] = useState(0);
  // A match is known by where it is in these results, so any other change ends its correction.
  const [edited, setEdited] = useState<{ results: Results; listed: ListedMatch }>();
  const { value: page, isOld } = useAnswer(
    async () => {
      const ask = (first: number) => results.ask("matchPage", { search, first, count: MATCHES_AT_ONCE });
      const asked = await ask(wanted);
      const first = asked?.matches.length ? wanted : 0;
      const found = first === wanted ? asked : await ask(first);
      return found && { ...found, first };
    },
    [results, search, wanted],
    0,
  );
  if (!page) return null;
  const { count, first, matches } = page;
  const isOff = model.isStale || isOld;
  const row = (listed: ListedMatch, index: number) => {
    const line = lineOf(listed);
    if (edited?.results === results && edited.listed === listed) {
      return (
        <li key={index}>
          <MatchForm
            model={model}
            listed={listed}
            onSubmit={(match) => (isOff ? [] : model.correctMatch(listed.origin, match))}
            onCancel={() => setEdited(undefined)}
          />
        </li>
      );
    }
    return (
      <li key={index} onClickCapture={ignoreSecondClick}>
        <span>
          <span class="result">{unbroken(line)}</span>
          <small>{[listed.date, listed.skill].filter(Boolean).join(" · ")}</small>
        </span>
        <Button
          look="quiet"
          icon="pencil"
          label={t.correct(line)}
          isOff={isOff}
          onClick={() => setEdited({ results, listed })}
        />
        <Button
          look="quiet"
          icon="bin"
          label={t.remove(line)}
          isOff={isOff}
          onClick={() => model.removeMatch(listed.origin)}
        />
      </li>
    );
  };
  const find = (text: string) => {
    setSearch(text);
    setFirst(0);
  };
  return (
    <>
      <div class="row pager">
        <SearchField label={t.searchMatches} value={search} onChange={find} />
        {count > MATCHES_AT_ONCE && (
          <span class="row">
            <Button
              look="quiet"
              icon="back"
              label={t.laterMatches}
              isOff={first === 0}
              onClick={() => setFirst(Math.max(0, first - MATCHES_AT_ONCE))}
            />
            <small>{t.matchRange(whole(first + 1), whole(first + matches.length), whole(count))}</small>
            <Button
              look="quiet"
              icon="forward"
              label={t.earlierMatches}
              isOff={first + matches.length >= count}
              onClick={() => setFirst(first + MATCHES_AT_ONCE)}
            />
          </span>
        )}
      </div>
      {count === 0 ? (
        <small>{t.noMatchFound}</small>
      ) : (
        <Scroller label={t.matches}>
          <ul class="list">{matches.map(row)}</ul>
        </Scroller>
      )}
    </>
  );
}

function AdditionNotice({ model }: { model: RatingsModel }) {
  const { t } = useLogWords();
  const say = useSay();
  const { addition } = model;
  if (!addition) return null;
  const { name, fresh, duplicates, notes } = addition;
  return (
    <div class="stack" role="status">
      <Notes notes={[t.addedFile(name, fresh.length, duplicates.length), ...notes.map(say)]} />
      {duplicates.length > 0 && (
        <div>
          <Button onClick={() => model.addDuplicates()}>{t.addDuplicates}</Button>
        </div>
      )}
    </div>
  );
}

export function Matches({ model }: { model: RatingsModel }) {
  const { t } = useLogWords();
  const { results, edition } = model;
  const hasMatches = results !== undefined && results.summary.matches > 0;
  const save = async () => {
    const csv = await results?.ask("matchesCsv", { titles: t.matchTitles });
    if (csv !== undefined) downloadCsv(t.matches, csv);
  };
  const tools = (
    <div class="row tools">
      <OtherFileButton
        label={t.addFile}
        accept={LOG_FILES}
        onFiles={([file]) => file && model.openFile(file, file.name, { isAddition: true })}
      />
      {hasMatches && <Button icon="save" label={t.exportMatches} isOff={model.isStale} onClick={save} />}
    </div>
  );
  return (
    <Card title={t.matches} area="adding" tools={tools}>
      <AdditionTrouble model={model} />
      <AdditionNotice model={model} />
      <MatchForm key={edition} model={model} onSubmit={(match) => model.addResult(match)} />
      <small>{t.addHelp}</small>
      {hasMatches && <MatchList model={model} results={results} />}
    </Card>
  );
}
