// The solver's engine, which is loaded when a search is first wanted.
import { onDemand } from "../../runtime/on-demand.js";

type Solver = typeof import("../../../engine/search.js");

let loaded: Solver | undefined;

export async function loadSolver(): Promise<Solver> {
  const solver = await onDemand(import("../../../engine/search.js"));
  await solver.balance.load();
  loaded = solver;
  return solver;
}

export const solverIfLoaded = (): Solver | undefined => loaded;
