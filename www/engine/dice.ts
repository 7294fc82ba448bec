// The client of the dice calculator.
import * as glue from "../generated/dice.js";
import { packed } from "../generated/dice-packed.js";
import type { DiceModule } from "../generated/types.js";
import { Engine } from "./engine.js";

export const dice = new Engine<DiceModule>(glue, packed);
