// The client of the solver.
import * as glue from "../generated/balance.js";
import { packed } from "../generated/balance-packed.js";
import type { BalanceModule } from "../generated/types.js";
import { PooledEngine } from "./engine.js";

export const balance = new PooledEngine<BalanceModule>("balance", glue, packed);
