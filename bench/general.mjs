// Drives a general optimiser in Python, on a loss that this process works out.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { python } from "./timing.mjs";

/** @typedef {(point: number[]) => { met: boolean, loss: number }} Judge */

/**
 * The milliseconds from a peer's first question until it meets the goal, or the cap.
 * @param {string} name
 * @param {number} seed
 * @param {{ low: number[], high: number[], start: number[] }} space in whole steps
 * @param {Judge} judge
 * @param {number} capMs
 */
export async function timeOfPeer(name, seed, space, judge, capMs) {
  const child = spawn(await python(), ["bench/general.py", name, String(seed)], {
    stdio: ["pipe", "pipe", "inherit"],
    env: { ...process.env, OMP_NUM_THREADS: "1", PYTHONWARNINGS: "ignore" },
  });
  const tell = (/** @type {unknown} */ message) => child.stdin.write(`${JSON.stringify(message)}\n`);
  tell(space);
  let start;
  for await (const line of createInterface(child.stdout)) {
    start ??= performance.now();
    const judged = /** @type {number[][]} */ (JSON.parse(line)).map(judge);
    const ms = performance.now() - start;
    if (ms > capMs || judged.some(({ met }) => met)) {
      child.kill();
      return Math.min(ms, capMs);
    }
    tell(judged.map(({ loss }) => loss));
  }
  throw new Error(`${name} ended early`);
}
