import { useMemo, useState } from "preact/hooks";
import { csvOf } from "../../../engine/file.js";
import { marking } from "../../../engine/marking.js";
import { Alerts, Card, Scroller } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { downloadCsv } from "../../../ui/download.js";
import { dropping, FileButton } from "../../../ui/file-button.js";
import { useLocale } from "../../../ui/locale.js";
import { useAnswer } from "../../runtime/use-answer.js";
import { useReason } from "../wording.js";
import { useHomeworkWords } from "../words.js";
import type { Answers } from "../work.js";
import {
  type HandIn,
  isBlank,
  isFor,
  isForOtherVersion,
  type MarkedRow,
  markAll,
  readFile,
  readLinks,
  withHandIns,
} from "./hand-ins.js";
import type { WorksheetModel } from "./model.js";

const SIGNS = { solved: "✓", notYet: "✗", unanswered: "–" };
const POINTS = { solved: "1", notYet: "0", unanswered: "" };

function MarksTable({ rows, count }: { rows: MarkedRow[]; count: number }) {
  const { t } = useHomeworkWords();
  const reasonOf = useReason();
  const [reading, read] = useState("");
  const ranks = Array.from({ length: count }, (_, index) => index + 1);
  const hasNamesake = (row: MarkedRow) => rows.some((other) => other !== row && other.student === row.student);
  return (
    <>
      <Scroller label={t.marks}>
        <table class="figures marks">
          <thead>
            <tr>
              <th scope="col" class="text">
                {t.student}
              </th>
              {ranks.map((rank) => (
                <th key={rank} scope="col">
                  {rank}
                </th>
              ))}
              <th scope="col">{t.solvedCount}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                <th scope="row" class="text">
                  {row.student || t.noName}{" "}
                  {hasNamesake(row) && <small class="warn">{t.handedInTwice(row.source)}</small>}
                </th>
                {row.cells.map(({ exercise, mark }, place) => {
                  const told = t.markOf(
                    row.student,
                    place + 1,
                    t.statuses[mark.status],
                    mark.status === "notYet" ? reasonOf(exercise, mark) : "",
                  );
                  return (
                    <td key={place}>
                      <button
                        type="button"
                        class={mark.status}
                        aria-label={told}
                        onPointerEnter={() => read(told)}
                        onFocus={() => read(told)}
                      >
                        {SIGNS[mark.status]}
                      </button>
                    </td>
                  );
                })}
                <td>
                  <b>{row.solved}</b> / {count}
                </td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row" class="text">
                {t.solvedBy}
              </th>
              {ranks.map((rank) => (
                <td key={rank}>{rows.filter(({ cells }) => cells[rank - 1]?.mark.status === "solved").length}</td>
              ))}
              <td />
            </tr>
          </tfoot>
        </table>
      </Scroller>
      <p class="reason">{reading || <span class="muted">{t.pointHelp}</span>}</p>
    </>
  );
}

interface MismatchProps {
  model: WorksheetModel;
  handedIn: Answers[];
  tell(students: string, title: string): string;
  action: string;
}

/** Names those whose worksheet is not the one on show, and offers to open theirs. */
function Mismatch({ model, handedIn, tell, action }: MismatchProps) {
  const { t } = useHomeworkWords();
  const [first] = handedIn;
  if (!first) return null;
  const students = handedIn.map(({ student }) => student || t.noName).join(", ");
  return (
    <div class="notice stack">
      <span>{tell(students, first.sheet.title || t.untitled)}</span>
      <div>
        <Button onClick={() => model.adopt(first.sheet)}>{action}</Button>
      </div>
    </div>
  );
}

interface Props {
  model: WorksheetModel;
  handIns: HandIn[];
  onHandIns(change: (known: HandIn[]) => HandIn[]): void;
}

/** The marks of a class, worked out afresh from what it hands in. */
export function Marks({ model, handIns, onHandIns }: Props) {
  const { t, format, tell } = useHomeworkWords();
  const { language } = useLocale();
  const sheet = model.work;
  const marked = useAnswer<MarkedRow[]>(
    (signal, onProgress) => markAll(sheet, handIns, signal, onProgress),
    [sheet, handIns],
    0,
  );
  const rows = (marked.isOld ? [] : (marked.value ?? [])).toSorted((one, other) =>
    one.student.localeCompare(other.student, language),
  );
  const add = (added: HandIn[]) => onHandIns((known) => withHandIns(known, added));
  const openFiles = async (files: File[]) => add((await Promise.all(files.map(readFile))).flat());
  const takeLinks = async (field: HTMLTextAreaElement) => {
    const added = await readLinks(field.value);
    if (added.length > 0) field.value = "";
    add(added);
  };
  const handedIn = handIns.flatMap(({ answers }) => (answers && !isBlank(answers) ? answers : []));
  const forOtherSheets = handedIn.filter((answers) => !isFor(sheet, answers));
  const outdated = useMemo(() => handedIn.filter((answers) => isForOtherVersion(sheet, answers)), [sheet, handIns]);
  const refusals = handIns.flatMap(({ source, answers, problems }) => {
    const reasons = answers && isBlank(answers) ? [t.isBlank] : problems.map(tell);
    return reasons.map((reason) => `${source || t.aLink}${t.colon}${reason}`);
  });
  const count = sheet.exercises.length;
  const save = () => {
    const titles = [t.student, ...sheet.exercises.map((_, index) => t.exercise(index + 1)), t.solvedCount];
    const lines = rows.map(({ student, cells, solved }) => [
      student,
      ...cells.map(({ mark }) => POINTS[mark.status]),
      String(solved),
    ]);
    downloadCsv(`${sheet.title || t.untitled} - ${t.marks}`, csvOf(marking, [titles, ...lines]));
  };
  const mean = rows.reduce((sum, { solved }) => sum + solved, 0) / rows.length;
  return (
    <div class="stack" {...dropping(openFiles)}>
      <Card title={t.marks} area="marking">
        <p class="finding" role="status">
          {rows.length > 0 ? t.classMean(rows.length, format.number(mean, 1), count) : t.dropThem}
          <small>{t.marksHelp}</small>
        </p>
        <div class="row">
          <FileButton label={t.addFiles} accept=".json,.txt,.eml" isMultiple onFiles={openFiles} />
          <Button icon="save" isOff={rows.length === 0 || !marked.isDone} onClick={save}>
            {t.saveCsv}
          </Button>
          <Button look="quiet" isOff={handIns.length === 0} onClick={() => onHandIns(() => [])}>
            {t.clear}
          </Button>
        </div>
        <label class="stack own-words">
          <small>{t.pasteLinks}</small>
          <textarea rows={2} onInput={(event) => takeLinks(event.currentTarget)} />
        </label>
        <Alerts messages={refusals} />
        <Mismatch model={model} handedIn={forOtherSheets} tell={t.forAnother} action={t.openThatOne} />
        <Mismatch model={model} handedIn={outdated} tell={t.forOtherVersion} action={t.openThatVersion} />
        {rows.length > 0 && <MarksTable rows={rows} count={count} />}
      </Card>
    </div>
  );
}
