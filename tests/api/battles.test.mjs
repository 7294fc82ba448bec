// Battles. The answers come from brute force elsewhere, from the plain simulator of the benchmark, or are worked out by hand.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { balance, battle, evaluate, example, odds } from "duelab/duel";
import { simulate } from "../../bench/plain-battle.mjs";
import { generator } from "../../bench/timing.mjs";
import { data } from "./reference.mjs";

await init();
// The plain simulator then meets the same dice on every run.
Math.random = generator(1);

const CHANCES = ["win", "loss", "doubleKo", "timeout"];
const { battle: encounter, ...dungeon } = JSON.parse(readFileSync("www/engine/examples/dungeon.json", "utf8"));
const { sides, targeting } = encounter;
const DUNGEON = { classes: dungeon.classes, rules: dungeon.rules, sides, targeting };
const PARTY = sides[0].map((squad) => squad.class);

function assertNear(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}

const fightersOf = (squads, classes) =>
  squads.flatMap((squad) => Array(squad.count ?? 1).fill(classes.find(({ name }) => name === squad.class)));

/** The dungeon as a project in which only the monsters may change. */
function tuning(goal, variables = dungeon.variables) {
  const cells = PARTY.flatMap((name) => Object.keys(variables).map((stat) => ({ class: name, stat, locked: true })));
  return {
    ...dungeon,
    variables,
    cells,
    goal: { kind: "targets", battles: [encounter], fewestChanges: true, ...goal },
  };
}

for (const { name, battle: setup, result } of JSON.parse(data("battles.json"))) {
  test(`${name}: the odds are exact`, async () => {
    const found = await battle(setup);
    assert.equal(found.error, 0);
    for (const figure of [...CHANCES, "meanDuration"]) assertNear(found[figure], result[figure], 1e-9);
    for (const [side, { survivors, anyFalls }] of result.sides.entries()) {
      assertNear(found.sides[side].anyFalls, anyFalls, 1e-9);
      for (const [left, chance] of survivors.entries()) assertNear(found.sides[side].survivors[left], chance, 1e-9);
    }
  });
}

test("one against one is the duel", async () => {
  for (const { classes, rules } of ["arena", "skirmish", "jrpg", "d20"].map(example)) {
    const [a, b] = classes;
    const found = await battle({ classes, rules, sides: [[{ class: a.name }], [{ class: b.name }]] });
    for (const figure of [...CHANCES, "meanDuration"]) assertNear(found[figure], odds(a, b, rules)[figure], 1e-9);
  }
});

test("a sampled encounter agrees with a simulator written for it alone, and sharpens as it goes", async () => {
  const errors = [];
  const found = await battle(DUNGEON, { evaluations: 400_000, onProgress: ({ error }) => errors.push(error) });
  const expected = simulate(...sides.map((squads) => fightersOf(squads, dungeon.classes)), 100_000);
  assertNear(found.win, expected.win, 0.01);
  assertNear(found.sides[0].anyFalls, expected.anyFalls, 0.01);
  assert.ok(found.error > 0 && found.error < 0.002);
  assert.ok(errors[0] > found.error);
});

test("a seed gives the same odds in place and in a worker", async () => {
  const options = { seed: 7, evaluations: 3000 };
  const found = await battle(DUNGEON, options);
  assert.deepEqual(await battle(DUNGEON, { ...options, workers: 0 }), found);
  assert.notEqual((await battle(DUNGEON, { ...options, seed: 8 })).win, found.win);
});

test("a budget buys whole fighters, and the value lost is theirs", async () => {
  const classes = [
    { name: "Giant", hp: 100, damage: 10, cost: 90 },
    { name: "Rat", hp: 1, damage: 1, cost: 30 },
  ];
  const both = classes.map(({ name }) => [{ class: name, budget: 100 }]);
  const found = await battle({ classes, rules: { distance: 0 }, sides: both });
  assert.deepEqual(
    found.sides.map(({ fighters, value, valueLost }) => [fighters.length, value, valueLost]),
    [
      [1, 90, 0],
      [3, 90, 90],
    ],
  );
  assert.equal(found.meanDuration, 3);
});

test("a thousand a side are fought, and bad sides are refused with their place", async () => {
  const withFoes = (squads) =>
    battle({ ...DUNGEON, sides: [[{ class: "Rogue", count: 1000 }], squads] }, { evaluations: 3 });
  assert.equal((await withFoes([{ class: "Goblin", count: 1000 }])).sides[1].survivors.length, 1001);
  for (const [squads, code] of [
    [[{ class: "Goblin", count: 1001 }], "too-many-fighters"],
    [[], "empty-side"],
    [[{ class: "Gobblin" }], "unknown-class"],
    [[{ class: "Goblin", budget: 100 }], "budget-needs-cost"],
  ]) {
    await assert.rejects(withFoes(squads), ({ problems: [problem] }) => {
      assert.equal(problem.code, code);
      return problem.path.startsWith("sides[1]");
    });
  }
});

test("the solver tunes the monsters alone, and a simulator confirms it", async () => {
  assert.equal(evaluate(tuning()).met, false);
  const { status, changes, classes } = await balance(tuning(), { seed: 1, evaluations: 300 });
  assert.equal(status, "met");
  assert.ok(changes.length <= 2 && changes.every((change) => !PARTY.includes(change.class)));
  const { win, anyFalls } = simulate(...sides.map((squads) => fightersOf(squads, classes)), 100_000);
  assertNear(win, 0.9, 0.055);
  assertNear(anyFalls, 0.4, 0.108);
});

test("it tunes them at several levels at once", async () => {
  const growths = { "growth.hp": { min: 0, max: 20 }, "growth.damage": { min: 0, max: 3, step: 0.25 } };
  const levels = [1, 5, 10];
  const battles = [{ sides, targeting, winRate: [60, 75] }];
  const project = tuning({ levels, battles }, { ...dungeon.variables, ...growths });
  const { status, classes } = await balance(project, { seed: 1, evaluations: 400 });
  assert.equal(status, "met");
  for (const level of levels) {
    const { win, error } = await battle({ ...DUNGEON, classes, rules: { ...dungeon.rules, level } }, { seed: 5 });
    assertNear(win, 0.675, 0.075 + error);
  }
});

test("it keeps to a cap on changes, and gives the best found for bands that contradict each other", async () => {
  // A party that loses has always lost someone.
  const battles = [{ sides, targeting, winRate: [40, 50], anyFalls: [0, 20] }];
  const found = await balance(tuning({ battles, maxChanges: 1 }), { seed: 1, evaluations: 60 });
  assert.equal(found.status, "best-found");
  assert.ok(found.changes.length <= 1);
  assert.ok(found.battles[0].misses.length > 0);
});

test("a goal may hold a battle and duels together", async () => {
  const { classes, rules, variables } = example("arena");
  const roster = classes.slice(0, 4);
  const [a, b, c, d] = roster.map(({ name }) => ({ class: name }));
  const pairOfSides = [
    [a, b],
    [c, d],
  ];
  const goal = { kind: "targets", winRate: [35, 65], battles: [{ sides: pairOfSides, winRate: [60, 70] }] };
  const found = await balance({ classes: roster, rules, variables, goal }, { seed: 1, evaluations: 3000 });
  assert.equal(found.status, "met");
  const { win, error } = await battle({ classes: found.classes, rules, sides: pairOfSides }, { seed: 5 });
  assertNear(win, 0.65, 0.05 + error);
  assertNear(odds(found.classes[0], found.classes[2], rules).winRate, 50, 15);
});
