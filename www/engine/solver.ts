// The client of the solvers that only some games need.
import * as glue from "../generated/solver.js";
import { packed } from "../generated/solver-packed.js";
import type { SolverModule } from "../generated/types.js";
import { PooledEngine } from "./engine.js";

export const solver = new PooledEngine<SolverModule>("solver", glue, packed);
