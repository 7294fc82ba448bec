// A script of its own, loaded when a metagame is first asked for.
import * as minimax from "../../api/minimax-engine.js";
import { page, REGISTRY } from "../registry.js";

export type MinimaxPart = typeof minimax;

page[REGISTRY].parts.minimax = minimax;
