import { useEffect, useRef } from "preact/hooks";
import type { PresetName, RawProblem } from "../../../generated/types.js";
import { Alerts, Card, Disclosure } from "../../../ui/box.js";
import { Button, Icon } from "../../../ui/button.js";
import { Select } from "../../../ui/field.js";
import { FileButton } from "../../../ui/file-button.js";
import { useLocale } from "../../../ui/locale.js";
import { usePresets } from "../formula/presets.js";
import { Problems, useDuel } from "../model/context.js";
import { unique } from "../model/stats.js";
import { ColumnMappings, isWide, MissingColumns } from "./import-columns.js";

/** A longer text is not shown, since a browser takes seconds to lay it out. */
const LONGEST_TEXT = 200_000;
/** With more rows left out than this, their list starts folded. */
const MOST_ROWS_SHOWN = 5;
const MINOR_CODES = ["unknown-column", "text-column"];

const isProposal = ({ code }: RawProblem) => code.startsWith("proposed-");
const isMinor = ({ code }: RawProblem) => MINOR_CODES.includes(code);
const isAboutOddRow = ({ code, values }: RawProblem) => code === "rows-left-out" || "leftOut" in values;

function Sentences({ notes }: { notes: RawProblem[] }) {
  const { t, say } = useDuel();
  const word = (note: RawProblem) =>
    note.values.leftOut ? t.aboutRow(String(note.values.leftOut), say(note, false)) : say(note, false);
  return unique(notes.map(word)).map((message) => <p key={message}>{message}</p>);
}

/** The rows of a long sheet that could not be read, and why. */
function OddRows({ notes: [summary, ...causes] }: { notes: RawProblem[] }) {
  const { t } = useDuel();
  if (!summary) return null;
  return (
    <Disclosure
      title={t.rowsLeftOut(Number(summary.values.count))}
      gist={t.keptForExport}
      isOpen={causes.length <= MOST_ROWS_SHOWN}
    >
      <div class="notice">
        <Sentences notes={causes} />
      </div>
    </Disclosure>
  );
}

/** An import names some presets without applying them, since the plain fight may do. */
function SuggestedPreset({ notes }: { notes: RawProblem[] }) {
  const { project, t } = useDuel();
  const { apply, problems } = usePresets();
  const preset = notes.find(({ code }) => code === "proposed-preset")?.values.preset as PresetName | undefined;
  if (!preset || project.rules?.formula) return null;
  return (
    <>
      <div>
        <Button onClick={() => apply(preset)}>{t.usePreset(t.presets[preset])}</Button>
      </div>
      <Problems of={problems} />
    </>
  );
}

export function ImportCard() {
  const { words } = useLocale();
  const {
    model: { importer },
    t,
    say,
  } = useDuel();
  const { text, tabs, tab } = importer.source;
  const { columns, notes, problems, work } = importer.reading;
  const count = work?.project.classes.length;
  const area = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (!text) area.current?.focus();
    area.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const warnings = notes.filter((note) => !isProposal(note) && !isMinor(note) && !isAboutOddRow(note));
  const isTooLong = text.length > LONGEST_TEXT;
  // A wide sheet already has its unused columns folded away under one title.
  const minor = isWide(columns) ? [] : notes.filter(isMinor);
  return (
    <Card
      title={t.importTitle}
      area="import"
      tools={
        <Button look={count ? "main" : undefined} onClick={() => importer.toggle()}>
          {count ? t.done : t.close}
        </Button>
      }
    >
      <div class="row">
        <FileButton
          label={t.chooseFile}
          accept=".csv,.tsv,.txt,.md,.json,.xlsx"
          onFiles={([file]) => file && importer.openFile(file)}
        />
        <small>{t.importHelp}</small>
      </div>
      {tabs.length > 1 && (
        <div>
          <Select
            label={words.sheet}
            value={String(tab)}
            onChange={(tab) => importer.chooseTab(Number(tab))}
            options={tabs.map(({ name, isHidden }, index) => [String(index), isHidden ? t.hiddenSheet(name) : name])}
          />
        </div>
      )}
      <textarea
        ref={area}
        rows={isTooLong ? 2 : 5}
        spellcheck={false}
        aria-label={t.pasteHere}
        placeholder={isTooLong ? t.tooLongToShow : t.pasteSample}
        aria-invalid={problems.length > 0}
        value={isTooLong ? "" : text}
        onInput={(event) => importer.type(event.currentTarget.value)}
      />
      <Alerts messages={problems.map((problem) => say(problem, false))} />
      <p class={count ? "finding good" : "unseen"} role="status">
        {count !== undefined && (
          <>
            <Icon name="tick" /> {t.imported(count)}
          </>
        )}
      </p>
      <MissingColumns />
      <OddRows notes={notes.filter(isAboutOddRow)} />
      <ColumnMappings />
      {warnings.length > 0 && (
        <div class="notice">
          <Sentences notes={warnings} />
        </div>
      )}
      {notes.some(isProposal) && (
        <>
          <h3>{t.proposedRules}</h3>
          <div class="remarks">
            <Sentences notes={notes.filter(isProposal)} />
          </div>
          <SuggestedPreset notes={notes} />
        </>
      )}
      {minor.length > 0 && (
        <Disclosure title={t.unreadColumns(minor.length)} gist={t.keptForExport}>
          <div class="remarks">
            <Sentences notes={minor} />
          </div>
        </Disclosure>
      )}
    </Card>
  );
}
