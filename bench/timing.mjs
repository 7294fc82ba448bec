import { join } from "node:path";
import { run } from "../scripts/run.mjs";
import { unlessCurrent } from "../scripts/stamp.mjs";

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((one, other) => one - other);
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2;
}

/** @param {number} count */
export const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** @param {number} value */
export const rounded = (value) => Number(value.toPrecision(3));

/**
 * Times `work` on each seed in turn.
 * @template T
 * @param {number} count
 * @param {(seed: number) => T | Promise<T>} work
 */
export async function timed(count, work) {
  const runs = [];
  for (const seed of seeds(count)) {
    const start = performance.now();
    const result = await work(seed);
    runs.push({ result, ms: performance.now() - start });
  }
  return { runs, ms: median(runs.map(({ ms }) => ms)) };
}

/**
 * A seeded generator of numbers in [0, 1).
 * @param {number} seed
 */
export function generator(seed) {
  let state = Math.imul(seed, 0x9e3779b9) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** The path of a Python that has the peers, which are installed on first use. */
export async function python() {
  const path = join("bench/.venv", process.platform === "win32" ? "Scripts" : "bin", "python");
  await unlessCurrent("bench/.venv/.stamp", ["bench/requirements.txt"], () => {
    run("python3", "-m", "venv", "bench/.venv");
    run(path, "-m", "pip", "install", "--quiet", "--requirement=bench/requirements.txt");
  });
  return path;
}
