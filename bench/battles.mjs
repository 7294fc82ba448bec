// Battles: exact armies, a sampled party beside a plain simulator, growth with the fighters, and the tuning of an encounter.
import { readFileSync } from "node:fs";
import { balance, battle } from "duelab/duel";
import { fail } from "../scripts/run.mjs";
import { simulate } from "./plain-battle.mjs";
import { rounded, timed } from "./timing.mjs";

const BATTLES = 50_000;
const ONE_CORE = { workers: 0 };

const dungeon = JSON.parse(readFileSync("www/engine/examples/dungeon.json", "utf8"));
const { classes, rules, variables } = dungeon;
/** @type {{ sides: import("duelab/duel").Squad[][], targeting: import("duelab/duel").Battle["targeting"] }} */
const { sides, targeting } = dungeon.battle;
const encounter = { classes, rules, sides, targeting };

async function armies() {
  const setup = {
    classes: [
      { name: "Raider", hp: 1, stats: { power: 1 } },
      { name: "Guard", hp: 1, stats: { power: 2 } },
    ],
    rules: { rows: 201, distance: 0, formula: "d6 <= a.power" },
    sides: [[{ class: "Raider", count: 140 }], [{ class: "Guard", count: 100 }]],
  };
  const { ms, runs } = await timed(11, () => battle(setup, ONE_CORE));
  if (runs.some(({ result }) => result.error > 0)) fail("140 against 100 is not exact.");
  console.log(`140 against 100, exactly: ${rounded(ms)} ms`);
}

async function party() {
  const answer = await timed(11, (seed) => battle(encounter, { ...ONE_CORE, seed }));
  console.log(
    `4 against 5, to ±${rounded(100 * (answer.runs[0]?.result.error ?? NaN))} points: ${rounded(answer.ms)} ms`,
  );
  const [heroes = [], foes = []] = sides.map((squads) =>
    squads.flatMap(({ class: own, count = 1 }) =>
      Array(count).fill(classes.find((/** @type {{ name: string }} */ { name }) => name === own)),
    ),
  );
  const ours = await timed(7, (seed) => battle(encounter, { ...ONE_CORE, seed, evaluations: BATTLES }));
  const plain = await timed(7, () => simulate(heroes, foes, BATTLES));
  const gap = (ours.runs[0]?.result.win ?? NaN) - (plain.runs[0]?.result.win ?? NaN);
  if (!(Math.abs(gap) < 0.015)) fail(`The plain simulator disagrees by ${gap}.`);
  const rate = (/** @type {number} */ ms) => `${rounded((1000 * ms) / BATTLES)} µs`;
  console.log(
    `One battle: ${rate(ours.ms)}, and ${rate(plain.ms)} in plain JavaScript (${rounded(plain.ms / ours.ms)} times)`,
  );
}

async function growth() {
  const soldiers = [
    { name: "Pike", hp: 30, damage: 2, dice: "1d6", hitChance: 70 },
    { name: "Axe", hp: 26, damage: 3, dice: "1d8", hitChance: 60 },
  ];
  const rows = [];
  for (const aim of /** @type {const} */ (["listed", "weakest", "random", "spread"])) {
    const microseconds = async (/** @type {number} */ count) => {
      const evaluations = 200_000 / count;
      const both = soldiers.map(({ name }) => [{ class: name, count }]);
      const setup = { classes: soldiers, rules: { distance: 0, rows: 200 }, sides: both, targeting: aim };
      const { ms } = await timed(5, (seed) => battle(setup, { ...ONE_CORE, seed, evaluations }));
      return (1000 * ms) / evaluations;
    };
    const at20 = await microseconds(20);
    const at200 = await microseconds(200);
    rows.push({
      targeting: aim,
      microsecondsAt20: rounded(at20),
      microsecondsAt200: rounded(at200),
      ratio: rounded(at200 / at20),
    });
  }
  console.table(rows);
}

async function tuning() {
  const growths = { "growth.hp": { min: 0, max: 20, step: 1 }, "growth.damage": { min: 0, max: 3, step: 0.25 } };
  const cases = [
    { name: "as it is", bands: {} },
    { name: "monsters at random", bands: { targeting: ["weakest", "random"] } },
    { name: "with a length", bands: { winRate: [60, 70], anyFalls: [70, 85], duration: [4, 6] } },
    { name: "at levels 1, 5 and 10", bands: {}, levels: [1, 5, 10] },
  ];
  const rows = [];
  for (const { name, bands, levels } of cases) {
    const free = levels ? { ...variables, ...growths } : variables;
    const cells = sides[0]?.flatMap((squad) =>
      Object.keys(free).map((stat) => ({ class: squad.class, stat, locked: true })),
    );
    const battles = [{ ...dungeon.battle, ...bands }];
    const goal = { kind: /** @type {const} */ ("targets"), battles, levels, fewestChanges: true };
    const { ms, runs } = await timed(9, (seed) =>
      balance({ classes, rules, variables: free, cells, goal }, { seed, timeMs: 10_000 }),
    );
    rows.push({
      name,
      met: `${runs.filter(({ result }) => result.status === "met").length} of ${runs.length}`,
      medianMs: rounded(ms),
      slowestMs: rounded(Math.max(...runs.map((run) => run.ms))),
      mostChanges: Math.max(...runs.map(({ result }) => result.changes.length)),
    });
  }
  console.table(rows);
}

await armies();
await party();
await growth();
await tuning();
