import { useMemo, useState } from "preact/hooks";
import type { Entry, Scenario } from "../../../generated/diplomacy-types.js";
import type { RawProblem } from "../../../generated/types.js";
import { Alerts, Card } from "../../../ui/box.js";
import { Button } from "../../../ui/button.js";
import { Select } from "../../../ui/field.js";
import { useLocale } from "../../../ui/locale.js";
import { EditableTable } from "../../../ui/table/editable-table.js";
import type { Place } from "../../../ui/table/keys.js";
import { useSay } from "../../runtime/failure.js";
import type { DiplomacyModel } from "../model.js";
import { isChange } from "../tell.js";
import { diplomacyWords, type Words } from "../words.js";
import { placeOf, renamed, scenarioOf, type Work, withoutCountry } from "../work.js";
import type { Row } from "./cells.js";
import { placeName, translated } from "./refusals.js";
import { type SheetName, sheetsOf } from "./sheets.js";

/** An action drops what its new verb has no use for, and borrows what it needs, so that the verb can be typed first. */
function suited(row: Row, { countries, rules }: Scenario): Row[] {
  const targets =
    "country" in row ? [row.target, undefined, countries.find(({ name }) => name !== row.country)?.name] : [undefined];
  const whats = [
    row.what,
    undefined,
    rules.pacts[0]?.name,
    rules.journal[0],
    (rules.catalysts.find(({ on }) => on === "incident") ?? rules.catalysts[0])?.name,
  ];
  return [row.amount, undefined].flatMap((amount) =>
    targets.flatMap((target) => whats.map((what) => ({ ...row, amount, target, what }))),
  );
}

interface Props {
  model: DiplomacyModel;
  entries: Entry[];
  words: Words;
  name: SheetName;
  setName(name: SheetName): void;
}

export function DesignView({ model, entries, words, name, setName }: Props) {
  const locale = useLocale();
  const say = useSay();
  const work = model.work;
  const t = diplomacyWords.in(locale.language).design;
  const [selected, select] = useState<Place>([0, 0]);
  const [refusal, setRefusal] = useState<{ work: Work; messages: string[] }>();
  const sheetOf = (work: Work) =>
    sheetsOf(scenarioOf(work), placeOf(work, work.focus), t, words, locale.words.typeNumber)[name];
  const sheet = useMemo(() => sheetOf(work), [work.scenario, work.focus, name, words]);

  const commit = (versions: Work[], gesture?: string) =>
    model.redesign(versions, gesture).map((problem) => translated(problem, words));
  // A paste types cell after cell, so the work is read anew for each.
  const type = ([index, column]: Place, text: string) => {
    const work = model.work;
    const { rows, columns, write, nameKind } = sheetOf(work);
    const old = rows[index];
    const changes = old && columns[column]?.read(text, old);
    if (!old || !changes) return t.pastTable;
    if (typeof changes === "string") return changes;
    const versions = (
      "action" in changes ? suited({ ...old, ...changes }, scenarioOf(work)) : [{ ...old, ...changes }]
    ).map((row) => {
      const edited = { ...work, scenario: write(rows.with(index, row)) as Scenario };
      return nameKind && typeof changes.name === "string"
        ? renamed(edited, nameKind, String(old.name), changes.name)
        : edited;
    });
    const [problem] = commit(versions, `${name} ${index} ${column}`);
    return problem && say({ ...problem, path: undefined });
  };
  const at = Math.min(selected[0], sheet.rows.length - 1);
  const current = sheet.rows[at];
  const isNamed = sheet.columns[0]?.key === "name";
  const label = sheet.columns
    .slice(0, isNamed ? 1 : 2)
    .map((column) => current && column.show(current))
    .filter(Boolean)
    .join(", ");
  const rewrite = (rows: Row[], tidy = (work: Work) => work, word = (problems: RawProblem[]) => problems.map(say)) => {
    const problems = commit([tidy({ ...work, scenario: sheet.write(rows) as Scenario })]);
    setRefusal({ work, messages: problems.length > 0 ? word(problems) : [] });
  };
  const add = () => {
    const stem = sheet.fresh ? t.unnamed : label;
    const names = Array.from(
      { length: sheet.rows.length + 1 },
      (_, index) => `${stem} ${index + (sheet.fresh ? 1 : 2)}`,
    );
    const unused = isNamed ? { name: names.find((name) => sheet.rows.every((row) => row.name !== name)) } : {};
    // A country's place gives it its emblem, so a new one comes last.
    const place = name === "countries" ? sheet.rows.length : at + 1;
    rewrite(sheet.rows.toSpliced(place, 0, { ...(sheet.fresh ?? current), ...unused }));
    select([place, 0]);
  };
  const remove = () =>
    rewrite(
      sheet.rows.toSpliced(at, 1),
      (work) => (name === "countries" ? withoutCountry(work, String(current?.name)) : work),
      (problems) =>
        problems
          .map((problem) =>
            problem.code === "two-countries"
              ? say({ ...problem, path: undefined })
              : t.inUse(placeName(problem.path ?? "", t)),
          )
          .slice(0, 5),
    );
  const count = (test: (entry: Entry) => boolean) => words.format.number(entries.filter(test).length);
  return (
    <Card
      title={t.title}
      area={`design ${name}`}
      tools={
        <div class="row">
          {work.scenario && (
            <Button look="quiet" icon="undo" onClick={() => model.backToExample()}>
              {t.reset}
            </Button>
          )}
        </div>
      }
    >
      <p class="finding" role="status">
        {t.effect(
          count(isChange),
          count((entry) => entry.kind === "lobby"),
          count((entry) => entry.kind === "settlement" && entry.isWar),
        )}
      </p>
      <div class="row">
        <Select
          label={t.table}
          isLabelHidden
          value={name}
          onChange={(name) => [setName(name), select([0, 0]), setRefusal(undefined)]}
          options={Object.entries(t.sheets).map(([key, [title = ""]]) => [key as SheetName, title])}
        />
        {name === "groups" && (
          <Select
            label={words.t.country}
            isLabelHidden
            value={work.focus}
            onChange={(focus) => model.focusOn(focus)}
            options={scenarioOf(work).countries.map(({ name }) => [name, words.country(name)])}
          />
        )}
        <small>{t.sheets[name][1]}</small>
      </div>
      <EditableTable
        key={name === "groups" ? work.focus : name}
        caption={t.sheets[name][0] ?? ""}
        columns={sheet.columns}
        rows={sheet.rows.map((row) => sheet.columns.map((column) => ({ text: column.show(row) })))}
        hasEmblems={name === "countries"}
        widestCell={420}
        selected={selected}
        onSelect={select}
        onType={type}
        onBlock={async ([row, column], block, _, typeIn) =>
          row + block.length > sheet.rows.length || block.some((cells) => column + cells.length > sheet.columns.length)
            ? t.pastTable
            : typeIn()
        }
      />
      <small class="help">{sheet.columns[selected[1]]?.help}</small>
      <Alerts messages={refusal?.work === work ? refusal.messages : []} />
      {!sheet.isFixed && (
        <div class="row">
          <Button icon="plus" onClick={add}>
            {t.add}
          </Button>
          {current && (
            <Button look="quiet" icon="bin" onClick={remove}>
              {t.remove(label)}
            </Button>
          )}
        </div>
      )}
    </Card>
  );
}
