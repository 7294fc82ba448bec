import assert from "node:assert/strict";
import { test } from "node:test";
import init, { balance, evaluate, example, fight } from "duelab/duel";
import { assertKeeps, data, dice, duelScore, frozen, objective, refusalOf } from "./reference.mjs";

await init();

const mmo = (changes) => frozen({ ...example("little-mmo"), ...changes });
const solve = (project, seed = 1, evaluations = 3e6) => balance(project, { seed, evaluations, workers: 0 });

async function assertReachesCeiling(project, seed) {
  const { status, classes, objective: found } = await solve(project, seed);
  const ceiling = ((classes.length * (classes.length - 1)) / 2) * ((project.rules.rows ?? 17) - 1) ** 2;
  assert.deepEqual([status, found, objective(classes, project.rules)], ["optimal", ceiling, ceiling]);
  assertKeeps(project, classes);
}

test("the starting table scores 11 a duel, 726 of 1536, and misses its four leads", () => {
  const { objective, ceiling, met, violations, pairs } = evaluate(mmo());
  assert.deepEqual([objective, ceiling, met], [726, 1536, false]);
  assert.deepEqual(
    pairs.map(({ score }) => score),
    Array(6).fill(11),
  );
  assert.deepEqual(violations.map(({ stat, needs }) => [stat, needs]).sort(), [
    ["damage", 14],
    ["heal", 4],
    ["hp", 55],
    ["range", 50],
  ]);
});

test("a fight is the article's table", () => {
  const { rows, duration, remainingHp } = fight(...mmo().classes.slice(0, 2));
  assert.deepEqual(
    rows.map(({ distance }) => distance),
    [100, 90, 80, 70, 60, 50, 40, 40, 40, 40, 40, 40],
  );
  assert.deepEqual(
    rows.map(({ a }) => a.hp),
    [50, 50, 50, 50, 50, 50, 50, 40, 30, 20, 10, 0],
  );
  assert.deepEqual(
    rows.map(({ b }) => b.damage),
    [0, 0, 0, 0, 0, 0, 10, 10, 10, 10, 10, 0],
  );
  assert.deepEqual([duration, remainingHp], [11, 0]);
});

test("random tables score as the plain rules say", () => {
  const roll = dice(1);
  for (let round = 0; round < 300; round++) {
    const rules = { rows: roll(2, 30), distance: roll(0, 150), overheal: roll(0, 1) === 1 };
    const classes = ["A", "B", "C"].map((name) => ({
      name,
      hp: roll(1, 200),
      damage: roll(0, 20),
      heal: roll(0, 9),
      range: roll(0, 100),
    }));
    assert.equal(fight(classes[0], classes[1], rules).score, duelScore(classes[0], classes[1], rules));
    assert.ok(Math.abs(evaluate({ classes, rules }).objective / objective(classes, rules) - 1) < 1e-12);
  }
});

test("each switch removes its term", () => {
  const judged = (switches) => evaluate(mmo({ goal: { kind: "score", ...switches } }));
  assert.equal(judged({ useDuration: false }).objective, 6);
  assert.equal(judged({ useLowest: false }).objective, 66);
  assert.equal(judged({ fromFirstBlow: true }).objective, 6 * 5 * 5);
  assert.deepEqual(judged({ useLeads: false }).violations, []);
});

test("without the duration term, the solver settles for quick knock-outs", async () => {
  const { status, classes } = await solve(mmo({ goal: { kind: "score", useDuration: false } }));
  assert.equal(status, "optimal");
  assert.ok(duelScore(classes[0], classes[1]) < 11);
});

for (const overheal of [true, false]) {
  test(`100 seeds of 100 reach 1536 with overheal ${overheal}`, async () => {
    for (let seed = 1; seed <= 100; seed++) await assertReachesCeiling(mmo({ rules: { overheal } }), seed);
  });
}

test("six and eight classes reach their ceilings", async () => {
  for (const count of [6, 8]) {
    const { classes } = mmo();
    const extras = Array.from({ length: count - 4 }, (_, index) => ({ ...classes[0], name: `Extra ${index}` }));
    for (let seed = 1; seed <= 10; seed++)
      await assertReachesCeiling(mmo({ classes: [...classes, ...extras], rules: { overheal: seed % 2 === 0 } }), seed);
  }
});

test("other leads, bounds and rows reach the ceiling wherever there is one", async () => {
  for (const project of JSON.parse(data("reachable.json"))) await assertReachesCeiling(project, 7);
});

test("locks and a cell's own steps are kept", async () => {
  const cells = [
    { class: "Mage", stat: "hp", locked: true },
    { class: "Warrior", stat: "hp", min: 33, step: 7 },
  ];
  await assertReachesCeiling(mmo({ cells }), 1);
});

test("a ceiling out of reach gives the best found within the budget", async () => {
  const project = mmo({ variables: { ...mmo().variables, hp: { min: 150, max: 200 }, damage: { min: 0, max: 6 } } });
  const { status, classes, objective: found, evaluations } = await solve(project, 1, 5000);
  assert.deepEqual([status, evaluations], ["best-found", 5000]);
  assert.ok(Math.abs(found / objective(classes) - 1) < 1e-12);
  assertKeeps(project, classes);
});

test("contradictions are named without a search", async () => {
  const contradiction = async (changes) => {
    const { status, evaluations, problems, changes: made } = await solve(mmo(changes));
    assert.deepEqual([status, evaluations, made], ["infeasible", 0, []]);
    return problems[0].message;
  };
  assert.match(
    await contradiction({ leads: [{ class: "Warrior", stat: "damage", margin: 21 }] }),
    /Warrior can’t lead Mage by 21 in damage/,
  );
  assert.match(
    await contradiction({ leads: ["Warrior", "Mage"].map((name) => ({ class: name, stat: "hp", margin: 1 })) }),
    /can’t both lead in hp/,
  );
  assert.match(await contradiction({ goal: { kind: "score", maxChanges: 2 } }), /take 4 changes/);
});

test("the score goal refuses chance and decimals", async () => {
  const withFirst = (fields) => mmo({ classes: mmo().classes.with(0, { ...mmo().classes[0], ...fields }) });
  assert.deepEqual(await refusalOf(() => evaluate(withFirst({ dice: "d6" }))), [
    "score-refuses-chance classes[0].dice",
  ]);
  assert.deepEqual(await refusalOf(() => solve(withFirst({ hp: 50.5 }))), ["score-refuses-decimals classes[0].hp"]);
});
