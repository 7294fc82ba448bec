// How each column of an import is read, and the reader's corrections.
import type { Column } from "../../../generated/types.js";
import { Disclosure } from "../../../ui/box.js";
import { Select } from "../../../ui/field.js";
import { useDuel } from "../model/context.js";
import { missingFrom, type Requirement } from "../model/sheets.js";
import { unique } from "../model/stats.js";

/** With more columns than this, those that are not used are folded away. */
const MOST_COLUMNS_SHOWN = 24;

export const isWide = (columns: Column[]): boolean => columns.length > MOST_COLUMNS_SHOWN;

function Mapping({ column: { title, sample, field, choices = [] } }: { column: Column }) {
  const {
    model: { importer },
    t,
    stat,
  } = useDuel();
  const meanings = unique([...choices, ...(field ? [field] : []), ...importer.reading.meanings]);
  const labelOf = (meaning: string) =>
    meaning === "bonuses" ? t.bonusList : stat(meaning.replace(/^armors\./, "armor."));
  return (
    <li class={field ? "" : choices.length > 0 ? "asks" : "unread"} title={title}>
      <Select
        label={title}
        value={field ?? ""}
        onChange={(meaning) => importer.correct(title, meaning || null)}
        options={[
          ["", choices.length > 0 ? t.chooseMeaning : t.notUsed],
          ...meanings.map((meaning) => [meaning, labelOf(meaning)] as const),
        ]}
      />
      <small>{sample}</small>
    </li>
  );
}

function Mappings({ columns }: { columns: Column[] }) {
  return (
    <ul class="mapping">
      {columns.map((column) => (
        <Mapping key={column.title} column={column} />
      ))}
    </ul>
  );
}

function Question({ needed }: { needed: Requirement }) {
  const {
    model: { importer },
    t,
  } = useDuel();
  const options = importer.reading.columns.map(({ title, sample }) => [title, t.withSample(title, sample)] as const);
  return (
    <li class="asks">
      <Select
        label={t.columnOf[needed]}
        value=""
        onChange={(title) => title && importer.correct(title, needed)}
        options={[["", t.chooseMeaning], ...options]}
      />
    </li>
  );
}

/** Asks for names, hit points and damage, when no title gives them away. Until then, a formula stands in for damage. */
export function MissingColumns() {
  const { model, t } = useDuel();
  const { columns, notes } = model.importer.reading;
  const hasSpareColumn = columns.some(({ field }) => field !== "name" && field !== "hp");
  // A wargame's profile often has no damage, and each unsaved wound then takes one hit point.
  const isWargame = notes.some(({ code, values }) => code === "proposed-preset" && values.preset === "wargame");
  const asksForDamage = hasSpareColumn && !isWargame;
  const missing =
    columns.length > 0 ? missingFrom(columns).filter((needed) => needed !== "damage" || asksForDamage) : [];
  if (missing.length === 0) return null;
  return (
    <>
      <h3>{t.sayWhichColumn}</h3>
      <ul class="mapping">
        {missing.map((needed) => (
          <Question key={needed} needed={needed} />
        ))}
      </ul>
    </>
  );
}

export function ColumnMappings() {
  const { model, t } = useDuel();
  const { columns } = model.importer.reading;
  const { corrections } = model.importer.source;
  if (columns.length === 0) return null;
  const isFolded = ({ title, field, choices }: Column) =>
    isWide(columns) && !field && !choices && !corrections.has(title);
  const folded = columns.filter(isFolded);
  return (
    <>
      <h3>{t.howRead}</h3>
      <Mappings columns={columns.filter((column) => !isFolded(column))} />
      {folded.length > 0 && (
        <Disclosure title={t.otherColumns(folded.length)} gist={t.keptForExport}>
          <Mappings columns={folded} />
        </Disclosure>
      )}
    </>
  );
}
