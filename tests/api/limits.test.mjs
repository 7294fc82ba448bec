// Past each limit comes a refusal that names it. Each call runs in a process whose memory is capped, so that
// a limit which is checked only after the allocation that it guards is a failure.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

const CAP_MB = 200;

const PRELUDE = `
const unit = { name: "A", hp: 10, damage: 1 };
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\\n");
const huge = () => new Uint8Array(100_000_001);
const deep = "[".repeat(100_000);`;

/** For each lab: a call, and a pattern for what it must say. */
const CASES = {
  duel: {
    "readRoster(huge())": "over 100 MB",
    'readRoster("Name,HP,Damage\\n" + lines(400_000, (i) => "U" + i + ",1,1"))': "1,000,000 cells",
    'readRoster("Name,HP,Damage\\n" + lines(5001, (i) => "U" + i + ",1,1"))': "5,?000",
    "readRoster(deep)": "200 levels",
    "odds({ ...unit, hp: 1e12 }, unit)": "1,000,000",
    "fight(unit, unit, { rows: 1e9 })": "10,000",
    'odds({ ...unit, dice: "99999999999d99999999999" }, unit)': "100 dice",
    "odds({ ...unit, strikes: 1e9 }, unit)": "100",
    'odds({ ...unit, hp: 1e6, dice: "100d100", strikes: 100, hitChance: 1, critChance: 50, critMultiplier: 10 }, { ...unit, hp: 1e6 }, { rows: 10_000, distance: 0 })':
      "Reduce|reduce|Lower|lower",
    "optimize({ variables: Object.fromEntries(Array.from({ length: 1e4 }, (_, i) => [i, { min: 0, max: 1 }])), loss: () => 0 })":
      "1000",
  },
  dice: {
    'distribution("1 + ".repeat(1e6))': "2000 characters",
    'distribution("(".repeat(201) + "d6" + ")".repeat(201))': "200 levels",
    'distribution("99999999999d6")': "10,000",
    'distribution("d99999999999999999999999")': "100,000",
    'distribution("10000d100000!")': "too many cases",
    'distribution("uniform(1, 10^14)")': "too many cases",
    'distribution("d100000 / d100000")': "too many cases",
    'distribution("d100000 + (".repeat(90) + "1" + ")".repeat(90))': "too many cases",
    'distribution("uniform(1, 400000) * (".repeat(80) + "1" + ")".repeat(80))': "too many cases",
    'distribution("uniform(1, 400000) < (".repeat(80) + "1" + ")".repeat(80))': "too many cases",
    'distribution("uniform(uniform(1, 400000), ".repeat(60) + "1" + ")".repeat(60))': "too many cases",
    'distribution("1 + (d2 == 1 ? uniform(1, 400000) : ".repeat(40) + "1" + ")".repeat(40))': "too many cases",
    'distribution(lines(30, (i) => "x" + i + " = uniform(1, 400000);") + "1")': "too many cases",
    'distribution(lines(30, (i) => "x" + i + " = d100;") + "1")': "too many cases",
  },
  strategy: {
    "readGame(huge())": "over 100 MB",
    'checkStrategy("hit if " + "(".repeat(50_000) + "me < 1")': "200|characters|MB",
    'checkStrategy("hit if " + "(".repeat(201) + "me < 1" + ")".repeat(201))': "200",
    'checkStrategy("hit if " + "not ".repeat(5000) + "opponent_stood")': "200",
    'readGame("A\\n" + lines(202, (i) => " ".repeat(i + 1) + "go: A") + "\\n" + " ".repeat(300) + "end: 1, 1")':
      "200 levels",
    'readGame(\'EFG 2 R "" { "A" "B" }\\n\' + lines(1000, (i) => \'p "" 1 \' + (i + 1) + \' "" { "x" } 0\') + \' t "" 0\')':
      "200 levels",
    'readGame(\'NFG 1 R "" { "A" "B" } { 999999999 999999999 } 1 1\')': "20",
    'readGame("1e999999999 1\\n1 1")': "100 digits",
    "solveZeroSum(Array(65).fill([1]))": "64",
  },
  rating: {
    "readMatches(huge())": "over 100 MB",
    'readMatches("Winner,Loser\\n" + lines(100_001, (i) => "a" + i + ",b" + i))': "200,000 players",
    'readMatches("Winner,Loser\\n" + "a,b\\n".repeat(2_000_001))': "2,000,000 matches",
    "rate(Array(2_000_001))": "2,000,000 matches",
    "simulatePopulation({ players: 1e9, rounds: 1 })": "out of range|at most",
    "simulatePopulation({ players: 100_000, rounds: 10_000 })": "at most 20,000,000",
  },
  diplomacy: {
    'run(example("concert"), { years: 1e9 })': "500",
    'run({ ...example("concert"), script: Array(10_001).fill({}) })': "10,000",
    'run({ ...example("concert"), countries: Array(20_000).fill({}) })': "100",
  },
};

for (const [lab, cases] of Object.entries(CASES)) {
  for (const [call, expected] of Object.entries(cases)) {
    test(`${call.slice(0, 70)} is refused`, () => {
      const input = `import init, * as lab from "duelab/${lab}"; await init(); Object.assign(globalThis, lab); ${PRELUDE}
        try { await ${call} } catch ({ problems }) { console.log(problems[0].code, problems[0].message) }`;
      const caps = [`--max-old-space-size=${CAP_MB}`, `--wasm-max-mem-pages=${CAP_MB * 16}`];
      const { stdout, stderr } = spawnSync(process.execPath, [...caps, "--input-type=module"], {
        input,
        encoding: "utf8",
      });
      assert.match(stdout, new RegExp(expected), stdout + stderr);
      assert.doesNotMatch(stdout, /^internal-error/);
    });
  }
}
