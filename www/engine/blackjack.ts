// The client of the article's blackjack.
import * as glue from "../generated/blackjack.js";
import { packed } from "../generated/blackjack-packed.js";
import type { BlackjackModule } from "../generated/types.js";
import { Engine } from "./engine.js";

export const blackjack = new Engine<BlackjackModule>(glue, packed);
