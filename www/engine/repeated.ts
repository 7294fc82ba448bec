// The client of repeated games.
import * as glue from "../generated/repeated.js";
import { packed } from "../generated/repeated-packed.js";
import type { RepeatedModule } from "../generated/types.js";
import { Engine } from "./engine.js";

export const repeated = new Engine<RepeatedModule>(glue, packed);
