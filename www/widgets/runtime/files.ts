// The files that a reader opens or a tag names. The engine turns their bytes into text.
import { type CommonEngine, checkSize, textOf } from "../../engine/file.js";
import { problem, Refusal, refusal } from "../../engine/refusal.js";
import { onDemand } from "./on-demand.js";

const ZIP_SIGNATURE = [0x50, 0x4b, 3, 4];

/** A file, or one sheet of a workbook as CSV. */
export interface Tab<Content = string> {
  name: string;
  content: Content;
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

/** Each sheet of a workbook, or the bytes of any other file. */
export async function readRawTabs(engine: CommonEngine, file: Blob): Promise<Tab<string | Uint8Array>[]> {
  const bytes = await readBytes(engine, file);
  if (!ZIP_SIGNATURE.every((byte, index) => bytes[index] === byte)) return [{ name: "", content: bytes }];
  const workbook = await onDemand(import("./workbook.js"));
  try {
    checkSize(engine, workbook.unpackedSize(bytes));
    return await workbook.readSheets(bytes);
  } catch (cause) {
    throw cause instanceof Refusal ? cause : new Refusal([problem("bad-workbook")], cause);
  }
}

/** The text of a file, or of each sheet of a workbook. */
export async function readTabs(engine: CommonEngine, file: Blob): Promise<Tab[]> {
  const tabs = await readRawTabs(engine, file);
  return tabs.map(({ name, content }) => ({ name, content: textOf(engine, content) }));
}
