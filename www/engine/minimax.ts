// The client of zero-sum games in floating point.
import * as glue from "../generated/minimax.js";
import { packed } from "../generated/minimax-packed.js";
import type { MinimaxModule } from "../generated/types.js";
import { Engine } from "./engine.js";

export const minimax = new Engine<MinimaxModule>(glue, packed);
