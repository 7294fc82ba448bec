// Leduc poker to a regret of 2.5e-4, beside OpenSpiel's CFR+.
import { execFileSync } from "node:child_process";
import init, { findEquilibrium, readGame } from "duelab/strategy";
import { python, rounded, timed } from "./timing.mjs";

const AIM = 2.5e-4;

await init();
const peer = JSON.parse(
  execFileSync(await python(), ["bench/poker.py", String(AIM)], { encoding: "utf8", maxBuffer: 1e8 }),
);
const reading = await timed(5, () => readGame(peer.efg));
const game = readGame(peer.efg);
const solving = await timed(9, () => findEquilibrium(game, { regret: AIM }));
console.table([
  {
    "reading, ms": rounded(reading.ms),
    "solving, ms": rounded(solving.ms),
    regret: rounded(solving.runs[0]?.result.regret ?? NaN),
    "CFR+, ms": rounded(peer.ms),
    "times sooner": rounded(peer.ms / solving.ms),
  },
]);
