// The rules' charts, such as that of the elements, as grids.
import { useState } from "preact/hooks";
import type { Class, Rules } from "../../../generated/types.js";
import { Button } from "../../../ui/button.js";
import { useLocale } from "../../../ui/locale.js";
import { EditableTable } from "../../../ui/table/editable-table.js";
import type { Place } from "../../../ui/table/keys.js";
import { useDuel } from "../model/context.js";
import { patched, unique } from "../model/stats.js";

type Charts = NonNullable<Rules["charts"]>;
type Grid = Charts[string];

/** A stat with more words than this is a name or a remark, and not an element. */
const MOST_WORDS = 30;
const USUAL_WORDS = ["fire", "ice", "storm"];

const lower = (word: string) => word.trim().toLowerCase();

/** The words of the chart, then the others of each stat that shares one with it, or of the first stat for a new chart. */
function wordsOf(grid: Grid, classes: Class[]): string[] {
  const own = unique(
    Object.entries(grid)
      .flatMap(([row, cells]) => [row, ...Object.keys(cells)])
      .map(lower),
  );
  const names = unique(classes.flatMap(({ stats = {} }) => Object.keys(stats)));
  const wordsIn = (name: string) =>
    unique(classes.flatMap(({ stats }) => (typeof stats?.[name] === "string" ? lower(stats[name]) || [] : [])));
  const lists = names.map(wordsIn).filter((words) => words.length > 0 && words.length <= MOST_WORDS);
  const related =
    own.length > 0 ? lists.filter((words) => words.some((word) => own.includes(word))) : lists.slice(0, 1);
  const words = unique([...own, ...related.flat()]);
  return words.length > 0 ? words : USUAL_WORDS;
}

const keyIn = (record: object | undefined, word: string) =>
  Object.keys(record ?? {}).find((key) => lower(key) === word) ?? word;

function ChartGrid({
  name: title,
  grid,
  onChange,
}: {
  name: string;
  grid: Grid;
  onChange(grid?: Grid, gesture?: string): void;
}) {
  const { model, t, format, name } = useDuel();
  const { words: common } = useLocale();
  const [selected, select] = useState<Place>([0, 1]);
  const words = wordsOf(grid, model.classes);
  const rowOf = (word: string) => (Object.hasOwn(grid, keyIn(grid, word)) ? grid[keyIn(grid, word)] : undefined) ?? {};
  const cell = (row: string, column: string) => {
    const value = new Map(Object.entries(rowOf(row))).get(keyIn(rowOf(row), column));
    return { text: format.typed(value) };
  };
  const onType = ([row, column]: Place, text: string) => {
    const striker = words[row];
    const target = words[column - 1];
    if (striker === undefined || target === undefined) return t.wordsComeFromClasses;
    const value = format.read(text);
    if (value === undefined && text.trim() !== "") return common.typeNumber;
    const cells = patched(rowOf(striker), { [keyIn(rowOf(striker), target)]: value });
    onChange({ ...grid, [keyIn(grid, striker)]: cells }, `chart ${title} ${row} ${column}`);
    return undefined;
  };
  return (
    <div class="stack chart-grid" style={{ "--words": words.length }}>
      <div class="row head">
        <h3>{t.chartOf(title)}</h3>
        <Button look="quiet" icon="bin" label={t.remove(t.chartOf(title))} onClick={() => onChange(undefined)} />
      </div>
      <EditableTable
        caption={t.chartOf(title)}
        columns={[
          { key: "", title: t.striker, isText: true },
          ...words.map((word) => ({ key: word, title: name(word) })),
        ]}
        rows={words.map((row) => [{ text: name(row) }, ...words.map((column) => cell(row, column))])}
        selected={selected}
        onSelect={select}
        onType={onType}
      />
      <small>{t.chartHelp(title)}</small>
    </div>
  );
}

export function ChartGrids() {
  const { model, project, t } = useDuel();
  const charts = project.rules?.charts ?? {};
  const set = (name: string, grid?: Grid, gesture?: string) => {
    const next = patched(charts, { [name]: grid });
    model.editRules({ charts: Object.keys(next).length > 0 ? next : undefined }, gesture);
  };
  const names = Object.keys(charts);
  const freeName =
    ["elements", ...names.map((_, index) => `chart${index + 2}`)].find((name) => !names.includes(name)) ?? "";
  return (
    <>
      {Object.entries(charts).map(([name, grid]) => (
        <ChartGrid key={name} name={name} grid={grid} onChange={(next, gesture) => set(name, next, gesture)} />
      ))}
      <div>
        <Button icon="plus" look="quiet" onClick={() => set(freeName, {})}>
          {names.length > 0 ? t.addAnotherChart : t.addChart}
        </Button>
      </div>
    </>
  );
}
