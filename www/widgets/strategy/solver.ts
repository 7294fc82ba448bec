// The solvers that come when a game first needs them.
import { bestOf } from "../../engine/job.js";
import type { FoundEquilibrium, Game } from "../../generated/types.js";
import { onDemand } from "../runtime/on-demand.js";
import { useAnswer, type ViewAnswer } from "../runtime/use-answer.js";

export async function loadSolver(): Promise<typeof import("../../engine/solver.js")["solver"]> {
  const { solver } = await onDemand(import("../../engine/solver.js"));
  await solver.load();
  return solver;
}

/** Without a game, nothing is asked. */
export function useOneEquilibrium(game?: Game): ViewAnswer<FoundEquilibrium> {
  return useAnswer<FoundEquilibrium>(
    async (signal, onProgress) =>
      game && bestOf(await (await loadSolver()).runHere("findEquilibrium", { game }, { signal, onProgress })),
    [game],
  );
}
