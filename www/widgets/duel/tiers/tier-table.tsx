import { useRef } from "preact/hooks";
import type { Standing } from "../../../generated/types.js";
import { useWindow } from "../../../ui/table/window.js";
import { useDuel } from "../model/context.js";
import { fallbacks } from "../model/stats.js";
import type { Column } from "./columns.js";
import { filterKey } from "./view-keys.js";

const ROW_HEIGHT = 32;
/** In pixels. The widths are fixed, so that they hold still while only the rows in view are drawn. */
const WIDTHS: Record<string, number> = { name: 220, tier: 64, winRate: 220 };
const COLUMN_CLASSES: Record<string, string> = { name: "names", winRate: "rates" };
const WIDTH = { text: 140, number: 96 };

export interface Sorting {
  key: string;
  isDescending: boolean;
}

interface Props {
  columns: Column[];
  /** The rows of the game to show, in order. */
  rows: number[];
  standings: (Standing | undefined)[];
  sorting: Sorting;
  onSort(column: Column): void;
}

function WinRate({ standing: { winRate, error } }: { standing: Standing }) {
  const { format } = useDuel();
  const low = Math.max(0, winRate - error);
  const high = Math.min(100, winRate + error);
  return (
    <span class="rate">
      <span class={`track ${winRate < 50 ? "behind" : ""}`}>
        <i style={{ width: `${winRate}%` }} />
        {error >= 0.5 && <b style={{ left: `${low}%`, width: `${high - low}%` }} />}
      </span>
      <span>{format.percent(winRate, error >= 1 ? 0 : 1)}</span>
      {error > 0 && <small>±{format.number(Math.max(0.1, error), error >= 1 ? 0 : 1)}</small>}
    </span>
  );
}

function Heading({ column, sorting, onSort }: { column: Column } & Pick<Props, "sorting" | "onSort">) {
  const isSorted = sorting.key === column.key;
  const direction = sorting.isDescending ? "descending" : "ascending";
  return (
    <th
      scope="col"
      class={column.isText || column.key === "winRate" ? "text" : ""}
      aria-sort={isSorted ? direction : undefined}
    >
      <button type="button" title={column.title} onClick={() => onSort(column)}>
        {isSorted && <span aria-hidden="true">{sorting.isDescending ? "▼ " : "▲ "}</span>}
        {column.title}
      </button>
    </th>
  );
}

export function TierTable({ columns, rows, standings, sorting, onSort }: Props) {
  const { model, project, t, name } = useDuel();
  const box = useRef<HTMLDivElement>(null);
  const slots = useWindow(box, "rows", rows.length, ROW_HEIGHT, 0);
  const chosen = new Set(project.classes.map((unit) => unit.name));
  const widthOf = ({ key, isText }: Column) => WIDTHS[key] ?? (isText ? WIDTH.text : WIDTH.number);

  const choice = (own: string) => {
    const isChosen = chosen.has(own);
    const isOff = isChosen ? chosen.size <= 2 : chosen.size >= fallbacks().mostBalanced;
    const toggle = () =>
      model.select(new Set(isChosen ? [...chosen].filter((other) => other !== own) : [...chosen, own]));
    return (
      <label class="check" title={name(own)}>
        <input type="checkbox" checked={isChosen} disabled={isOff} onChange={toggle} />
        <span>{name(own)}</span>
      </label>
    );
  };
  const cell = (column: Column, row: number) => {
    const standing = standings[row];
    const text = column.text(row);
    if (column.key === "name")
      return (
        <th key="name" scope="row" class="text">
          {choice(model.classes[row]?.name ?? "")}
        </th>
      );
    if (column.key === "winRate") return <td key="winRate">{standing && <WinRate standing={standing} />}</td>;
    if (column.key === "tier")
      return (
        <td key="tier" class="text">
          {text && <span class={`tier tier-${text}`}>{text}</span>}
        </td>
      );
    return (
      <td key={column.key} class={column.isText ? "text" : ""} title={column.isText ? text : undefined}>
        {text}
      </td>
    );
  };

  return (
    <div class="scroller" ref={box}>
      <table class="figures" aria-label={t.tierList} aria-rowcount={rows.length + 2}>
        <colgroup>
          {columns.map((column) => (
            <col key={column.key} class={COLUMN_CLASSES[column.key]} style={{ "--width": `${widthOf(column)}px` }} />
          ))}
        </colgroup>
        <thead>
          <tr>
            {columns.map((column) => (
              <Heading key={column.key} column={column} sorting={sorting} onSort={onSort} />
            ))}
          </tr>
          <tr class="filters">
            {columns.map((column) => (
              <td key={column.key}>
                <input
                  class="line"
                  type="text"
                  autocomplete="off"
                  aria-label={t.filterBy(column.title)}
                  placeholder={column.key === "tier" ? "S, A" : t.filter}
                  value={String(model.viewValue(filterKey(column.key)) ?? "")}
                  onInput={(event) =>
                    model.setView({ [filterKey(column.key)]: event.currentTarget.value || undefined })
                  }
                />
              </td>
            ))}
          </tr>
        </thead>
        <tbody>
          {slots.map(({ index, skipped }) => {
            const row = rows[index] ?? 0;
            return skipped ? (
              <tr key={`gap ${index}`} style={{ height: `${skipped * ROW_HEIGHT}px` }} />
            ) : (
              <tr key={row} aria-rowindex={index + 3}>
                {columns.map((column) => cell(column, row))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
