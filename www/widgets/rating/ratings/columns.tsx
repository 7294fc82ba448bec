import { useState } from "preact/hooks";
import type { DateOrder } from "../../../generated/types.js";
import { Disclosure } from "../../../ui/box.js";
import { Select } from "../../../ui/field.js";
import type { RatingsModel } from "./model.js";
import { useLogWords } from "./words.js";

type Column = [title: string, meaning: string];

const MOST_COLUMNS_SHOWN = 300;
const SIDE_COLUMNS = ["Player", "Points", "Rank", "Class"] as const;

/** What the columns are taken for now: as the reader has said, or as the engine understood them. */
function columnsOf({ explained, problems, results, isImportRefused }: RatingsModel): Column[] {
  if (explained.columns) return explained.columns;
  const guess = problems.find(({ values }) => values.titles && values.meanings)?.values as
    | Record<string, string[]>
    | undefined;
  if (guess) return (guess.titles ?? []).map((title, index) => [title, guess.meanings?.[index] ?? ""]);
  if (isImportRefused) return [];
  return (results?.summary.reading.columns ?? []).map(({ title, meaning }) => [title, meaning]);
}

/** A meaning is a title that the engine knows. There is always room for one more side. */
function useMeanings(columns: Column[]): Column[] {
  const { t } = useLogWords();
  const numbersOf = (pattern: RegExp) => columns.map(([, meaning]) => Number(pattern.exec(meaning)?.[1] ?? 0));
  const sideCount = 1 + Math.max(2, ...numbersOf(/^Player (\d+)$/));
  const numbered = (length: number) => Array.from({ length }, (_, index) => index + 1);
  const ofSide = (side: number) =>
    SIDE_COLUMNS.filter((kind) => side < 3 || kind !== "Class").map(
      (kind): Column => [`${kind} ${side}`, t.sideMeanings[kind](t.side(side))],
    );
  const places = numbered(1 + Math.max(1, ...numbersOf(/^(\d+)th$/))).slice(1);
  return [
    ["", t.unread],
    ...numbered(2).flatMap(ofSide),
    ...Object.entries(t.meanings),
    ...numbered(sideCount).slice(2).flatMap(ofSide),
    ...places.map((place): Column => [`${place}th`, t.finisher(place)]),
  ];
}

/** Lets the reader say what each column holds, and whether dates have the day or the month first. */
export function Columns({ model }: { model: RatingsModel }) {
  const { t } = useLogWords();
  const [isOpen, setOpen] = useState(false);
  const { explained: work, problems, results, isImportRefused } = model;
  const columns = columnsOf(model);
  const meanings = useMeanings(columns);
  const dateOrder = isImportRefused ? undefined : results?.summary.reading.dateOrder;
  if (work.source !== "file" || (columns.length === 0 && !dateOrder)) return null;
  const isNeeded = problems.some(({ values }) => values.meanings);
  const unread = columns.filter(([, meaning]) => !meaning).length;
  return (
    <Disclosure
      title={t.columns}
      gist={t.columnsGist(columns.length - unread, columns.length)}
      isOpen={isNeeded}
      onToggle={setOpen}
    >
      {(isOpen || isNeeded) && (
        <div class="meanings">
          {dateOrder && (
            <Select
              label={t.dateOrder}
              value={dateOrder}
              options={Object.entries(t.dateOrders) as [DateOrder, string][]}
              onChange={(dateOrder) => model.explain({ dateOrder })}
            />
          )}
          {columns.slice(0, MOST_COLUMNS_SHOWN).map(([title, meaning], index) => (
            <Select
              key={index}
              label={title || `#${index + 1}`}
              value={meaning}
              options={meanings.some(([known]) => known === meaning) ? meanings : [...meanings, [meaning, meaning]]}
              onChange={(meaning) => model.explain({ columns: columns.with(index, [title, meaning]) })}
            />
          ))}
        </div>
      )}
    </Disclosure>
  );
}
