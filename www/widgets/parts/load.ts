import { problem, refusal } from "../../api/problems.js";
import { page, REGISTRY } from "../registry.js";
import type { Tab, WorkbookPart } from "./workbook.js";

const LARGEST_FILE_MB = 100;

/** What a script that is loaded on demand offers. */
export async function part<T>(name: string): Promise<T> {
  const { load, parts } = page[REGISTRY];
  await load(name).catch((error: Error) => Promise.reject(refusal([problem("not-loaded", { found: error.message })])));
  return parts[name] as T;
}

/** The text of a file, or of each sheet of a workbook. */
export async function readTabs<T = string>(
  file: Blob,
  decode: (bytes: Uint8Array) => T | Promise<T>,
): Promise<(Tab | { name: string; text: T })[]> {
  const tooLarge = () => refusal([problem("file-too-large", { max: LARGEST_FILE_MB })]);
  if (file.size > LARGEST_FILE_MB * 1e6) throw tooLarge();
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isZip = [0x50, 0x4b, 3, 4].every((byte, index) => bytes[index] === byte);
  if (!isZip) return [{ name: "", text: await decode(bytes) }];
  const read = await part<WorkbookPart>("workbook");
  const tabs = await read(bytes).catch((cause) => Promise.reject(refusal([problem("bad-workbook")], cause)));
  if (!tabs) throw tooLarge();
  return tabs;
}
