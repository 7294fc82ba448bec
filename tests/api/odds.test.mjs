import assert from "node:assert/strict";
import { test } from "node:test";
import init, { evaluate, example, fight, odds } from "duelab/duel";
import { data, refusalOf } from "./reference.mjs";

await init();

const goal = { kind: "targets", winRate: [45, 55] };

test("the odds agree with the worked cases", () => {
  for (const { id, a, b, rules, odds: expected } of JSON.parse(data("odds.json"))) {
    const found = odds(a, b, rules);
    for (const key of Object.keys(expected)) assert.ok(Math.abs(found[key] - expected[key]) < 1e-9, `${id} ${key}`);
  }
});

test("a seed replays its fight, and another seed gives another", () => {
  const {
    classes: [a, b],
    rules,
  } = example("arena");
  assert.deepEqual(fight(a, b, rules, { seed: 5 }), fight(a, b, rules, { seed: 5 }));
  assert.notDeepEqual(fight(a, b, rules, { seed: 5 }), fight(a, b, rules, { seed: 6 }));
});

for (const ties of ["both", "first"]) {
  const { classes } = example("arena");
  const rules = { ...example("arena").rules, ties };

  test(`a class against its twin is exactly 50% with ties "${ties}"`, () => {
    for (const unit of [...classes, { name: "Plain", hp: 50, damage: 10 }]) {
      const [pair] = evaluate({ classes: [unit, { ...unit, name: "Twin" }], rules, goal }).pairs;
      assert.deepEqual([pair.winRate, pair.hpEdge], [50, 0]);
    }
  });

  test(`reordering the roster changes no odds with ties "${ties}"`, () => {
    const reversed = evaluate({ classes: classes.toReversed(), rules, goal }).pairs;
    for (const { a, b, winRate, meanDuration, hpEdge } of evaluate({ classes, rules, goal }).pairs) {
      const other = reversed.find((pair) => pair.a === b && pair.b === a);
      assert.ok(Math.abs(other.winRate + winRate - 100) < 1e-12);
      assert.deepEqual([other.meanDuration, other.hpEdge], [meanDuration, -hpEdge]);
    }
  });
}

test("two healers who can't hurt each other time out, and meet no target", () => {
  const classes = ["A", "B"].map((name) => ({ name, hp: 50, damage: 1, dice: "d4", heal: 9 }));
  for (const overheal of [true, false]) {
    const rules = { rows: 1000, distance: 0, overheal };
    const { win, loss, timeout, meanDuration } = odds(...classes, rules);
    assert.deepEqual(
      [win, loss, timeout, meanDuration].map((value) => Number(value.toFixed(6))),
      [0, 0, 1, 1000],
    );
    assert.equal(evaluate({ classes, rules, goal }).met, false);
  }
});

test("an edit to one class gives the matrix that a fresh look gives", () => {
  const project = example("arena");
  evaluate(project);
  project.classes[3].hp = 215;
  for (const { a, b, winRate } of evaluate(project).pairs) {
    const { win, loss } = odds(
      ...[a, b].map((wanted) => project.classes.find(({ name }) => name === wanted)),
      project.rules,
    );
    assert.ok(Math.abs(winRate - (50 + 50 * (win - loss))) < 1e-9);
  }
});

test("value for cost weighs the health lost on each side", () => {
  // A falls on turn 4, having taken 40 of B's 100: 0.4 × 300 destroyed for 60 lost.
  const classes = [
    { name: "A", hp: 20, damage: 10, cost: 60 },
    { name: "B", hp: 100, damage: 5, cost: 300 },
  ];
  const { pairs, met } = evaluate({ classes, rules: { distance: 0 }, goal: { kind: "targets", trade: [1.9, 2] } });
  assert.deepEqual([pairs[0].trade, met], [2, true]);
});

test("a fight too large for exact odds is refused with what to reduce", async () => {
  const giant = { name: "Giant", hp: 1e6, damage: 0, dice: "10d100", strikes: 3, hitChance: 50 };
  assert.deepEqual(await refusalOf(() => odds(giant, giant, { rows: 10_000, distance: 0 })), ["fight-too-large"]);
});
