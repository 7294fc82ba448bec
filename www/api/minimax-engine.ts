// What the public API and the widgets share.
import * as wasm from "../generated/minimax.js";
import { packed } from "../generated/minimax-packed.js";
import type { Metagame } from "../generated/types.js";
import { Engine } from "./engine.js";

export const engine = new Engine(wasm, packed);

export const metagame = (matrix: number[][]): Metagame => engine.ask(matrix, (glue, json) => glue.metagame(json));
