// Reads .xlsx workbooks. It is loaded when one is first opened.
import { unzipSync } from "fflate";
import { type Cell, type CellValue, readXlsx, type Sheet } from "hucre/xlsx";

export interface WorkbookOptions {
  /** Whether the CSV may be handed back to a spreadsheet, which must not run its text as a formula. */
  isForExport?: boolean;
}

/** A cell's value, and its number format. */
interface Content {
  value: CellValue;
  format: string;
}

/** What a spreadsheet would run, at the start of a cell or after a separator that it may be set to. */
const FORMULA_START = /(^|[;\t\r\n])(?=['" ]*[=+@-])/g;
/** A dash, or a number with its sign, is harmless. */
const HARMLESS = /^[+-][\d.,%]*$/;
/** The parts of a number format that are shown as they are, or not at all. */
const LITERALS = /"[^"]*"|[\\_*].|\[[^\]]*\]/g;
/** A unit that a format adds, and without which the number would be misread. */
const UNIT = /(?:" ?(%|ms|s|min)"|\\(%))(?:;|$)/;

/** Fifteen digits are what a spreadsheet shows of 0.1 + 0.2. */
const digitsOf = (value: number) => String(Number(value.toPrecision(15)));

/** Beside a text such as `1,5 m`, the number 1.125 would pass for 1125. A fourth decimal leaves it one reading. */
function numberText(value: number, format: string, hasDecimalCommas: boolean): string {
  const isPercent = format.replace(LITERALS, "").includes("%");
  const digits = digitsOf(isPercent ? 100 * value : value);
  const isAmbiguous = hasDecimalCommas && /^-?[1-9]\d{0,2}\.\d{3}$/.test(digits);
  const [, quotedUnit, escapedUnit] = UNIT.exec(format) ?? [];
  const unit = isPercent ? "%" : (quotedUnit ?? escapedUnit ?? "");
  return `${digits}${isAmbiguous ? "0" : ""}${unit === "" || unit === "%" ? "" : " "}${unit}`;
}

/** A time alone is on the day from which a workbook counts. */
function dateText(date: Date): string {
  const [day = "", time = ""] = new Date(Math.round(date.getTime() / 1000) * 1000).toISOString().split(/[T.]/);
  if (time === "00:00:00") return day;
  return day <= "1904-01-01" ? time : `${day} ${time}`;
}

/** A formula that was never worked out stands for its value, so that whoever reads the cell can say so. */
function contentOf(value: CellValue, cell?: Cell): Content {
  const lacksValue = cell?.type === "formula" && value === null;
  return { value: lacksValue ? `=${cell.formula ?? ""}` : value, format: cell?.style?.numFmt ?? "" };
}

/** A merged cell holds for each of its rows. Across columns, a number does too, whereas words are a title or a caption. */
function spreadMerges(rows: Content[][], { merges = [] }: Sheet): void {
  for (const { startRow, endRow, startCol, endCol } of merges) {
    const content = rows[startRow]?.[startCol];
    if (!content) continue;
    const lastColumn = typeof content.value === "number" ? endCol : startCol;
    for (const row of rows.slice(startRow, endRow + 1)) row.fill(content, startCol, lastColumn + 1);
  }
}

const showsDecimalComma = ({ value }: Content) => typeof value === "string" && /\d,\d/.test(value);
const guarded = (text: string) => (HARMLESS.test(text) ? text : text.replace(FORMULA_START, "$1'"));
const quoted = (text: string) => (/[",;|\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

/** A cell that is only coloured may be far from the table, so the empty rows and columns at the end are dropped. */
function usedRows({ rows, cells }: Sheet): CellValue[][] {
  let height = 0;
  let width = 0;
  const include = (row: number, column: number) => {
    height = Math.max(height, row + 1);
    width = Math.max(width, column + 1);
  };
  for (const [row, values] of rows.entries()) {
    for (let column = 0; column < values.length; column++) if (values[column] !== null) include(row, column);
  }
  for (const [place, { type }] of cells ?? []) {
    if (type !== "formula") continue;
    const [row = 0, column = 0] = place.split(",").map(Number);
    include(row, column);
  }
  return rows.slice(0, height).map((values) => values.slice(0, width));
}

function csvOf(sheet: Sheet, { isForExport }: WorkbookOptions): string {
  const rows = usedRows(sheet).map((values, row) =>
    values.map((value, column) => contentOf(value, sheet.cells?.get(`${row},${column}`))),
  );
  spreadMerges(rows, sheet);
  const hasDecimalCommas = rows.some((row) => row.some(showsDecimalComma));
  const textOf = ({ value, format }: Content): string => {
    if (value instanceof Date) return dateText(value);
    if (typeof value === "number") return numberText(value, format, hasDecimalCommas);
    const text = String(value ?? "");
    return quoted(isForExport ? guarded(text) : text);
  };
  return rows.map((row) => `${row.map(textOf).join()}\n`).join("");
}

export function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  const filter = ({ originalSize }: { originalSize: number }) => {
    size += originalSize;
    return false;
  };
  unzipSync(bytes, { filter });
  return size;
}

/** The sheets that are not empty, as CSV. The hidden ones come last. */
export async function readSheets(bytes: Uint8Array, options: WorkbookOptions) {
  const { sheets } = await readXlsx(bytes, { readStyles: true });
  const tabs = sheets.map((sheet) => ({
    name: sheet.name,
    content: csvOf(sheet, options),
    isHidden: Boolean(sheet.hidden || sheet.veryHidden),
  }));
  return tabs.filter(({ content }) => /[^,\n]/.test(content)).sort((a, b) => Number(a.isHidden) - Number(b.isHidden));
}
