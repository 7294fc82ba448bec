// How time and memory grow when an input is ten times its usual size. Each run has a process of its own.
import { execFileSync } from "node:child_process";
import { rounded } from "./timing.mjs";

/** A lab, the usual size `n`, what builds the input, and the call that is timed. */
const JOBS = {
  "roster, columns": [
    "duel",
    28,
    'lines(65, (row) => (row ? `U${row},9,2` : "Name,HP,Damage") + lines(n, (i) => `,note ${i}`).replaceAll("\\n", ""))',
    "readRoster(input)",
  ],
  "odds, health": [
    "duel",
    2000,
    '({ name: "A", hp: n, damage: 20, dice: "2d6", hitChance: 80 })',
    "odds(input, input, { rows: 60, distance: 0 })",
  ],
  "rules, lines": [
    "strategy",
    90,
    'lines(n, (i) => `hit if me = ${i % 21} and opponent > ${i % 7}`) + "\\notherwise stand"',
    "checkStrategy(input)",
  ],
  "tree, nodes": [
    "strategy",
    4000,
    '"A\\n" + lines(n, (i) => `  a${i}: ${i % 97}, 1`)',
    "backwardInduction(readGame(input))",
  ],
  "log, matches": [
    "rating",
    50_000,
    '"Winner,Loser\\n" + lines(n, (i) => `a${i % (n / 20)},b${(i * 7) % (n / 20 - 1)}`)',
    "rate(readMatches(input).matches)",
  ],
  "PGN, games": [
    "rating",
    10_000,
    'lines(n, (i) => `[White "a${i % 500}"]\\n[Black "b${i % 499}"]\\n[Result "1-0"]\\n\\n1. e4 e5 1-0\\n`)',
    "readMatches(input)",
  ],
  "pairing, players": [
    "rating",
    5001,
    "Array.from({ length: n }, (_, i) => ({ name: `p${i}`, rating: (i * 7919) % 3001 }))",
    "pairPlayers(input)",
  ],
  "population, players": ["rating", 2000, "({ players: n, rounds: 200, seed: 1 })", "simulatePopulation(input)"],
  "history, years": ["diplomacy", 50, 'example("concert")', "run(input, { seed: 1, years: n })"],
};

const rows = Object.entries(JOBS).map(([job, [lab, usual, input, call]]) => {
  const [small, large] = [1, 10].map((times) => {
    const script = `import init, * as lab from "duelab/${lab}"; await init(); Object.assign(globalThis, lab);
      const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\\n");
      const n = ${Number(usual) * times}, input = ${input}, before = process.memoryUsage.rss();
      const times = [1, 2, 3].map(() => { const start = performance.now(); ${call}; return performance.now() - start; });
      console.log(JSON.stringify([Math.min(...times), (1024 * process.resourceUsage().maxRSS - before) / 1e6]));`;
    return JSON.parse(execFileSync(process.execPath, ["--input-type=module"], { input: script, encoding: "utf8" }));
  });
  return {
    job,
    usual,
    ms: rounded(small[0]),
    "10×: ms": rounded(large[0]),
    times: rounded(large[0] / small[0]),
    MB: rounded(small[1]),
    "10×: MB": rounded(large[1]),
  };
});
console.table(rows);
