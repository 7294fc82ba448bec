// A script of its own, loaded when a sheet is first read or written.
import * as roster from "../../api/roster-engine.js";
import { page, REGISTRY } from "../registry.js";

export type RosterPart = typeof roster;

page[REGISTRY].parts.roster = roster;
