// Casino blackjack: six decks solved, beside the 0.55 s of the best open analyser, and a changed cell valued again.
import init, { checkCasinoStrategy, solveCasino } from "duelab/strategy";
import { rounded, timed } from "./timing.mjs";

/** Eric Farmer's analyser, natively. It has no package, so it is not run here. */
const ANALYSER_MS = 550;

await init();
await solveCasino({ decks: 2 });
// The last shoe is remembered, so the dealer's rule changes each time, and each is solved from nothing.
const solving = await timed(10, (seed) => solveCasino({ dealerHitsSoft17: seed % 2 === 1 }));
const { basic } = await solveCasino();
const painting = await timed(40, (seed) => {
  const cell = `${seed % 2 ? "hit" : "stand"} if total = ${12 + (seed % 7)} and dealer = ${2 + (seed % 10)}`;
  return checkCasinoStrategy(`${cell}\n${basic.strategy}`);
});
console.table([
  { work: "six decks", ms: rounded(solving.ms), "times the analyser": rounded(ANALYSER_MS / solving.ms) },
  { work: "a changed cell", ms: rounded(painting.ms) },
]);
