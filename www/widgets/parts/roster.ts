// A script of its own, loaded when a sheet is first read or written.
import * as roster from "../../api/roster-engine.js";
import { sheetProblems as en } from "../../locales/en/duel/sheet-problems.js";
import { sheetProblems as fr } from "../../locales/fr/duel/sheet-problems.js";
import { page, REGISTRY } from "../registry.js";

const part = { ...roster, sentences: { en, fr } };

export type RosterPart = typeof part;

page[REGISTRY].parts.roster = part;
