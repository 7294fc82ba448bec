import { problem, refusal } from "../../api/problems.js";
import { problems as english } from "../../locales/en/problems.js";
import { problems as french } from "../../locales/fr/problems.js";
import { page, REGISTRY } from "../registry.js";
import type { RosterPart } from "./roster.js";
import type { Tab, WorkbookPart } from "./workbook.js";

const LARGEST_FILE_MB = 100;

async function part<T>(name: string): Promise<T> {
  const { load, parts } = page[REGISTRY];
  await load(name).catch((error: Error) => Promise.reject(refusal([problem("not-loaded", { found: error.message })])));
  return parts[name] as T;
}

export async function rosterPart(): Promise<RosterPart> {
  const roster = await part<RosterPart>("roster");
  Object.assign(english.sentences, roster.sentences.en);
  Object.assign(french.sentences, roster.sentences.fr);
  await roster.engine.load();
  return roster;
}

/** The text of a file, or of each sheet of a workbook. */
export async function readTabs(file: Blob): Promise<Tab[]> {
  const tooLarge = () => refusal([problem("file-too-large", { max: LARGEST_FILE_MB })]);
  if (file.size > LARGEST_FILE_MB * 1e6) throw tooLarge();
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isZip = [0x50, 0x4b, 3, 4].every((byte, index) => bytes[index] === byte);
  if (!isZip) return [{ name: "", text: (await rosterPart()).decode(bytes) }];
  const read = await part<WorkbookPart>("workbook");
  const tabs = await read(bytes).catch((cause) => Promise.reject(refusal([problem("bad-workbook")], cause)));
  if (!tabs) throw tooLarge();
  return tabs;
}
