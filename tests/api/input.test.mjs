import assert from "node:assert/strict";
import { test } from "node:test";
import init, * as duel from "duelab/duel";
import { data, refusalOf } from "./reference.mjs";

const { balance, evaluate, example, fight, odds, readRoster, writeRoster } = duel;
const unit = { name: "A", hp: 10, damage: 1 };

test("a call before init says what to do, and init is safe to call twice", async () => {
  assert.deepEqual(await refusalOf(() => odds(unit, unit)), ["not-ready"]);
  await Promise.all([init(), init()]);
  assert.equal(odds(unit, unit).timeout, 1);
});

test("the entry point exports the promised names and no other", () => {
  assert.deepEqual(Object.keys(duel), [
    "balance",
    "battle",
    "default",
    "evaluate",
    "example",
    "fight",
    "odds",
    "optimize",
    "proposeProject",
    "readRoster",
    "tierList",
    "writeRoster",
  ]);
});

test("every problem of an input comes at once, with its place", async () => {
  const classes = [
    { ...unit, hp: -1 },
    { ...unit, dice: "2x6" },
    { ...unit, name: "C", hitChance: 101 },
  ];
  assert.deepEqual((await refusalOf(() => evaluate({ classes }))).sort(), [
    "bad-dice classes[1].dice",
    "out-of-range classes[0].hp",
    "out-of-range classes[2].hitChance",
    "same-name classes[1].name",
  ]);
});

test("a misspelt field or option is a problem, with a hint", async () => {
  assert.throws(() => fight({ ...unit, rnage: 3 }, unit), /Did you mean “range”/);
  assert.deepEqual(await refusalOf(() => balance(example("arena"), { timeMS: 1 })), ["unknown-field options.timeMS"]);
  assert.deepEqual(await refusalOf(() => example("big-mmo")), ["unknown-choice example"]);
});

test("what is no number, no project or too much is refused, and the module goes on", async () => {
  const loop = {};
  loop.classes = [loop];
  assert.deepEqual(await refusalOf(() => odds({ ...unit, heal: NaN }, unit)), ["expected-number a.heal"]);
  assert.deepEqual(await refusalOf(() => evaluate(loop)), ["not-plain-data"]);
  assert.deepEqual(await refusalOf(() => evaluate(null)), ["missing-field"]);
  assert.deepEqual(await refusalOf(() => balance({ ...example("arena"), version: 2, novelty: 1 })), [
    "newer-version version",
  ]);
  assert.deepEqual(await refusalOf(() => evaluate({ classes: Array(5001).fill(unit) })), ["too-many-classes classes"]);
  assert.deepEqual(await refusalOf(() => fight(unit, unit, { rows: 10_001 })), ["out-of-range rules.rows"]);
  assert.equal(evaluate(example("little-mmo")).objective, 726);
});

test("a sheet is read as it is, and written back with only the changed cells changed", () => {
  const { classes, rules, sheet, notes } = readRoster(data("units.csv"));
  assert.deepEqual(classes[1], {
    name: "Duelist",
    hp: 80,
    damage: 7,
    dice: "1d5",
    hitChance: 90,
    armor: 1,
    cooldown: 1,
  });
  assert.deepEqual([rules.timeUnit, rules.secondsPerTurn], ["second", 0.5]);
  assert.match(notes.find(({ code }) => code === "ambiguous-column").message, /Defense/);
  Object.assign(classes[1], { hp: 95, damage: 9 });
  assert.equal(
    writeRoster(classes, JSON.parse(JSON.stringify(sheet))),
    String(data("units.csv")).replace("80;8-12", "95;10-14"),
  );
});

test("a roster that was read is a project as it is", () => {
  assert.equal(evaluate({ ...readRoster(data("units.csv")), goal: { kind: "targets" } }).pairs.length, 3);
});

test("a title's meaning can be corrected", () => {
  const { classes } = readRoster(data("units.csv"), { columns: { Defense: "armor", Armor: null } });
  assert.deepEqual(
    classes.map(({ armor }) => armor),
    [2, 1, 0],
  );
});

test("bad cells come with their line and column", async () => {
  assert.deepEqual(await refusalOf(() => readRoster("Name,HP,Damage\nA,lots,3\nB,5,4\nC,5,some")), [
    "bad-number 2 2",
    "bad-damage 4 3",
  ]);
});

test("names stay text", () => {
  const classes = ["__proto__", "=SUM(A1)", '</script>"'].map((name) => ({ ...unit, name }));
  assert.doesNotMatch(writeRoster(classes), /^"?=/m);
  assert.deepEqual(readRoster(writeRoster(classes)).classes, classes);
  assert.equal(evaluate({ classes }).pairs[0].a, "__proto__");
});

test("damage that is not known counts as 0, with a note", () => {
  const { notes } = readRoster("Name,HP,Damage\nA,5,-\nB,4,n/a");
  assert.deepEqual(
    notes.filter(({ code }) => code === "default-used").map(({ line }) => line),
    [3],
  );
});
