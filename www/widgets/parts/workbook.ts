// A script of its own, loaded when a workbook is first opened.
import { unzipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { page, REGISTRY } from "../registry.js";

const LARGEST_UNPACKED = 100_000_000;

export interface Tab {
  name: string;
  /** As CSV. */
  text: string;
}

function write(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  // Fifteen digits are what a spreadsheet shows of 0.1 + 0.2.
  const text = String(typeof cell === "number" ? Number(cell.toPrecision(15)) : (cell ?? ""));
  return /[",;|\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  const filter = ({ originalSize }: { originalSize: number }) => {
    size += originalSize;
    return false;
  };
  unzipSync(bytes, { filter });
  return size;
}

/** The sheets that are not empty, or nothing if the workbook is too large. */
async function readTabs(bytes: Uint8Array<ArrayBuffer>): Promise<Tab[] | undefined> {
  if (unpackedSize(bytes) > LARGEST_UNPACKED) return undefined;
  const sheets = (await readWorkbook(new Blob([bytes]))).filter(({ data }) => data.length > 0);
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    text: data.map((row) => `${row.map(write).join()}\n`).join(""),
  }));
}

export type WorkbookPart = typeof readTabs;

page[REGISTRY].parts.workbook = readTabs;
