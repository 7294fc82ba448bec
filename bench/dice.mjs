// Exact distributions of dice, beside icepool.
import { readFileSync } from "node:fs";
import init, { distribution } from "duelab/dice";
import { fail, output } from "../scripts/run.mjs";
import { median, python, rounded, timed } from "./timing.mjs";

const LARGE_POOL = "100d10kh50";
/** One call is too short for the clock. */
const CALLS_IN_A_RUN = 100;

/** @type {{ text: string }[]} */
const cases = JSON.parse(readFileSync("tests/data/dice.json", "utf8"));
const texts = [...cases.map(({ text }) => text), LARGE_POOL];

/** @param {string} text */
function repeat(text) {
  for (let call = 0; call < CALLS_IN_A_RUN; call++) distribution(text);
}

await init();
/** @type {{ text: string, seconds: number, mean: number }[]} */
const peer = output(await python(), "bench/dice.py", ...texts)
  .split("\n")
  .map((line) => JSON.parse(line));
for (const text of texts) await timed(10, () => repeat(text));
const rows = [];
for (const { text, seconds, mean } of peer) {
  if (Math.abs(distribution(text).mean - mean) > 1e-9) fail(`icepool disagrees on ${text}`);
  const { ms } = await timed(21, () => repeat(text));
  const microseconds = (1000 * ms) / CALLS_IN_A_RUN;
  rows.push({
    text: text.slice(0, 36),
    microseconds: rounded(microseconds),
    icepoolMicroseconds: rounded(1e6 * seconds),
    icepoolOverOurs: rounded((1e6 * seconds) / microseconds),
  });
}
console.table(rows);
const ratios = rows.slice(0, cases.length).map(({ icepoolOverOurs }) => icepoolOverOurs);
console.log(`On dice.json, icepool takes ${median(ratios)} times as long, and at least ${Math.min(...ratios)} times.`);
