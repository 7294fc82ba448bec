// The client of the search over a caller's own function.
import * as glue from "../generated/optimize.js";
import { packed } from "../generated/optimize-packed.js";
import type { OptimizeModule } from "../generated/types.js";
import { Engine } from "./engine.js";

export const optimize = new Engine<OptimizeModule>(glue, packed);
