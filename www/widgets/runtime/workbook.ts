// Reads .xlsx workbooks. It is loaded when one is first opened.
import { unzipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";

function write(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  // Fifteen digits are what a spreadsheet shows of 0.1 + 0.2.
  const text = String(typeof cell === "number" ? Number(cell.toPrecision(15)) : (cell ?? ""));
  return /[",;|\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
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

/** The sheets that are not empty, as CSV. */
export async function readSheets(bytes: Uint8Array<ArrayBuffer>): Promise<{ name: string; content: string }[]> {
  const sheets = (await readWorkbook(new Blob([bytes]))).filter(({ data }) => data.length > 0);
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    content: data.map((row) => `${row.map(write).join()}\n`).join(""),
  }));
}
