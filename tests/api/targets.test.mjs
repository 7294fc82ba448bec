import assert from "node:assert/strict";
import { test } from "node:test";
import init, { balance, example, odds } from "duelab/duel";
import { assertKeeps, dice } from "./reference.mjs";

await init();

const solve = (project, seed = 1, evaluations = 150_000) => balance(project, { seed, evaluations, workers: 0 });

/** Checks a result pair by pair, from the odds alone. */
function assertMet(project, { status, classes }) {
  assert.equal(status, "met");
  assertKeeps(project, classes);
  for (const [a, b] of classes.flatMap((a) => classes.filter((b) => b !== a).map((b) => [a, b]))) {
    const own = project.goal.pairs?.find(
      (pair) => [pair.a, pair.b].includes(a.name) && [pair.a, pair.b].includes(b.name),
    );
    if (own && (own.ignore || own.a !== a.name)) continue;
    const { winRate = [0, 100], duration = [0, Infinity], hpEdge = [-1, 1] } = { ...project.goal, ...own };
    const found = odds(a, b, project.rules);
    for (const [value, [low, high]] of [
      [50 + 50 * (found.win - found.loss), winRate],
      [found.meanDuration, duration],
      [found.hpEdge, hpEdge],
      [found.timeout, [0, 0.05]],
    ]) {
      assert.ok(value > low - 1e-9 && value < high + 1e-9, `${a.name} against ${b.name}: ${value}`);
    }
  }
}

function quartet(goal, changes) {
  const { classes, rules, variables } = example("arena");
  return {
    classes: classes.slice(0, 4),
    rules,
    variables,
    goal: { kind: "targets", winRate: [45, 55], ...goal },
    ...changes,
  };
}

test("the arena meets its goal, from its own numbers and from scrambled ones", async () => {
  const roll = dice(3);
  for (let seed = 1; seed <= 6; seed++) {
    const project = example("arena");
    if (seed > 3)
      for (const unit of project.classes)
        Object.assign(unit, { hp: 5 * roll(16, 100), damage: roll(1, 80), armor: roll(0, 80) });
    assertMet(project, await solve(project, seed));
  }
});

test("a counter gets its own band, and an ignored pair none", async () => {
  const project = quartet({
    pairs: [
      { a: "Rogue", b: "Knight", winRate: [58, 75] },
      { a: "Ranger", b: "Rogue", ignore: true },
    ],
  });
  assertMet(project, await solve(project));
});

test("a game without dice is balanced on the health left", async () => {
  const classes = [
    [100, 12],
    [60, 9],
    [150, 20],
  ].map(([hp, damage], index) => ({ name: `Unit ${index}`, hp, damage }));
  const project = {
    classes,
    rules: { rows: 60, distance: 0 },
    variables: { hp: { min: 50, max: 300 } },
    goal: { kind: "targets", hpEdge: [-0.05, 0.05] },
  };
  assertMet(project, await solve(project));
});

test("one number knocked out of a balanced roster is mended by one change", async () => {
  const { classes } = await solve(example("arena"));
  for (const [index, stat, change] of [
    [2, "damage", 4],
    [5, "hp", 60],
    [1, "damage", -6],
  ]) {
    const broken = classes.with(index, { ...classes[index], [stat]: classes[index][stat] + change });
    const project = {
      ...example("arena"),
      classes: broken,
      leads: [],
      goal: { ...example("arena").goal, fewestChanges: true },
    };
    const result = await solve(project);
    assertMet(project, result);
    assert.deepEqual(
      result.changes.map((made) => made.class),
      [classes[index].name],
    );
  }
});

test("a roster that already meets its goal is left alone", async () => {
  const project = quartet({ winRate: [0, 100], fewestChanges: true });
  const { status, changes } = await solve(project);
  assert.deepEqual([status, changes], ["met", []]);
});

test("the changes are exactly what differs, and never more than the cap", async () => {
  const project = quartet({ maxChanges: 2 });
  const { classes, changes } = await solve(project, 1, 5000);
  const patched = structuredClone(project.classes);
  for (const { class: name, stat, from, to } of changes) {
    const unit = patched.find((unit) => unit.name === name);
    assert.equal(unit[stat], from);
    unit[stat] = to;
  }
  assert.deepEqual(patched, classes);
  assert.ok(changes.length >= 1 && changes.length <= 2);
});

test("a goal out of reach lists the pairs still outside", async () => {
  const project = quartet(
    {},
    {
      variables: { armor: { min: 0, max: 50 } },
      cells: ["Knight", "Rogue"].map((name) => ({ class: name, stat: "armor", locked: true })),
    },
  );
  const { status, classes, missed } = await solve(project, 1, 2000);
  const { win, loss } = odds(classes[0], classes[2], project.rules);
  const miss = missed.find(({ a, b }) => a === "Knight" && b === "Rogue").misses[0];
  assert.equal(status, "best-found");
  assert.deepEqual([miss.measure, miss.band], ["winRate", [45, 55]]);
  assert.ok(Math.abs(miss.value - (50 + 50 * (win - loss))) < 1e-9);
});

test("making cost the variable prices the units", async () => {
  // Each loses all its health to the other, so their costs must be within 10% of each other.
  const classes = [
    { name: "A", hp: 40, damage: 5, cost: 50 },
    { name: "B", hp: 20, damage: 10, cost: 200 },
  ];
  const goal = { kind: "targets", trade: [0.9, 1.1], fewestChanges: true };
  const { status, changes } = await solve({
    classes,
    rules: { distance: 0 },
    variables: { cost: { min: 10, max: 100, step: 5 } },
    goal,
  });
  assert.deepEqual([status, changes], ["met", [{ class: "B", stat: "cost", from: 200, to: 55 }]]);
});

test("the strategy example is met by a small patch", async () => {
  const { status, changes } = await solve(example("skirmish"));
  assert.equal(status, "met");
  assert.ok(changes.length <= 4);
});
