// The client of casino blackjack.
import * as glue from "../generated/casino.js";
import { packed } from "../generated/casino-packed.js";
import type { CasinoModule } from "../generated/types.js";
import { Engine } from "./engine.js";

export const casino = new Engine<CasinoModule>(glue, packed);
