import { useMemo, useState } from "preact/hooks";
import type { Exercise } from "../../../generated/types.js";
import { Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Check } from "../../../ui/field.js";
import { Key, SolvedWarning } from "../key.js";
import { LinkAndFile } from "../link-and-file.js";
import { Statement } from "../statement.js";
import { Asked } from "../wording.js";
import { useHomeworkWords } from "../words.js";
import { exerciseFor, type Worksheet } from "../work.js";

const MOST_PRINTED = 60;

/** One student's copy, or its key. */
function Paper({ sheet, student, isKey }: { sheet: Worksheet; student: string; isKey: boolean }) {
  const { t } = useHomeworkWords();
  const exercises = useMemo(
    () => sheet.exercises.map((exercise): Exercise => (student ? exerciseFor(sheet, exercise, student) : exercise)),
    [sheet, student],
  );
  return (
    <div class="card stack paper-sheet">
      <div class="row head">
        <p class="finding">{[sheet.title || t.untitled, isKey && t.answerKey].filter(Boolean).join(" · ")}</p>
        <span>{student || (!isKey && t.nameLine)}</span>
      </div>
      {exercises.map((exercise, index) => (
        <section key={exercise.id} class="stack">
          <h2>{t.exercise(index + 1)}</h2>
          <Asked exercise={exercise} />
          <Statement exercise={exercise} />
          {isKey ? <Key exercise={exercise} /> : <div class="room" />}
        </section>
      ))}
    </div>
  );
}

/** The worksheet as a link, a file and paper. */
export function Handout({ sheet }: { sheet: Worksheet }) {
  const { t } = useHomeworkWords();
  const [isKey, setKey] = useState(false);
  const [listed, list] = useState("");
  const names = [
    ...new Set(
      listed
        .split("\n")
        .map((name) => name.trim())
        .filter(Boolean),
    ),
  ].slice(0, MOST_PRINTED);
  return (
    <>
      <div class="cards">
        <Card title={t.onScreen} area="hand-out">
          <small>{t.handOutHelp}</small>
          {sheet.exercises.map((exercise, index) => (
            <SolvedWarning key={exercise.id} exercise={exercise} rank={index + 1} />
          ))}
          <LinkAndFile answers={{ sheet, student: "", attempts: {} }} fileName={sheet.title || t.untitled} isToTry />
        </Card>
        <Card title={t.onPaper} area="printing">
          {sheet.isVaried && (
            <label class="stack own-words">
              <small>{t.namesToPrint}</small>
              <textarea rows={4} defaultValue={listed} onBlur={(event) => list(event.currentTarget.value)} />
            </label>
          )}
          <Check label={t.withKey} value={isKey} onChange={setKey} />
          <div>
            <Button icon="print" onClick={() => print()}>
              {t.print}
            </Button>
          </div>
          <small>{t.previewBelow}</small>
        </Card>
      </div>
      {(sheet.isVaried && names.length > 0 ? names : [""]).map((student) => (
        <Paper key={student} sheet={sheet} student={student} isKey={isKey} />
      ))}
    </>
  );
}
