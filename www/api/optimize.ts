import { optimize as engine } from "../engine/optimize.js";
import { Pace } from "../engine/pace.js";
import { plainData } from "../engine/plain-data.js";
import { checkKeys, refusal } from "../engine/refusal.js";
import type { Bounds } from "../generated/types.js";
import { budgetOf, checkOptions, type SearchOptions } from "./options.js";

export interface Simulator<Name extends string> {
  variables: Record<Name, Bounds>;
  /** Less is better. It may be noisy, and `Infinity` rules a point out. */
  loss(values: Record<Name, number>): number | PromiseLike<number>;
}

export interface Optimum<Name extends string> {
  values: Record<Name, number>;
  /** For a noisy simulator, the mean of the trials of these values. */
  loss: number;
  evaluations: number;
}

const STOPPED = Symbol();

/** Waits for a loss, or for Stop. */
function orStop(loss: PromiseLike<unknown>, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const stop = () => resolve(STOPPED);
    signal.addEventListener("abort", stop);
    Promise.resolve(loss)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", stop));
  });
}

/** The engine proposes points, and is told the loss of each. */
export async function minimise<Name extends string>(
  simulator: Simulator<Name>,
  options?: SearchOptions<Optimum<Name>>,
): Promise<Optimum<Name>> {
  const given = checkOptions(options);
  const { seed, signal, onProgress } = given;
  const budget = budgetOf(given);
  checkKeys(simulator, ["variables", "loss"], "simulator");
  if (typeof simulator.loss !== "function")
    throw refusal("expected-function", { found: String(simulator.loss) }, "loss");
  const variables = plainData(simulator.variables);
  await engine.load();
  const optimizer = engine.call("open", { variables, seed, evaluations: budget.evaluations });
  const names = Object.keys(variables);
  const named = (point: number[]) =>
    Object.fromEntries(names.map((name, index) => [name, point[index]])) as Record<Name, number>;
  const pace = new Pace(budget.timeMs);
  let evaluations = 0;
  const best = (): Optimum<Name> => {
    const { point, loss } = engine.call("best", optimizer) ?? { point: [], loss: Infinity };
    return { values: named(point), loss, evaluations };
  };
  try {
    let point = engine.call("ask", optimizer);
    while (point) {
      let loss: unknown = simulator.loss(named(point));
      if (typeof Object(loss).then === "function") {
        // The first loss is always awaited: without it there is no best so far.
        loss = await (signal && evaluations > 0 ? orStop(loss as PromiseLike<unknown>, signal) : loss);
      }
      if (loss === STOPPED) break;
      if (typeof loss !== "number" || !(loss > -Infinity)) {
        throw refusal("bad-loss", { found: String(loss), values: JSON.stringify(named(point)) }, "loss");
      }
      point = engine.call("tell", { optimizer, loss });
      evaluations += 1;
      if (pace.isSliceOver) {
        pace.reportIfDue(() => onProgress?.(best()));
        await pace.giveWay();
      }
      if (pace.isOutOfTime || signal?.aborted) break;
    }
    const optimum = best();
    if (optimum.loss === Infinity) throw refusal("no-finite-loss", { count: evaluations }, "loss");
    onProgress?.(best());
    return optimum;
  } finally {
    engine.call("close", optimizer);
  }
}
