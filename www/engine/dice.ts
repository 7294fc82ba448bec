// The client of the dice calculator.
import * as glue from "../generated/dice.js";
import { packed } from "../generated/dice-packed.js";
import type { DiceModule, PackedOdds } from "../generated/types.js";
import { Engine } from "./engine.js";

export const dice = new Engine<DiceModule>(glue, packed);

/** The values rise, and each has its chance at the same index. */
export interface DiceOdds extends Omit<PackedOdds, "outcomes"> {
  values: Float64Array;
  chances: Float64Array;
}

export function oddsOf(text: string): DiceOdds {
  const { outcomes, ...summary } = dice.call("distribution", text);
  const count = outcomes.length / 2;
  return { ...summary, values: outcomes.subarray(0, count), chances: outcomes.subarray(count) };
}
