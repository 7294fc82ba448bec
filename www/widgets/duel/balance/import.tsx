import { useEffect, useRef } from "preact/hooks";
import type { Column } from "../../../generated/types.js";
import { Alerts, Card, Disclosure } from "../../../ui/box.js";
import { Button, Icon } from "../../../ui/button.js";
import { Select } from "../../../ui/field.js";
import { FileButton } from "../../../ui/file-button.js";
import { useLocale } from "../../../ui/locale.js";
import { useDuel } from "../model/context.js";
import { unique } from "../model/stats.js";

/** A longer text is not shown, since a browser takes seconds to lay it out. */
const LONGEST_TEXT = 200_000;

function Mapping({ column: { title, sample, field, choices = [] } }: { column: Column }) {
  const {
    model: { importer },
    t,
    stat,
  } = useDuel();
  const meanings = unique([...choices, ...(field ? [field] : []), ...importer.reading.meanings]);
  return (
    <li class={field ? "" : choices.length > 0 ? "asks" : "unread"}>
      <Select
        label={title}
        value={field ?? ""}
        onChange={(meaning) => importer.correct(title, meaning || null)}
        options={[
          ["", choices.length > 0 ? t.chooseMeaning : t.notUsed],
          ...meanings.map((meaning) => [meaning, stat(meaning)] as const),
        ]}
      />
      <small>{sample}</small>
    </li>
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
  const isProposal = ({ code }: { code: string }) => code.startsWith("proposed-");
  const isMinor = ({ code }: { code: string }) => code === "unknown-column" || code === "text-column";
  const list = (shown: typeof notes) =>
    unique(shown.map((note) => say(note, false))).map((message) => <p key={message}>{message}</p>);
  const warnings = notes.filter((note) => !isProposal(note) && !isMinor(note));
  const minor = notes.filter(isMinor);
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
            options={tabs.map(({ name }, index) => [String(index), name])}
          />
        </div>
      )}
      <textarea
        ref={area}
        rows={5}
        spellcheck={false}
        aria-label={t.pasteHere}
        placeholder={t.pasteSample}
        aria-invalid={problems.length > 0}
        value={text.length > LONGEST_TEXT ? "" : text}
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
      {columns.length > 0 && (
        <>
          <h3>{t.howRead}</h3>
          <ul class="mapping">
            {columns.map((column) => (
              <Mapping key={column.title} column={column} />
            ))}
          </ul>
        </>
      )}
      {warnings.length > 0 && <div class="notice">{list(warnings)}</div>}
      {notes.some(isProposal) && (
        <>
          <h3>{t.proposedRules}</h3>
          <div class="remarks">{list(notes.filter(isProposal))}</div>
        </>
      )}
      {minor.length > 0 && (
        <Disclosure title={t.unreadColumns(minor.length)} gist={t.keptForExport}>
          <div class="remarks">{list(minor)}</div>
        </Disclosure>
      )}
    </Card>
  );
}
