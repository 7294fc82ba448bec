import type { RawProblem } from "../../../generated/types.js";
import { Button } from "../../../ui/button.js";
import { Select } from "../../../ui/field.js";
import { FileButton } from "../../../ui/file-button.js";
import { useLocale } from "../../../ui/locale.js";
import { Failure, useSay } from "../../runtime/failure.js";
import { Toolbar } from "../../runtime/toolbar.js";
import { Columns } from "./columns.js";
import type { RatingsModel } from "./model.js";
import { Notes } from "./notes.js";
import { optionOf } from "./rater.js";
import { useLogWords } from "./words.js";
import { LOG_FILES } from "./work.js";

const MOST_PROBLEMS_SHOWN = 8;

type Choice = Parameters<RatingsModel["chooseSource"]>[0];

function SheetChoice({ model }: { model: RatingsModel }) {
  const { words } = useLocale();
  const { lastImport } = model;
  if (!lastImport || lastImport.sheets.length < 2) return null;
  return (
    <Select
      label={words.sheet}
      isLabelHidden
      value={String(lastImport.sheet)}
      onChange={(index) => model.chooseSheet(Number(index))}
      options={lastImport.sheets.map(({ name }, index) => [String(index), name])}
    />
  );
}

/** What keeps a file from being read, and the ways to settle it. */
function Refusal({ model }: { model: RatingsModel }) {
  const { t } = useLogWords();
  const { problems, lastImport } = model;
  return (
    <>
      {model.isImportRefused && (
        <div class="row">
          {lastImport && <small role="status">{t.refused(lastImport.work.file?.name || t.pasted)}</small>}
          <Button onClick={() => model.dropImport()}>{t.dropImport}</Button>
        </div>
      )}
      <Failure of={problems.slice(0, MOST_PROBLEMS_SHOWN)} />
      {problems.length > MOST_PROBLEMS_SHOWN && <small>{t.moreProblems(problems.length - MOST_PROBLEMS_SHOWN)}</small>}
      {problems.some(({ code }) => code === "ambiguous-dates" || code === "mixed-dates") && (
        <div class="row">
          {(["dayFirst", "monthFirst"] as const).map((dateOrder) => (
            <Button key={dateOrder} onClick={() => model.explain({ dateOrder })}>
              {t.dateOrders[dateOrder]}
            </Button>
          ))}
        </div>
      )}
      <Columns model={model} />
    </>
  );
}

/** For the card of matches: how the file that is being added is getting on. */
export function AdditionTrouble({ model }: { model: RatingsModel }) {
  if (!model.lastImport?.isAddition) return null;
  return (
    <>
      <SheetChoice model={model} />
      {model.isImportRefused && <Refusal model={model} />}
    </>
  );
}

function Progress({ model }: { model: RatingsModel }) {
  const { t, format } = useLogWords();
  const { stage } = model;
  if (stage) {
    return (
      <div class="row">
        <span role="status">{t.stages[stage.name]}</span>
        <progress value={stage.share} aria-label={t.stages[stage.name]}>
          {format.percent(100 * stage.share, 0)}
        </progress>
        <Button onClick={() => model.stop()}>{t.stop}</Button>
      </div>
    );
  }
  if (!model.wasStopped) return null;
  return (
    <div class="row">
      <span class="badge">{t.stopped}</span>
      <Button onClick={() => model.resume()}>{t.resume}</Button>
    </div>
  );
}

/** Where the log comes from, and what is to be said of how it was read. */
export function Source({ model, onFiles }: { model: RatingsModel; onFiles(files: File[]): void }) {
  const { t } = useLogWords();
  const say = useSay();
  const { work, results, problems, lastImport } = model;
  const choices: [Choice, string][] = [
    ["example", t.madeUpSeason],
    ["ladder", t.madeUpLadder],
    ...(work.file ? [["file", work.file.name || t.pasted] as [Choice, string]] : []),
    ["none", t.emptyLog],
  ];
  const usesDefault = (problem: RawProblem) => {
    const option = optionOf(problem) ?? "";
    const label = new Map(Object.entries({ ...t.settings, k: "K", skill: t.skill })).get(option);
    return t.usesDefault(label ?? option, say({ ...problem, path: undefined }));
  };
  const notes = [
    ...(model.isFileLost ? [t.fileLost] : []),
    ...(results?.refusedOptions ?? []).map(usesDefault),
    ...[...(results?.rating.notes ?? []), ...(results?.summary.notes ?? [])].map(say),
  ];
  const isAdding = lastImport?.isAddition ?? false;
  return (
    <>
      <Toolbar>
        <Select
          label={t.log}
          isLabelHidden
          value={work.example ?? work.source}
          onChange={(source) => model.chooseSource(source)}
          options={choices}
        />
        {!isAdding && <SheetChoice model={model} />}
        <FileButton label={t.import} accept={LOG_FILES} onFiles={onFiles} />
      </Toolbar>
      <small>
        {work.source === "example" && `${work.example ? t.madeUpLadderHelp : t.madeUpHelp} `}
        {t.importHelp}
      </small>
      {!(isAdding && model.isImportRefused) && <Refusal model={model} />}
      <Progress model={model} />
      {problems.length === 0 && <Notes notes={notes} />}
    </>
  );
}
