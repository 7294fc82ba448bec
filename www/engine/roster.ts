// The client of a designer's sheets, in and out.
import * as glue from "../generated/roster.js";
import { packed } from "../generated/roster-packed.js";
import type { RosterModule } from "../generated/types.js";
import { Engine } from "./engine.js";

export const roster = new Engine<RosterModule>(glue, packed);
