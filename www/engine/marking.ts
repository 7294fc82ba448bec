// The client that marks exercises.
import * as glue from "../generated/marking.js";
import { packed } from "../generated/marking-packed.js";
import type { MarkingModule } from "../generated/types.js";
import { Engine } from "./engine.js";

export const marking = new Engine<MarkingModule>(glue, packed);
