// The client of the games that are automata: blackjack, tic-tac-toe and Nim.
import * as glue from "../generated/automata.js";
import { packed } from "../generated/automata-packed.js";
import type { AutomataModule } from "../generated/types.js";
import { Engine } from "./engine.js";

export const automata = new Engine<AutomataModule>(glue, packed);
