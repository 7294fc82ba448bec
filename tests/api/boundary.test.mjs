import assert from "node:assert/strict";
import { test } from "node:test";
import init, { balance, example, fight, odds, readRoster } from "duelab/duel";
import initRating, { rate, readMatches } from "duelab/rating";
import { importClient } from "./client.mjs";
import { data } from "./reference.mjs";

await Promise.all([init(), initRating()]);

test("a panic says what it was and where, ends the jobs that were running, and leaves an engine that works", async (t) => {
  const { rating, openLog } = await importClient("rating");
  await rating.load();
  const logged = t.mock.method(console, "error", () => {});
  const matches = Array.from({ length: 50_000 }, (_, game) => ({ a: `a${game % 97}`, b: `b${game % 89}`, score: 1 }));
  const running = rating.runHere(
    "rate",
    { log: openLog(matches).log, options: { system: "trueskill" } },
    { sliceMs: 0 },
  );
  const isPanic = ({ problems: [{ code, values }] }) =>
    code === "internal-error" && /held\.rs:\d+.*the handle is open/s.test(values.found);
  assert.throws(() => rating.call("players", 7), isPanic);
  assert.equal(logged.mock.callCount(), 1);
  await assert.rejects(running, isPanic);
  assert.equal(openLog(matches.slice(0, 3)).summary.matches, 3);
});

test("every field of a match survives the trip through typed arrays", async () => {
  const { rating, openLog, matchesOf } = await importClient("rating");
  await rating.load();
  const matches = [
    { a: "Ana", b: "Ben", score: 1 },
    { a: ["Ana", "Łucja"], b: "Ben", score: 0.5, date: "1899-12-31", skill: "blitz", neutral: true },
    { a: "__proto__", b: ["Ben", "Cy", "Ana"], score: 0, date: "2026-12-25", classA: "Mage", classB: "Monk" },
    { sides: ["Ana", ["Ben", "Cy"], "Di"], ranks: [2, 1, 2], date: "2026-12-26", skill: "blitz" },
  ];
  assert.deepEqual(matchesOf(openLog(matches)), matches);
});

test("on neutral ground nobody is at home", () => {
  const { matches } = readMatches(data("faults/logs/neutral.csv"));
  assert.deepEqual(matches, [{ a: "Owls", b: "Elks", score: 0.5, date: "2024-01-01", neutral: true }]);
  const ratings = (log) => rate(log, { home: 100 }).players.map(({ rating }) => rating);
  assert.deepEqual(ratings(matches), [1200, 1200]);
  assert.notDeepEqual(ratings([{ ...matches[0], neutral: false }]), [1200, 1200]);
  assert.throws(() => ratings([{ ...matches[0], neutral: "yes" }]), /matches\[0\]\.neutral: Expected true or false/);
});

test("a bonus meets its tag in any alphabet", () => {
  const { classes, notes } = readRoster(data("faults/polish-tag.csv"));
  assert.deepEqual(
    notes.filter(({ code }) => code === "unused-bonus"),
    [],
  );
  assert.equal(fight(classes[0], classes[1], { distance: 0 }).rows[0].a.damage, 16);
});

test("a key named __proto__ comes back as a key", async () => {
  const bonus = JSON.parse('{ "__proto__": 5 }');
  const project = example("arena");
  project.classes[0].bonus = bonus;
  const { classes } = await balance(project, { evaluations: 1, workers: 0 });
  assert.deepEqual(Object.entries(classes[0].bonus), [["__proto__", 5]]);
});

test("what is not plain data is refused", () => {
  const unit = { name: "A", hp: 10, damage: 1 };
  const codes = (a) => {
    try {
      return odds(a, unit);
    } catch ({ problems }) {
      return problems.map(({ code }) => code);
    }
  };
  const nested = Array.from({ length: 300 }).reduce((inner) => [inner], []);
  assert.deepEqual(codes({ ...unit, tags: nested }), ["too-deep"]);
  assert.deepEqual(codes({ ...unit, tags: new Float32Array(2) }), ["not-plain-data"]);
  assert.deepEqual(codes({ ...unit, hp: Symbol("ten") }), ["expected-number"]);
});

test("without a seed, two fights differ, whatever Math.random gives", (t) => {
  t.mock.method(Math, "random", () => 0.5);
  const unit = { name: "A", hp: 5000, damage: 0, dice: "d100" };
  assert.notDeepEqual(fight(unit, unit, { distance: 0 }), fight(unit, unit, { distance: 0 }));
});
