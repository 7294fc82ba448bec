import type { RawProblem } from "../../../generated/types.js";
import { Button } from "../../../ui/button.js";
import { Select } from "../../../ui/field.js";
import { dropping, FileButton } from "../../../ui/file-button.js";
import { useLocale } from "../../../ui/locale.js";
import { useViewState } from "../../../ui/view-state.js";
import { Failure, useSay } from "../../runtime/failure.js";
import { Toolbar } from "../../runtime/toolbar.js";
import { useRatingWords } from "../words.js";
import { AddResult } from "./add-result.js";
import { Battle } from "./battle.js";
import { Columns } from "./columns.js";
import { Comparison } from "./comparison.js";
import { Leaderboard } from "./leaderboard.js";
import type { RatingsModel } from "./model.js";
import { PlayerCard } from "./player.js";
import { optionOf } from "./rater.js";
import { SystemSettings } from "./settings.js";
import type { Work } from "./work.js";

export function RatingsView({ model }: { model: RatingsModel }) {
  const { words } = useLocale();
  const { t, format } = useRatingWords();
  const say = useSay();
  const [chosen, choose] = useViewState("player", "");
  const { work, results, stage, problems, isStale, lastImport } = model;
  const playerCount = results?.rating.players ?? 0;
  const openFiles = ([file]: File[]) => file && model.openFile(file, file.name);
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain");
    const isForField = (event.target as Element).matches("input, textarea");
    if (isForField || !text?.trim().includes("\n")) return;
    event.preventDefault();
    model.openFile(new Blob([text]), t.pasted);
  };
  const sources: [Work["source"], string][] = [
    ["example", t.madeUpSeason],
    ...(work.file ? [["file", work.file.name || t.pasted] as [Work["source"], string]] : []),
    ["none", t.emptyLog],
  ];
  const usesDefault = (problem: RawProblem) => {
    const option = optionOf(problem) ?? "";
    const label = new Map(Object.entries({ ...t.settings, k: "K", skill: t.skill })).get(option);
    return t.usesDefault(label ?? option, say({ ...problem, path: undefined }));
  };
  const notes = [
    ...(results?.summary.notes ?? []).map(say),
    ...(results?.refusedOptions ?? []).map(usesDefault),
    ...(model.isFileLost ? [t.fileLost] : []),
  ];
  return (
    <div class="stack ratings" tabIndex={-1} {...dropping(openFiles)} onPaste={onPaste}>
      <Toolbar>
        <Select
          label={t.log}
          isLabelHidden
          value={work.source}
          onChange={(source) => model.chooseSource(source)}
          options={sources}
        />
        {lastImport && lastImport.sheets.length > 1 && (
          <Select
            label={words.sheet}
            isLabelHidden
            value={String(lastImport.sheet)}
            onChange={(index) => model.chooseSheet(Number(index))}
            options={lastImport.sheets.map(({ name }, index) => [String(index), name])}
          />
        )}
        <FileButton label={t.import} accept=".csv,.tsv,.txt,.md,.pgn,.xlsx" onFiles={openFiles} />
      </Toolbar>
      <small>
        {work.source === "example" && `${t.madeUpHelp} `}
        {t.importHelp}
      </small>
      {model.isImportRefused && (
        <div class="row">
          {lastImport && <small role="status">{t.refused(lastImport.work.file?.name || t.pasted)}</small>}
          <Button onClick={() => model.dropImport()}>{t.dropImport}</Button>
        </div>
      )}
      <Failure of={problems.slice(0, 8)} />
      {problems.length > 8 && <small>{t.moreProblems(problems.length - 8)}</small>}
      {problems.some(({ code }) => code === "ambiguous-dates") && (
        <div class="row">
          {(["dayFirst", "monthFirst"] as const).map((dateOrder) => (
            <Button key={dateOrder} onClick={() => model.explain({ dateOrder })}>
              {t.dateOrders[dateOrder]}
            </Button>
          ))}
        </div>
      )}
      <Columns model={model} />
      {stage && (
        <div class="row">
          <span role="status">{t.stages[stage.name]}</span>
          <progress value={stage.share} aria-label={t.stages[stage.name]}>
            {format.percent(100 * stage.share, 0)}
          </progress>
          <Button onClick={() => model.stop()}>{t.stop}</Button>
        </div>
      )}
      {!stage && model.wasStopped && (
        <div class="row">
          <span class="badge">{t.stopped}</span>
          <Button onClick={() => model.resume()}>{t.resume}</Button>
        </div>
      )}
      {notes.length > 0 && !model.isStale && (
        <div class="notice">
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
      )}
      <div class="cards">
        <Leaderboard results={results} isStale={isStale} chosen={chosen} onChoose={choose}>
          <SystemSettings model={model} />
        </Leaderboard>
        {results && playerCount > 0 && <PlayerCard results={results} isStale={isStale} name={chosen} />}
        <AddResult model={model} />
        {results && playerCount > 1 && <Battle results={results} isStale={isStale} />}
      </div>
      {results && playerCount > 0 && <Comparison results={results} isStale={isStale} />}
    </div>
  );
}
