// The client of tic-tac-toe and Nim.
import * as glue from "../generated/boards.js";
import { packed } from "../generated/boards-packed.js";
import type { BoardsModule } from "../generated/types.js";
import { Engine } from "./engine.js";

export const boards = new Engine<BoardsModule>(glue, packed);
