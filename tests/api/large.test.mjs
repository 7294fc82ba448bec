// Whole games, and large numbers.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { balance, evaluate, odds, proposeProject, readRoster, tierList } from "duelab/duel";
import { fieldByOdds } from "./field.mjs";
import { data, dice, frozen, refusalOf } from "./reference.mjs";

await init();

function game(count) {
  const roll = dice(count);
  const classes = Array.from({ length: count }, (_, row) => ({
    name: `Unit ${row}`,
    hp: roll(40, 120),
    damage: roll(3, 12),
    dice: `1d${roll(2, 8)}`,
    hitChance: roll(70, 100),
  }));
  return frozen({ classes, rules: { rows: 100, distance: 0 } });
}

const byName = (field) => new Map(field.map((standing) => [standing.name, standing]));

for (const count of [2, 3, 30, 31]) {
  test(`a complete tier list of ${count} classes is their field, best first`, async () => {
    const { classes, rules } = game(count);
    const list = await tierList({ classes, rules }, { evaluations: 1e6 });
    assert.equal(list.length, count);
    for (const field of [fieldByOdds(classes, rules), evaluate({ classes, rules, goal: { kind: "targets" } }).field]) {
      const expected = byName(field);
      for (const [rank, { name, winRate, hpEdge, error }] of list.entries()) {
        assert.ok(Math.abs(winRate - expected.get(name).winRate) < 1e-9);
        assert.ok(Math.abs(hpEdge - expected.get(name).hpEdge) < 1e-9);
        assert.equal(error, 0);
        assert.ok(rank === 0 || list[rank - 1].winRate >= winRate);
      }
    }
  });
}

test("a sampled tier list is within its error 19 times in 20, and the error shrinks", async () => {
  const whole = game(300);
  const truth = byName(await tierList(whole, { evaluations: 1e6 }));
  let lastWidest = Infinity;
  for (const evaluations of [1500, 6000, 24_000]) {
    const list = await tierList(whole, { seed: 1, evaluations });
    const inside = list.filter(({ name, winRate, error }) => Math.abs(winRate - truth.get(name).winRate) <= error);
    const errors = list.map(({ error }) => error);
    assert.ok(inside.length >= 0.95 * list.length, `${inside.length}`);
    assert.ok(Math.min(...errors) > 0 && Math.max(...errors) < lastWidest);
    lastWidest = Math.max(...errors);
  }
  assert.ok(lastWidest < 10, `${lastWidest}`);
});

test("a seed and a budget give one tier list, in a worker or not", async () => {
  const rank = (seed, workers) => tierList(game(100), { seed, evaluations: 500, workers });
  assert.deepEqual(await rank(1, 0), await rank(1));
  assert.notDeepEqual(await rank(1), await rank(2));
});

test("Stop gives a ranking of all 5,000 classes, each with an error", async () => {
  const stop = new AbortController();
  const options = { evaluations: 1e9, signal: stop.signal, onProgress: () => stop.abort() };
  const list = await tierList(game(5000), options);
  assert.equal(byName(list).size, 5000);
  assert.ok(list.every(({ winRate, error }) => winRate >= 0 && winRate <= 100 && error > 0));
});

test("too many classes, a bad class and a misspelt option are refused", async () => {
  const { classes, rules } = game(3);
  assert.match((await refusalOf(() => tierList(game(5001))))[0], /classes/);
  assert.match((await refusalOf(() => balance({ ...game(201), goal: { kind: "targets" } })))[0], /classes/);
  const spoilt = classes.with(1, { ...classes[1], hp: "lots" });
  assert.match((await refusalOf(() => tierList({ classes: spoilt, rules })))[0], /classes\[1\]\.hp/);
  assert.match((await refusalOf(() => tierList({ classes, rules }, { sead: 1 })))[0], /sead/);
  assert.match((await refusalOf(() => tierList()))[0], /classes/);
});

/** The chance to stand after each blow of a uniform range, which doubles on a crit. It sums over every health. */
function survivals(hp, { damage, dice: die, critChance }, blows) {
  const sides = Number(die.split("d")[1]);
  let taken = new Float64Array(hp).fill(1, 0, 1);
  const alive = [1];
  for (let blow = 0; blow < blows; blow++) {
    const next = new Float64Array(hp);
    for (const [times, chance] of [
      [1, 1 - critChance / 100],
      [2, critChance / 100],
    ]) {
      const sums = new Float64Array(hp);
      for (let total = 0; total < hp; total++) {
        sums[total] = taken[total] + (sums[total - times] ?? 0);
        const window = (sums[total - times * (damage + 1)] ?? 0) - (sums[total - times * (damage + sides + 1)] ?? 0);
        next[total] += (chance * window) / sides;
      }
    }
    taken = next;
    alive.push(taken.reduce((sum, chance) => sum + chance));
  }
  return alive;
}

function plainWin(a, b, blows) {
  const own = survivals(a.hp, b, blows);
  const other = survivals(b.hp, a, blows);
  return own.slice(1).reduce((sum, alive, turn) => sum + alive * (other[turn] - other[turn + 1]), 0);
}

const bigNumbers = readRoster(data("faults/big-numbers.csv"));

test("50,000 health against 800-1200 with crits is exact", () => {
  const [tank, rogue, boss] = bigNumbers.classes;
  const { win, error } = odds(tank, rogue, bigNumbers.rules);
  assert.equal(error, 0);
  assert.ok(Math.abs(win - plainWin(tank, rogue, 40)) < 1e-9);
  // The boss fells the tank in two blows at most.
  assert.ok(odds(boss, tank, bigNumbers.rules).win > 1 - 1e-4);
});

test("larger numbers still are within the error that they give", () => {
  const a = { name: "A", hp: 1_500_000, damage: 199_999, dice: "1d100001", critChance: 25 };
  const b = { name: "B", hp: 1_200_000, damage: 249_999, dice: "1d150001", critChance: 10 };
  const { win, error } = odds(a, b, { rows: 20, distance: 0 });
  assert.ok(Math.abs(win - plainWin(a, b, 6)) <= error + 1e-9);
  assert.ok(error < 0.005, `${error}`);
});

test("large numbers are balanced like small ones", async () => {
  const { classes, rules } = bigNumbers;
  const project = proposeProject({ classes: [classes[0], { ...classes[1], hp: 42_000 }], rules });
  project.variables.hp.step = 100;
  const result = await balance(project, { seed: 1, evaluations: 2000 });
  assert.equal(result.status, "met");
  const [tank, rogue] = result.classes;
  assert.ok(Math.abs(plainWin(tank, rogue, 50) - plainWin(rogue, tank, 50)) <= 0.06);
});
