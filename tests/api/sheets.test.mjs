// Sheets of the kinds that are easily misread. The answers are worked out by hand.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { fight, odds, readRoster, writeRoster } from "duelab/duel";
import { build } from "esbuild";
import { settings } from "../../scripts/bundler.mjs";
import { data, refusalOf } from "./reference.mjs";

await init();

// Only the page reads workbooks, so its reader is bundled here by itself.
const entryPoints = ["www/widgets/runtime/workbook.ts"];
const [bundle] = (await build({ ...settings, entryPoints, format: "esm", write: false })).outputFiles;
const { readSheets } = await import(`data:text/javascript;base64,${Buffer.from(bundle.text).toString("base64")}`);

const read = (name) => readRoster(data(`faults/${name}`));
const tabsOf = (name) => readSheets(data(`faults/${name}.xlsx`), { isForExport: true });
const readWorkbook = async (name) => readRoster((await tabsOf(name))[0].content);
const codesOf = (notes) => notes.map(({ code }) => code);

test("65 classes are read, and so are 5,000 of 30 columns, which come back whole", () => {
  assert.equal(read("many-units.csv").classes.length, 65);
  const others = (cell) => Array.from({ length: 26 }, (_, column) => cell(column)).join();
  const row = (index) =>
    `U${index},${50 + (index % 900)},8-${9 + (index % 9)},${index % 5},${others((at) => at * index)}\n`;
  const text = `Name,HP,Damage,Armor,${others((at) => `note ${at}`)}\n${Array.from({ length: 5000 }, (_, at) => row(at)).join("")}`;
  const { classes, sheet } = readRoster(text);
  assert.deepEqual(classes.at(-1), { name: "U4999", hp: 549, damage: 7, dice: "1d6", armor: 4 });
  assert.equal(writeRoster(classes, sheet), text);
});

test("a raid boss's numbers are read", () => {
  const boss = { name: "Boss", hp: 2_000_000, damage: 39_999, dice: "1d20001", critChance: 5 };
  assert.deepEqual(read("big-numbers.csv").classes[2], boss);
});

test("fifteen attacks a second land their hundredth blow at 6.6 s, and beat ten", () => {
  const { classes, rules } = read("fast-attacks.csv");
  const { win, meanDuration } = odds(classes[0], classes[1], rules);
  assert.equal(win, 1);
  // A fight's length includes the tick on which its last blow lands.
  assert.ok(Math.abs(meanDuration - rules.secondsPerTurn - 6.6) < 0.001, `${meanDuration}`);
});

test("a MOBA's short titles are understood, and its armour diminishes", () => {
  const { classes, rules } = read("moba-titles.csv");
  const armor = { physical: 38, magic: 32 };
  assert.deepEqual(classes[0], { name: "Brack", hp: 650, damage: 60, heal: 0.6, range: 175, speed: 345, armor });
  assert.deepEqual([rules.armor, rules.timeUnit], ["diminishing", "second"]);
});

test("a strategy game's cells reach the fight", () => {
  const { classes, rules, notes } = read("rts-cells.csv");
  const [first] = fight(classes[0], classes[1], { ...rules, distance: 0 }).rows;
  // The stone deals 2, and 3 more to a pike, which has no pierce armour. The pike deals 3, and meets no melee armour.
  assert.deepEqual([first.a.damage, first.b.damage], [5, 3]);
  assert.equal(rules.distance, 4);
  assert.ok(codesOf(notes).includes("least-range"));
});

test("a last cell that spills costs a note", () => {
  const { classes, notes } = read("spilled-last-cell.csv");
  assert.deepEqual(classes, [
    { name: "Bowman", hp: 10, damage: 3, tags: ["Ranged", "Twoshots"] },
    { name: "Pike", hp: 10, damage: 2, tags: ["Braced"] },
  ]);
  assert.equal(notes.find(({ code }) => code === "spilled-cell").line, 2);
});

test("a name is no formula when the export is cut at semicolons", () => {
  const classes = [{ name: "x;=1+1;", hp: 9, damage: 1 }];
  assert.doesNotMatch(writeRoster(classes), /;"?=/);
  assert.deepEqual(readRoster(writeRoster(classes)).classes, classes);
});

test("a workbook's percentages are percentages", async () => {
  for (const [name, armors] of [
    ["x-percent-armor", [50, 10]],
    ["x-percent-resist", [{ fire: 125 }, { fire: 50 }]],
  ]) {
    const { classes, rules } = await readWorkbook(name);
    assert.deepEqual([classes.map(({ armor }) => armor), rules.armor], [armors, "percent"]);
  }
  assert.deepEqual(await refusalOf(() => readWorkbook("x-percent-accuracy")), ["out-of-range 2 4"]);
});

test("a workbook's number keeps its value beside text with decimal commas", async () => {
  const [ogre] = (await readWorkbook("x-decimal")).classes;
  assert.deepEqual([ogre.range, ogre.speed], [1.5, 1.125]);
});

test("a cell in error, or without a value, is named", async () => {
  assert.deepEqual(await refusalOf(() => readWorkbook("x-error")), ["cell-in-error 2 4"]);
  assert.deepEqual(await refusalOf(() => readWorkbook("x-formula")), [
    "formula-without-value 2 4",
    "formula-without-value 3 4",
  ]);
});

test("hidden sheets come last", async () => {
  const [visible, hidden] = await tabsOf("x-hidden");
  assert.match(visible.content, /Knight/);
  assert.deepEqual([visible.isHidden, hidden.isHidden], [false, true]);
});

test("a merged title spans a least and a most damage", async () => {
  assert.deepEqual((await readWorkbook("x-merged")).classes, [
    { name: "Knight", hp: 100, damage: 7, dice: "1d5" },
    { name: "Rogue", hp: 80, damage: 9, dice: "1d11" },
  ]);
});

test("units in a format, a cell merged down and a formula that gives nothing are read as they are shown", async () => {
  assert.deepEqual((await readWorkbook("x-formats")).classes, [
    { name: "Knight", hp: 100, damage: 10, cooldown: 1.5, dodge: 12.5, tags: ["foot"] },
    { name: "Rogue", hp: 80, damage: 12, cooldown: 0.5, tags: ["foot"] },
  ]);
});

test("a formula's result keeps its format, and a coloured cell far away adds nothing", async () => {
  const { sheet } = await readWorkbook("x-results");
  assert.equal(sheet.text, "Name,HP,Damage,Armor,Ratio\nKnight,100,10,12.5%,#DIV/0!\n");
});

test("a workbook's text is exported as text", async () => {
  const { classes, sheet } = await readWorkbook("x-text-formula");
  assert.equal(classes[0].name, "=1+1");
  assert.equal(writeRoster(classes, sheet), "Name,HP,Damage,Notes\n'=1+1,100,10,'=2+2\nRogue,80,12,'- fast\n");
  assert.match((await readWorkbook("x-formats")).sheet.text, /a;'=1\+1/);
});
