// The files that a reader opens or a tag names. The engine turns their bytes into text.
import { type CommonEngine, checkSize, textOf } from "../../engine/file.js";
import { problem, Refusal, refusal } from "../../engine/refusal.js";
import { onDemand } from "./on-demand.js";
import type { WorkbookOptions } from "./workbook.js";

const ZIP_SIGNATURE = [0x50, 0x4b, 3, 4];

/** A file, or one sheet of a workbook as CSV. */
export interface Tab<Content = string> {
  name: string;
  content: Content;
  /** Whether its workbook hides the sheet. */
  isHidden?: boolean;
}

export async function readBytes(engine: CommonEngine, file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  checkSize(engine, file.size);
  return new Uint8Array(await file.arrayBuffer());
}

/** Text to be shown in an editor: no byte-order mark, and one kind of line break. */
export const tidyText = (text: string): string => text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");

export async function readText(engine: CommonEngine, file: Blob): Promise<string> {
  return tidyText(textOf(engine, await readBytes(engine, file)));
}

/** Refuses a file that is far too large for its purpose. */
export function checkSmall(file: Blob): Blob {
  const MOST_MB = 1;
  if (file.size > MOST_MB * 1e6) throw refusal("file-too-large", { max: MOST_MB });
  return file;
}

async function isZip(file: Blob): Promise<boolean> {
  const start = new Uint8Array(await file.slice(0, ZIP_SIGNATURE.length).arrayBuffer());
  return ZIP_SIGNATURE.every((byte, index) => start[index] === byte);
}

async function readWorkbook(engine: CommonEngine, file: Blob, options: WorkbookOptions = {}): Promise<Tab[]> {
  const bytes = await readBytes(engine, file);
  const workbook = await onDemand(import("./workbook.js"));
  try {
    checkSize(engine, workbook.unpackedSize(bytes));
    return await workbook.readSheets(bytes, options);
  } catch (cause) {
    throw cause instanceof Refusal ? cause : new Refusal([problem("bad-workbook")], cause);
  }
}

/** Each sheet of a workbook, or a copy of any other file, which stays as it is when the file changes on disk. */
export async function readRawTabs(engine: CommonEngine, file: Blob): Promise<Tab<Blob>[]> {
  checkSize(engine, file.size);
  if (!(await isZip(file))) return [{ name: "", content: await new Response(file.stream()).blob() }];
  const tabs = await readWorkbook(engine, file);
  return tabs.map((tab) => ({ ...tab, content: new Blob([tab.content]) }));
}

/** The text of a file, or of each sheet of a workbook. */
export async function readTabs(engine: CommonEngine, file: Blob, options?: WorkbookOptions): Promise<Tab[]> {
  if (await isZip(file)) return readWorkbook(engine, file, options);
  return [{ name: "", content: textOf(engine, await readBytes(engine, file)) }];
}
