import { problems as english } from "../../../locales/en/problems.js";
import { problems as french } from "../../../locales/fr/problems.js";
import { part, readTabs } from "../../parts/load.js";
import type { RosterPart } from "../../parts/roster.js";

export async function rosterPart(): Promise<RosterPart> {
  const roster = await part<RosterPart>("roster");
  Object.assign(english.sentences, roster.sentences.en);
  Object.assign(french.sentences, roster.sentences.fr);
  await roster.engine.load();
  return roster;
}

export const rosterTabs = (file: Blob) => readTabs(file, async (bytes) => (await rosterPart()).decode(bytes));
