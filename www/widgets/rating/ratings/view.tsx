import { useState } from "preact/hooks";
import { problemsOf } from "../../../api/problems.js";
import type { RawProblem } from "../../../generated/types.js";
import { Button } from "../../../ui/button.js";
import { Select } from "../../../ui/field.js";
import { dropping, FileButton } from "../../../ui/file-button.js";
import { useLocale } from "../../../ui/locale.js";
import { Editing, Toolbar } from "../../editing.js";
import { Failure, useSay } from "../../failure.js";
import { readTabs } from "../../parts/load.js";
import { useRatingWords } from "../words.js";
import { AddResult } from "./add-result.js";
import { Battle } from "./battle.js";
import { type Club, fileOf, type Work } from "./club.js";
import { Columns } from "./columns.js";
import { Comparison } from "./comparison.js";
import { Leaderboard } from "./leaderboard.js";
import { PlayerCard } from "./player.js";
import { SystemSettings } from "./settings.js";

/** A file, or each sheet of a workbook. */
export async function filesIn(blob: Blob, name: string) {
  const tabs = await readTabs(blob, (bytes) => bytes);
  return tabs.map((tab) => fileOf(tabs.length > 1 ? tab.name : name, tab.text));
}

export function RatingsView({ club }: { club: Club }) {
  const { words } = useLocale();
  const { t, format } = useRatingWords();
  const say = useSay();
  const [chosen, choose] = useState<string>();
  const [{ failure, sheets }, setOpened] = useState<{ failure: RawProblem[]; sheets: NonNullable<Work["file"]>[] }>({
    failure: [],
    sheets: [],
  });
  const { results, stage, problems, isStale } = club;
  const work = club.history.present;
  const update = (changes: Partial<Work>, gesture?: string) =>
    club.push({ ...club.history.present, ...changes }, gesture);
  const open = async (blob: Blob | undefined, name: string) => {
    try {
      const sheets = blob ? await filesIn(blob, name) : [];
      setOpened({ failure: [], sheets });
      update({ source: "file", file: sheets[0], dateOrder: undefined, columns: undefined });
    } catch (error) {
      setOpened({ failure: problemsOf(error), sheets: [] });
    }
  };
  const openFiles = ([file]: File[]) => open(file, file?.name ?? "");
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text?.trim().includes("\n")) return;
    event.preventDefault();
    open(new Blob([text]), t.pasted);
  };
  const sources: [Work["source"], string][] = [
    ["example", t.madeUpSeason],
    ...(work.file ? [["file", work.file.name || t.pasted] as [Work["source"], string]] : []),
    ["none", t.emptyLog],
  ];
  const notes = [
    ...(results?.summary.notes ?? []).map(say),
    ...(club.isFileLost
      ? [t.fileLost]
      : work.source === "file" && work.file?.bytes === undefined
        ? [t.fileNotKept]
        : []),
  ];
  return (
    <Editing store={club}>
      <div class="stack ratings" tabIndex={-1} {...dropping(openFiles)} onPaste={onPaste}>
        <Toolbar store={club}>
          <Select
            label={t.log}
            isLabelHidden
            value={work.source}
            onChange={(source) => update({ source })}
            options={sources}
          />
          {sheets.length > 1 && work.source === "file" && (
            <Select
              label={words.sheet}
              isLabelHidden
              value={String(work.file ? sheets.indexOf(work.file) : -1)}
              onChange={(index) => update({ file: sheets[Number(index)], columns: undefined })}
              options={sheets.map(({ name }, index) => [String(index), name])}
            />
          )}
          <FileButton label={t.import} accept=".csv,.tsv,.txt,.md,.pgn,.xlsx" onFiles={openFiles} />
        </Toolbar>
        <small>
          {work.source === "example" && `${t.madeUpHelp} `}
          {t.importHelp}
        </small>
        <Failure of={[...failure, ...problems.slice(0, 8)]} />
        {problems.length > 8 && <small>{t.moreProblems(problems.length - 8)}</small>}
        {problems.some(({ code }) => code === "ambiguous-dates") && (
          <div class="row">
            {(["dayFirst", "monthFirst"] as const).map((dateOrder) => (
              <Button key={dateOrder} onClick={() => update({ dateOrder })}>
                {t.dateOrders[dateOrder]}
              </Button>
            ))}
          </div>
        )}
        <Columns work={work} problems={problems} update={update} />
        {stage && (
          <div class="row">
            <span role="status">{t.stages[stage.name]}</span>
            <progress value={stage.share} aria-label={t.stages[stage.name]}>
              {format.percent(100 * stage.share, 0)}
            </progress>
            <Button onClick={() => club.interrupt()}>{t.stop}</Button>
          </div>
        )}
        {!stage && club.wasStopped && (
          <div class="row">
            <span class="badge">{t.stopped}</span>
            <Button onClick={() => club.refresh()}>{t.resume}</Button>
          </div>
        )}
        {notes.length > 0 && problems.length === 0 && (
          <div class="notice">
            {notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
          </div>
        )}
        <div class="cards">
          <Leaderboard results={results} isStale={isStale} chosen={chosen} onChoose={choose}>
            <SystemSettings work={work} results={results} update={update} />
          </Leaderboard>
          {results && results.rating[0] > 0 && <PlayerCard results={results} isStale={isStale} name={chosen} />}
          <AddResult work={work} results={results} update={update} />
          {results && results.rating[0] > 1 && <Battle results={results} isStale={isStale} />}
        </div>
        {results && results.rating[0] > 0 && <Comparison results={results} isStale={isStale} />}
      </div>
    </Editing>
  );
}
