// The cells of a sheet that no fight uses. A link holds only the columns that decide which rows are on screen.
import type { SheetCells } from "../../../generated/types.js";
import type { View } from "../../../ui/view-state.js";
import { folded } from "../tiers/filters.js";
import { filterKey, SEARCH, SORT, unreadKey } from "../tiers/view-keys.js";
import { loadRoster } from "./sheets.js";
import { allClasses, type KeptCells, type Work } from "./work.js";

export const NO_CELLS: SheetCells = { titles: [], rows: [] };

function firstNames(work: Work): string[] {
  const earlier = new Map(work.origins?.map(({ name, was }) => [name, was?.name]));
  return allClasses(work).map(({ name }) => earlier.get(name) ?? name);
}

/** There is a row for each class of the game. */
export async function unreadCells(work: Work): Promise<SheetCells> {
  const { sheet, keptCells } = work;
  if (sheet) return (await loadRoster()).call("sheetCells", { classes: allClasses(work), sheet });
  if (!keptCells) return NO_CELLS;
  const byName = new Map(keptCells.names.map((name, row) => [name, keptCells.rows[row]]));
  return { titles: keptCells.titles, rows: firstNames(work).map((name) => byName.get(name) ?? []) };
}

const searchedWords = (view: View) => folded(String(view[SEARCH] ?? "")).match(/\S+/g) ?? [];

const isSortedOrFiltered = (view: View, title: string) =>
  view[SORT] === unreadKey(title) || Boolean(view[filterKey(unreadKey(title))]);

export const mayShowByUnread = (view: View, titles: string[]): boolean =>
  searchedWords(view).length > 0 || titles.some((title) => isSortedOrFiltered(view, title));

export async function viewedCells(work: Work, view: View): Promise<KeptCells | undefined> {
  const { titles, rows } = await unreadCells(work);
  const words = searchedWords(view);
  const isFound = (column: number) =>
    words.some((word) => rows.some((cells) => folded(cells[column] ?? "").includes(word)));
  const columns = titles.flatMap((title, column) => (isSortedOrFiltered(view, title) || isFound(column) ? column : []));
  const kept = (cells: string[]) => columns.map((column) => cells[column] ?? "");
  return columns.length > 0 ? { titles: kept(titles), rows: rows.map(kept), names: firstNames(work) } : undefined;
}
