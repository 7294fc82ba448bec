// The client of the diplomacy lab.
import * as glue from "../generated/diplomacy.js";
import { packed } from "../generated/diplomacy-packed.js";
import type { DiplomacyModule, Scenario } from "../generated/diplomacy-types.js";
import { PooledEngine } from "./engine.js";
import json from "./examples/concert.json";

export const diplomacy = new PooledEngine<DiplomacyModule>("diplomacy", glue, packed);

export const concert = json as Required<Scenario>;
