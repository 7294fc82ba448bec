// Memory outside the JavaScript heap, which holds wasm's, through a search that can't end.
import { balance, example } from "duelab/duel";
import { rounded } from "./timing.mjs";

const SECONDS = [1, 5, 15, 29];
/** @type {{ seconds: number, evaluations: number, megabytes: number }[]} */
const rows = [];
const start = performance.now();
await balance(
  { ...example("arena"), goal: { kind: "targets", winRate: [50, 50] } },
  {
    seed: 1,
    workers: 0,
    timeMs: 30_000,
    onProgress({ evaluations }) {
      const seconds = SECONDS[rows.length];
      if (seconds && performance.now() - start > 1000 * seconds)
        rows.push({ seconds, evaluations, megabytes: rounded(process.memoryUsage().external / 1e6) });
    },
  },
);
console.table(rows);
