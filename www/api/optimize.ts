import * as wasm from "../generated/optimize.js";
import { packed } from "../generated/optimize-packed.js";
import type { Bounds } from "../generated/types.js";
import { Engine, toJson } from "./engine.js";
import { checkKeys, type SearchOptions, settle } from "./options.js";
import { Pace } from "./pace.js";
import { problem, refusal } from "./problems.js";

const engine = new Engine(wasm, packed);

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

/** Finds the values that minimise your own function. It runs on this thread, since a function can't be sent to a worker. */
export async function optimize<Name extends string>(
  simulator: Simulator<Name>,
  options?: SearchOptions<Optimum<Name>>,
): Promise<Optimum<Name>> {
  const { seed, timeMs, evaluations: budget, signal, onProgress } = settle(options);
  checkKeys(simulator, ["variables", "loss"], "simulator");
  if (typeof simulator.loss !== "function")
    throw refusal([problem("expected-function", { found: String(simulator.loss) }, "loss")]);
  const json = toJson(simulator.variables);
  const names = Object.keys(simulator.variables ?? {});
  await engine.load();
  const optimizer = engine.run((glue) => new glue.Optimizer(json, seed, budget));
  const named = (point: ArrayLike<number> = []) =>
    Object.fromEntries(names.map((name, index) => [name, point[index]])) as Record<Name, number>;
  const ask = () => engine.run(() => optimizer.ask());
  const pace = new Pace(timeMs);
  let evaluations = 0;
  const best = (): Optimum<Name> => {
    const point = optimizer.best();
    return { values: named(point), loss: point?.at(-1) ?? Infinity, evaluations };
  };
  try {
    for (let point = ask(); point; point = ask()) {
      let loss: unknown = simulator.loss(named(point));
      if (typeof Object(loss).then === "function") {
        // The first loss is always awaited: without it there is no best so far.
        loss = await (signal && evaluations > 0 ? orStop(loss as PromiseLike<unknown>, signal) : loss);
      }
      if (loss === STOPPED) break;
      if (typeof loss !== "number" || !(loss > -Infinity)) {
        throw refusal([problem("bad-loss", { found: String(loss), values: toJson(named(point)) }, "loss")]);
      }
      optimizer.tell(loss);
      evaluations += 1;
      if (pace.isTired) await pace.rest(() => onProgress?.(best()));
      if (pace.isOver || signal?.aborted) break;
    }
    const optimum = best();
    if (optimum.loss === Infinity) throw refusal([problem("no-finite-loss", { count: evaluations }, "loss")]);
    onProgress?.(best());
    return optimum;
  } finally {
    optimizer.free();
  }
}
