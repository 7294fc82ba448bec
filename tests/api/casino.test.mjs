import assert from "node:assert/strict";
import { test } from "node:test";
import init, { checkCasinoStrategy, solveCasino } from "duelab/strategy";
import { data, refusalOf } from "./reference.mjs";

await init();

const cases = JSON.parse(data("casino.json"));
const near = (found, wanted, tolerance) =>
  assert.ok(Math.abs(found - wanted) <= tolerance, `${found} is not within ${tolerance} of ${wanted}`);

for (const { rules, value } of cases.optimal) {
  test(`the best play agrees with an independent analyser: ${JSON.stringify(rules)}`, async () => {
    const solved = await solveCasino(rules);
    near(solved.value, value, rules.decks === 1 ? 1e-4 : 3e-5);
    assert.ok(solved.basic.value <= solved.value && solved.basic.value > solved.value - 5e-4);
    const checked = await checkCasinoStrategy(solved.basic.strategy, rules);
    assert.deepEqual([checked.gaps, checked.mistakes], [[], []]);
    near(checked.value, solved.basic.value, 1e-12);
  });
}

test("strategies have the values of an independent recursion", async () => {
  for (const { rules, text, value } of cases.strategies)
    near((await checkCasinoStrategy(text, rules)).value, value, 1e-9);
});

test("French rules mean the same", async () => {
  near((await checkCasinoStrategy("tirer si total < 17\nsinon rester")).value, cases.strategies[0].value, 1e-9);
});

test("an action that is not allowed is passed over, and 21 stands", async () => {
  const text =
    "surrender if total > 0\nsplit if pair = 0\ndouble if cards > 2\nhit if total < 17 or total = 21\notherwise stand";
  near((await checkCasinoStrategy(text)).value, cases.strategies[0].value, 1e-9);
});

test("the costs of the wrong cells add up to the whole loss", async () => {
  const { basic } = await solveCasino();
  const { value, mistakes } = await checkCasinoStrategy(cases.strategies[2].text);
  near(
    mistakes.reduce((sum, { cost }) => sum + cost, 0),
    basic.value - value,
    1e-6,
  );
  assert.deepEqual(
    mistakes.map(({ cost }) => cost),
    mistakes.map(({ cost }) => cost).toSorted((a, b) => b - a),
  );
});

test("one departure from the published chart is the one wrong cell", async () => {
  const { basic } = await solveCasino();
  const departures = [
    ["stand if not soft and pair = 0 and total = 12 and dealer = 3", ["hard", 12, 3, "stand", "hit"]],
    ["stand if soft and total = 18 and dealer = 9", ["soft", 18, 9, "stand", "hit"]],
    ["stand if pair = 9 and dealer = 8", ["pair", 9, 8, "stand", "split"]],
    ["double if not soft and pair = 0 and total = 11 and dealer = 11", ["hard", 11, 11, "double", "hit"]],
  ];
  for (const [rule, wanted] of departures) {
    const { mistakes } = await checkCasinoStrategy(`${rule}\n${basic.strategy}`);
    assert.deepEqual(
      mistakes.map(({ row, value, dealer, action, best }) => [row, value, dealer, action, best]),
      [wanted],
    );
  }
});

test("a strategy with gaps has no value, and its gaps are hands that come", async () => {
  const checked = await checkCasinoStrategy("hit if total < 16\nstand if total > 16");
  assert.ok(!("value" in checked));
  assert.deepEqual([...new Set(checked.gaps.map(({ total }) => total))], [16]);
  assert.ok((await checkCasinoStrategy("stand if cards = 2")).value < -0.15);
});

test("bad rules are refused at their place", async () => {
  assert.deepEqual(await refusalOf(() => solveCasino({ decks: 2.5 })), ["not-whole rules.decks"]);
  assert.match((await refusalOf(() => solveCasino({ decks: 9 })))[0], / rules\.decks$/);
  assert.match((await refusalOf(() => solveCasino({ deks: 2 })))[0], /rules\.deks/);
  assert.match((await refusalOf(() => checkCasinoStrategy("hit if total < 17\nfold if soft")))[0], / 2 1$/);
});
