// One job of `growth`, at some multiple of its usual size. It prints its time, and the memory that it took.
import * as diplomacy from "duelab/diplomacy";
import * as duel from "duelab/duel";
import * as rating from "duelab/rating";
import * as strategy from "duelab/strategy";

/**
 * @param {number} count
 * @param {(index: number) => string} piece
 */
const repeated = (count, piece) => Array.from({ length: count }, (_, index) => piece(index)).join("");

/**
 * Each has its usual size, builds an input of a size, and gives the call to time.
 * @type {Record<string, [number, (size: number) => () => unknown]>}
 */
export const JOBS = {
  "roster, columns": [
    28,
    (size) => {
      const text = repeated(
        65,
        (row) => `${row ? `U${row},9,2` : "Name,HP,Damage"}${repeated(size, (i) => `,note ${i}`)}\n`,
      );
      return () => duel.readRoster(text);
    },
  ],
  "fight, rows": [
    200,
    (rows) => {
      const unit = { name: "A", hp: 10 * rows, damage: 10, dice: "2d6", hitChance: 80 };
      return () => duel.fight(unit, unit, { rows, distance: 0 });
    },
  ],
  "rules, lines": [
    90,
    (size) => {
      const text = `${repeated(size, (i) => `hit if me = ${i % 21} and opponent > ${i % 7}\n`)}otherwise stand`;
      return () => strategy.checkStrategy(text);
    },
  ],
  "tree, nodes": [
    4000,
    (size) => {
      const text = `A\n${repeated(size, (i) => `  a${i}: ${i % 97}, 1\n`)}`;
      return () => strategy.backwardInduction(strategy.readGame(text));
    },
  ],
  "log, matches": [
    50_000,
    (size) => {
      const text = `Winner,Loser\n${repeated(size, (i) => `a${i % (size / 20)},b${(7 * i) % (size / 20 - 1)}\n`)}`;
      return () => rating.rate(rating.readMatches(text).matches);
    },
  ],
  "PGN, games": [
    10_000,
    (size) => {
      const text = repeated(
        size,
        (i) => `[White "a${i % 500}"]\n[Black "b${i % 499}"]\n[Result "1-0"]\n\n1. e4 e5 1-0\n\n`,
      );
      return () => rating.readMatches(text);
    },
  ],
  "pairing, players": [
    5001,
    (length) => {
      const players = Array.from({ length }, (_, i) => ({ name: `p${i}`, rating: (7919 * i) % 3001 }));
      return () => rating.pairPlayers(players);
    },
  ],
  "population, players": [2000, (players) => () => rating.simulatePopulation({ players, rounds: 200, seed: 1 })],
  "history, years": [50, (years) => () => diplomacy.run(diplomacy.example("concert"), { seed: 1, years })],
};

const [name = "", multiple] = process.argv.slice(2);
const job = JOBS[name];
if (job) {
  await Promise.all([diplomacy, duel, rating, strategy].map((lab) => lab.default()));
  const call = job[1](job[0] * Number(multiple));
  const before = process.memoryUsage.rss();
  const times = [1, 2, 3].map(() => {
    const start = performance.now();
    call();
    return performance.now() - start;
  });
  console.log(JSON.stringify([Math.min(...times), Math.max(0, 1024 * process.resourceUsage().maxRSS - before) / 1e6]));
}
