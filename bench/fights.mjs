// Exact odds of fights with formulas, turn order and effects, beside icepool and sampling; then balancing eight such classes.
import { readFileSync } from "node:fs";
import { balance, example, odds } from "duelab/duel";
import { fail, output } from "../scripts/run.mjs";
import { generator, python, rounded, timed } from "./timing.mjs";

const D20_DUEL = "a natural 20 doubles the dice";
const FIGHTS = 10_000;
/** One call is too short for the clock. */
const CALLS_IN_A_RUN = 20;
const SEARCH_SEEDS = 10;
const SEARCH_MS = 10_000;
const TARGET_SEARCH_MS = 3000;

/** @typedef {import("duelab/duel").Class} Class */
/** @typedef {{ name: string, a: Class, b: Class, rules: import("duelab/duel").Rules, odds: { win: number } }} Duel */

/** @type {Duel[]} */
const duels = JSON.parse(readFileSync("tests/data/fights.json", "utf8"));
const d20Duel = duels.find(({ name }) => name === D20_DUEL) ?? fail(`fights.json has no duel “${D20_DUEL}”`);
const random = generator(1);

/** @param {Duel} duel */
async function millisecondsOf({ a, b, rules }) {
  const { ms } = await timed(21, () => {
    for (let call = 0; call < CALLS_IN_A_RUN; call++) odds(a, b, rules);
  });
  return ms / CALLS_IN_A_RUN;
}

/** @param {number} sides */
const die = (sides) => 1 + Math.floor(random() * sides);

/** @param {Class} unit */
const fighter = ({ hp, toHit = 0, ac = 0, stats }) => ({
  hp,
  toHit,
  ac,
  str: Number(stats?.str),
  dex: Number(stats?.dex),
});

/**
 * @param {ReturnType<typeof fighter>} striker
 * @param {ReturnType<typeof fighter>} target
 */
function blow(striker, target) {
  const roll = die(20);
  if (roll === 20) return die(8) + die(8) + striker.str;
  return roll > 1 && roll + striker.toHit >= target.ac ? die(8) + striker.str : 0;
}

/** Plays the d20 duel with its rules written out, as a programmer would. */
function sampledWin() {
  const a = fighter(d20Duel.a);
  const b = fighter(d20Duel.b);
  let wins = 0;
  for (let fight = 0; fight < FIGHTS; fight++) {
    const lead = die(20) + a.dex - (die(20) + b.dex);
    let isGoOfA = lead === 0 ? random() < 0.5 : lead > 0;
    let hpA = a.hp;
    let hpB = b.hp;
    while (hpA > 0 && hpB > 0) {
      if (isGoOfA) hpB -= blow(a, b);
      else hpA -= blow(b, a);
      isGoOfA = !isGoOfA;
    }
    if (hpA > 0) wins++;
  }
  return wins / FIGHTS;
}

async function timeDuels() {
  for (const duel of duels) await millisecondsOf(duel);
  const rows = [];
  for (const duel of duels) {
    if (Math.abs(odds(duel.a, duel.b, duel.rules).win - duel.odds.win) > 1e-9) fail(`Wrong odds for ${duel.name}`);
    rows.push({ duel: duel.name, ms: rounded(await millisecondsOf(duel)) });
  }
  console.table(rows);
}

async function timePeers() {
  /** @type {{ method: string, seconds: number, win: number }[]} */
  const icepool = output(await python(), "bench/fights.py", JSON.stringify(d20Duel))
    .split("\n")
    .map((line) => JSON.parse(line));
  if (icepool.some(({ win }) => Math.abs(win - d20Duel.odds.win) > 1e-9)) fail("icepool disagrees on the d20 duel");
  const ourMs = await millisecondsOf(d20Duel);
  const sampled = await timed(51, sampledWin);
  if (sampled.runs.some(({ result }) => Math.abs(result - d20Duel.odds.win) > 0.02))
    fail("The sampled fights disagree");
  const rows = [
    { method: "Duelab", ms: ourMs },
    { method: `${FIGHTS} sampled fights`, ms: sampled.ms },
    ...icepool.map(({ method, seconds }) => ({ method: `icepool, on ${method}`, ms: 1000 * seconds })),
  ];
  console.table(rows.map(({ method, ms }) => ({ method, ms: rounded(ms), timesOurs: rounded(ms / ourMs) })));
}

/** @param {"jrpg" | "d20"} name */
async function timeSearch(name) {
  const { runs, ms } = await timed(SEARCH_SEEDS, (seed) => balance(example(name), { seed, timeMs: SEARCH_MS }));
  const met = runs.filter(({ result }) => result.status === "met");
  return {
    example: name,
    met: `${met.length}/${runs.length}`,
    metWithin3s: met.filter((run) => run.ms <= TARGET_SEARCH_MS).length,
    ms: rounded(ms),
    slowestMs: rounded(Math.max(...runs.map((run) => run.ms))),
  };
}

await timeDuels();
await timePeers();
console.table([await timeSearch("jrpg"), await timeSearch("d20")]);
