// What larger numbers cost the odds, and how soon a whole game is ranked.
import { odds, tierList } from "duelab/duel";
import { generator, rounded, timed } from "./timing.mjs";

const SCALES = [1, 10, 100];
const RULES = { rows: 100, distance: 0, armor: /** @type {const} */ ("diminishing") };
const CLASSES = 1000;
const MOMENTS_MS = [250, 500, 1000, 2000, 4000, 8000];

/**
 * The same two fighters, with health, damage and the sides of their dice `scale` times larger.
 * @param {number} scale
 * @param {{ count?: number, critChance?: number, armor?: number }} kind
 */
function duelAt(scale, { count = 1, ...more }) {
  const fighter = (/** @type {number} */ hp, /** @type {number} */ damage) => ({
    name: `${hp}`,
    hp: hp * scale,
    damage: damage * scale,
    dice: `${count}d${(40 * scale) / count}`,
    ...more,
  });
  return /** @type {const} */ ([fighter(5000, 80), fighter(3350, 130)]);
}

const KINDS = {
  "a range": {},
  "with crits": { critChance: 25 },
  "with armour": { armor: 30 },
  "with both": { critChance: 25, armor: 30 },
  "two dice": { count: 2 },
};

const costs = [];
for (const [kind, traits] of Object.entries(KINDS)) {
  let lastMs = NaN;
  for (const scale of SCALES) {
    const [a, b] = duelAt(scale, traits);
    const { ms, runs } = await timed(25, () => odds(a, b, RULES));
    const { win = NaN, error = NaN } = runs[0]?.result ?? {};
    costs.push({ kind, scale, ms: rounded(ms), times: rounded(ms / lastMs), win: rounded(win), error: rounded(error) });
    lastMs = ms;
  }
}
console.table(costs);

const random = generator(1);
const between = (/** @type {number} */ low, /** @type {number} */ high) =>
  low + Math.floor(random() * (high - low + 1));
const classes = Array.from({ length: CLASSES }, (_, row) => ({
  name: `Unit ${row}`,
  hp: between(100, 400),
  damage: between(5, 30),
  dice: `${between(1, 3)}d${between(4, 12)}`,
  armor: between(0, 40),
  hitChance: between(70, 100),
  critChance: between(0, 25),
}));

/** @type {{ ms: number, list: import("duelab/duel").Standing[] }[]} */
const reports = [];
let peakBytes = 0;
const start = performance.now();
const whole = await tierList(
  { classes, rules: RULES },
  {
    seed: 1,
    timeMs: 120_000,
    onProgress(list) {
      const ms = performance.now() - start;
      peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
      const isDue = ms >= (MOMENTS_MS[reports.length - 1] ?? (reports.length === 0 ? 0 : Infinity));
      // Before the first round, every class is at 50%.
      if (isDue && list.some(({ winRate }) => winRate !== 50)) reports.push({ ms, list });
    },
  },
);
reports.push({ ms: performance.now() - start, list: whole });

const truth = new Map(whole.map(({ name, winRate }) => [name, winRate]));
console.table(
  reports.map(({ ms, list }) => {
    const gaps = list.map(({ name, winRate }) => Math.abs(winRate - (truth.get(name) ?? NaN)));
    return {
      ms: rounded(ms),
      largestError: rounded(Math.max(...list.map(({ error }) => error))),
      largestGap: rounded(Math.max(...gaps)),
      withinError: list.filter(({ error }, rank) => (gaps[rank] ?? NaN) <= error).length,
    };
  }),
);
console.table([{ classes: CLASSES, peakMb: rounded(peakBytes / 1e6) }]);
