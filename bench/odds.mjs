// Exact odds for the arena's 28 pairs, beside a plain Monte-Carlo of 10,000 fights each.
import { example, odds } from "duelab/duel";
import { generator, rounded, timed } from "./timing.mjs";

const FIGHTS = 10_000;
const { classes, rules } = example("arena");
const pairs = classes.flatMap((a, index) => classes.slice(index + 1).map((b) => /** @type {const} */ ([a, b])));
const random = generator(1);

/** @param {import("duelab/duel").Class} unit */
function fighter({
  hp,
  damage,
  dice = "",
  heal = 0,
  range = 0,
  speed = 5,
  strikes = 1,
  cooldown = 1,
  hitChance = 100,
  dodge = 0,
  critChance = 0,
  armor,
}) {
  const [count = 0, sides = 0] = dice.split("d").map(Number);
  return {
    hp,
    damage,
    count,
    sides,
    heal,
    range,
    speed,
    strikes,
    cooldown,
    hit: hitChance / 100,
    exposed: 1 - dodge / 100,
    crit: critChance / 100,
    soak: 100 / (100 + Number(armor)),
  };
}

/**
 * @param {ReturnType<typeof fighter>} from
 * @param {ReturnType<typeof fighter>} to
 */
function attack(from, to) {
  let dealt = 0;
  for (let strike = 0; strike < from.strikes; strike++) {
    if (random() >= from.hit * to.exposed) continue;
    let blow = from.damage;
    for (let die = 0; die < from.count; die++) blow += 1 + Math.floor(random() * from.sides);
    dealt += Math.max(1, Math.round(blow * (random() < from.crit ? 2 : 1) * to.soak));
  }
  return dealt;
}

/** @param {(typeof pairs)[number]} pair */
function sampledWin(pair) {
  const a = fighter(pair[0]);
  const b = fighter(pair[1]);
  const { rows = 0, distance = 0 } = rules;
  let wins = 0;
  for (let fight = 0; fight < FIGHTS; fight++) {
    let hpA = a.hp,
      hpB = b.hp,
      readyA = 0,
      readyB = 0,
      gap = distance;
    for (let turn = 0; turn < rows - 1 && hpA > 0 && hpB > 0; turn++) {
      const actsA = gap <= a.range && readyA <= turn;
      const actsB = gap <= b.range && readyB <= turn;
      if (actsA) readyA = turn + a.cooldown;
      if (actsB) readyB = turn + b.cooldown;
      hpA = Math.min(a.hp, hpA + a.heal - (actsB ? attack(b, a) : 0));
      hpB = Math.min(b.hp, hpB + b.heal - (actsA ? attack(a, b) : 0));
      gap = Math.max(0, gap - (gap > a.range ? a.speed : 0) - (gap > b.range ? b.speed : 0));
    }
    if (hpA > 0 && hpB <= 0) wins++;
  }
  return wins / FIGHTS;
}

const exact = await timed(200, () => pairs.map(([a, b]) => odds(a, b, rules).win));
const sampled = await timed(9, () => pairs.map(sampledWin));
const errors = pairs.map((_, index) =>
  Math.abs((exact.runs[0]?.result[index] ?? NaN) - (sampled.runs[0]?.result[index] ?? NaN)),
);
console.table([
  {
    exactMs: rounded(exact.ms / pairs.length),
    sampledMs: rounded(sampled.ms / pairs.length),
    timesOurs: rounded(sampled.ms / exact.ms),
    largestSamplingError: rounded(Math.max(...errors)),
  },
]);
