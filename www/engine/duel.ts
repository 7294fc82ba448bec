// The client of fights, odds and matchups.
import * as glue from "../generated/duel.js";
import { packed } from "../generated/duel-packed.js";
import type { DuelModule } from "../generated/types.js";
import { PooledEngine } from "./engine.js";

export const duel = new PooledEngine<DuelModule>("duel", glue, packed);
