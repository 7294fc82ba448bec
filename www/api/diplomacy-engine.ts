// What the public API and the widget share.
import * as wasm from "../generated/diplomacy.js";
import { packed } from "../generated/diplomacy-packed.js";
import type { Scenario } from "../generated/diplomacy-types.js";
import { diplomacyProblems } from "../locales/en/diplomacy/problems.js";
import { problems } from "../locales/en/problems.js";
import { Engine } from "./engine.js";
import json from "./examples/concert.json";

Object.assign(problems.sentences, diplomacyProblems);

export const engine = new Engine(wasm, packed);

export const concert = json as Required<Scenario>;
