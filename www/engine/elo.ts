// The client of what needs no match log: one game, populations and rankings.
import * as glue from "../generated/elo.js";
import { packed } from "../generated/elo-packed.js";
import type { EloModule } from "../generated/types.js";
import { Engine } from "./engine.js";

export const elo = new Engine<EloModule>(glue, packed);
