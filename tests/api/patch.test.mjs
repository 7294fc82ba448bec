// Goals against the field, the limits that keep each class itself, and the reasons why a goal is not met.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { balance, evaluate, example, odds, proposeProject, readRoster, writeRoster } from "duelab/duel";
import { fieldByOdds, mean } from "./field.mjs";
import { data, dice, frozen, refusalOf } from "./reference.mjs";

await init();

const SLACK = 1e-9;
const solve = (project, seed = 1, evaluations = 20_000) => balance(frozen(project), { seed, evaluations, workers: 0 });
const codes = (problems) => problems.map(({ code }) => code);
const tenRoles = readRoster(data("ten-roles.csv"));

/** A stat as a designer reads it: damage counts the mean of its dice. */
function amount(unit, stat) {
  const [count = 0, sides = 0] = stat === "damage" ? (unit.dice?.split("d").map(Number) ?? []) : [];
  return unit[stat] + (count * (sides + 1)) / 2;
}

const meanLength = (classes, rules) =>
  mean(classes.flatMap((a, row) => classes.slice(row + 1).map((b) => odds(a, b, rules).meanDuration)));

/** Every limit of a project whose steps count from the present values. */
function assertKeepsIdentity({ classes: before, rules, variables, cells = [], goal }, after) {
  for (const [stat, { min, max, step }] of Object.entries(variables)) {
    for (const [row, was] of before.entries()) {
      const shift = after[row][stat] - was[stat];
      const label = `${was.name}, ${stat} ${shift}`;
      assert.ok(Number.isInteger(shift / step) && min <= after[row][stat] && after[row][stat] <= max, label);
      assert.ok(Math.abs(shift) <= (amount(was, stat) * (goal.maxShift ?? Infinity)) / 100 + SLACK, label);
      if (cells.some((cell) => cell.class === was.name && cell.stat === stat)) assert.equal(shift, 0, label);
      for (const [other, rival] of goal.keepOrder ? before.entries() : []) {
        const wasAbove = amount(was, stat) > amount(rival, stat);
        assert.ok(!wasAbove || amount(after[row], stat) >= amount(after[other], stat), `${label}, ${rival.name}`);
      }
    }
  }
  const drift = Math.abs(meanLength(after, rules) / meanLength(before, rules) - 1);
  assert.ok(100 * drift <= (goal.maxLengthShift ?? Infinity) + SLACK, `length ${drift}`);
}

function assertInBand(classes, rules, [low, high]) {
  for (const { name, winRate } of fieldByOdds(classes, rules)) {
    assert.ok(low - SLACK <= winRate && winRate <= high + SLACK, `${name} ${winRate}`);
  }
}

/** Two classes without dice, of which only the health may change. */
const pair = (orc, elf, goal, more) => ({
  classes: [
    { name: "Orc", hp: 100, damage: 10, ...orc },
    { name: "Elf", hp: 100, damage: 10, ...elf },
  ],
  rules: { rows: 100, distance: 0 },
  variables: { hp: { min: 10, max: 400 } },
  goal: { kind: "targets", ...goal },
  ...more,
});
const EVEN_FIELD = { field: { winRate: [47, 53] } };

test("a class's figures against the field are the means of its odds", () => {
  const { field, meanDuration } = evaluate({ ...tenRoles, goal: { kind: "targets" } });
  for (const [row, expected] of fieldByOdds(tenRoles.classes, tenRoles.rules).entries()) {
    assert.equal(field[row].name, expected.name);
    assert.ok(Math.abs(field[row].winRate - expected.winRate) < SLACK);
    assert.ok(Math.abs(field[row].hpEdge - expected.hpEdge) < SLACK);
  }
  assert.ok(Math.abs(meanDuration - meanLength(tenRoles.classes, tenRoles.rules)) < SLACK);
});

test("a proposed project has steps as round as its columns, and a goal that keeps each class itself", () => {
  const { variables, goal, classes } = proposeProject(frozen(tenRoles));
  assert.deepEqual(classes, tenRoles.classes);
  assert.deepEqual([variables.hp.step, variables.damage.step], [50, 5]);
  const limits = { maxShift: 20, maxLengthShift: 10, keepOrder: true, fewestChanges: true };
  assert.deepEqual(goal, { kind: "targets", ...EVEN_FIELD, ...limits });
});

test("without luck, the proposed goal is on health left, or on value for cost", async () => {
  assert.deepEqual(Object.keys(proposeProject(pair()).goal.field), ["hpEdge"]);
  assert.deepEqual(Object.keys(proposeProject(pair({ cost: 5 }, { cost: 8 })).goal.field), ["trade"]);
  assert.match((await refusalOf(() => proposeProject(pair({ hp: -1 }))))[0], /classes\[0\]\.hp/);
});

for (const seed of [1, 2, 3]) {
  test(`ten roles come within 47–53% in at most 10 changes (seed ${seed})`, async () => {
    const project = proposeProject(tenRoles);
    const { status, classes, changes } = await solve(project, seed);
    assert.equal(status, "met");
    assert.ok(changes.length <= 10, `${changes.length}`);
    assertInBand(classes, project.rules, [47, 53]);
    assertKeepsIdentity(project, classes);
    const written = writeRoster(classes, tenRoles.sheet).split(/[,\n]/);
    const read = String(data("ten-roles.csv")).split(/[,\n]/);
    assert.equal(written.filter((text, index) => text !== read[index]).length, changes.length);
  });
}

test("the guild is unfair, and can be balanced", async () => {
  const project = example("guild");
  assert.ok(fieldByOdds(project.classes, project.rules).some(({ winRate }) => winRate < 20));
  assertInBand((await solve(project)).classes, project.rules, [47, 53]);
});

for (const { name, planted, project } of JSON.parse(data("planted.json"))) {
  if (project.classes.length > 24) continue;
  test(`${name} is met with no more changes than were planted`, async () => {
    const { status, changes, classes } = await solve(project);
    assert.equal(status, "met");
    assert.ok(changes.length <= planted, `${changes.length}`);
    if (project.goal.field) assertInBand(classes, project.rules, project.goal.field.winRate);
    const named = (wanted) => classes.find((unit) => unit.name === wanted);
    for (const { a, b, winRate: band } of project.goal.pairs ?? []) {
      const { winRate } = odds(named(a), named(b), project.rules);
      assert.ok(band[0] - SLACK <= winRate && winRate <= band[1] + SLACK, `${a} against ${b}`);
    }
  });
}

test("maxShift counts the mean of the dice, and keeps a 0 at 0", async () => {
  // A blow of 2 + 4d4 has a mean of 12, so 25% lets the 2 become 5. The elf would need far more.
  const variables = { damage: { min: 0, max: 50 }, heal: { min: 0, max: 9 } };
  const cells = [{ class: "Orc", stat: "damage", locked: true }];
  const elf = { damage: 2, dice: "4d4", heal: 0 };
  const { classes } = await solve(pair({ damage: 17 }, elf, { ...EVEN_FIELD, maxShift: 25 }, { variables, cells }));
  assert.deepEqual([classes[1].damage, classes[1].heal], [5, 0]);
});

test("keepOrder forbids the only patch where it means overtaking", async () => {
  const project = (keepOrder) => pair({ hp: 120, damage: 20 }, {}, { ...EVEN_FIELD, keepOrder }, { variables });
  const variables = { hp: { min: 60, max: 400 } };
  const free = await solve(project(false));
  assert.ok(free.status === "met" && free.classes[0].hp < free.classes[1].hp);
  const kept = await solve(project(true), 1, 2000);
  assert.ok(kept.status === "best-found" && kept.classes[0].hp >= kept.classes[1].hp);
  assert.deepEqual(
    kept.missedClasses.map(({ name }) => name),
    ["Orc", "Elf"],
  );
});

test("maxLengthShift holds even against a band that asks for longer fights", async () => {
  assert.equal((await solve(pair({}, {}, { duration: [20, 25] }))).status, "met");
  const project = pair({}, {}, { duration: [20, 25], maxLengthShift: 10 });
  const { status, classes } = await solve(project, 1, 2000);
  assert.equal(status, "best-found");
  assert.ok(meanLength(classes, project.rules) <= 11);
});

test("with fromPresent, steps count from each class's own value", async () => {
  // Only a health from 91 to 100 falls on the same turn as the orc.
  const cells = [{ class: "Orc", stat: "hp", locked: true }];
  const project = (fromPresent) =>
    pair({}, { hp: 63 }, EVEN_FIELD, { cells, variables: { hp: { min: 10, max: 400, step: 10, fromPresent } } });
  assert.equal((await solve(project(true))).classes[1].hp, 93);
  assert.equal((await solve(project(false))).classes[1].hp, 100);
});

test("an ability's number is a variable like any other", async () => {
  // The elf lasts 10 turns, and only 10 or 11 a turn take as long to deal 100.
  const stat = "abilities.Fireball.damage";
  const elf = { damage: 1, abilities: [{ name: "Fireball", damage: 4 }] };
  const goal = { ...EVEN_FIELD, fewestChanges: true };
  const { changes, classes } = await solve(pair({}, elf, goal, { variables: { [stat]: { min: 1, max: 40 } } }));
  assert.deepEqual(changes, [{ class: "Elf", stat, from: 4, to: 10 }]);
  assert.equal(classes[1].abilities[0].damage, 10);
});

const lead = (name, margin) => ({ leads: [{ class: name, stat: "hp", margin }] });
const CONTRADICTIONS = {
  "length-beyond-rows": pair({}, {}, { duration: [25, 30] }, { rules: { rows: 20, distance: 0 } }),
  "field-not-even": pair({}, {}, { field: { winRate: [55, 60] } }),
  "shift-too-small": pair({ hp: 600 }, {}, { ...EVEN_FIELD, maxShift: 20 }),
  "lead-against-order": pair({ hp: 120 }, {}, { ...EVEN_FIELD, keepOrder: true }, lead("Elf", 5)),
  "order-impossible": pair(
    { hp: 120 },
    {},
    { ...EVEN_FIELD, keepOrder: true },
    {
      cells: [
        { class: "Orc", stat: "hp", max: 50 },
        { class: "Elf", stat: "hp", locked: true },
      ],
    },
  ),
};
for (const [code, project] of Object.entries(CONTRADICTIONS)) {
  test(`${code} is said before any search`, async () => {
    const { status, problems, changes, evaluations } = await solve(project);
    assert.deepEqual([status, codes(problems), changes, evaluations], ["infeasible", [code], [], 0]);
    assert.doesNotMatch(problems[0].message, /[{}]|undefined/);
  });
}

test("a class that no numbers bring into its band is named, with the nearest that it gets", async () => {
  const { status, problems } = await solve(pair({ hp: 300 }, {}, { ...EVEN_FIELD, maxShift: 20 }));
  assert.deepEqual([status, codes(problems)], ["best-found", ["class-too-strong", "class-too-weak"]]);
  assert.match(problems[1].message, /^Elf can’t reach 47%: it wins at most 0%/);
});

test("so is a pair", async () => {
  const { problems } = await solve(pair({ hp: 300 }, {}, { winRate: [45, 55], maxShift: 20 }));
  assert.deepEqual(codes(problems), ["pair-out-of-reach"]);
  assert.match(problems[0].message, /^Elf can’t reach 45% against Orc/);
});

test("a walk that outlasts the fight asked for is named", async () => {
  // They close 100 at 10 a turn.
  const { problems } = await solve(pair({}, {}, { duration: [3, 6] }, { rules: { rows: 100, distance: 100 } }));
  assert.deepEqual(codes(problems), ["walk-too-long"]);
  assert.match(problems[0].message, /walk for 10 turns/);
});

test("a band for all pairs that is not symmetric gets a note", async () => {
  const lopsided = pair({}, {}, { winRate: [50, 70] });
  assert.deepEqual(codes(evaluate(lopsided).notes), ["lopsided-band"]);
  assert.deepEqual(codes((await solve(lopsided)).notes), ["lopsided-band"]);
  assert.deepEqual(evaluate(pair({}, {}, { winRate: [30, 70] })).notes, []);
});

test("the new settings are checked", async () => {
  for (const [goal, path] of [
    [{ maxShift: -5 }, "goal.maxShift"],
    [{ maxLengthShift: -5 }, "goal.maxLengthShift"],
    [{ keepOrder: "yes" }, "goal.keepOrder"],
    [{ field: { winRate: [53, 47] } }, "goal.field.winRate"],
    [{ field: { winrate: [47, 53] } }, "goal.field.winrate"],
  ]) {
    const [problem] = await refusalOf(() => evaluate(pair({}, {}, { ...EVEN_FIELD, ...goal })));
    assert.ok(problem.includes(path), problem);
  }
});

test("no result breaks a constraint, whether it meets the goal or not", async () => {
  const statuses = new Set();
  for (let seed = 1; seed <= 60; seed++) {
    const roll = dice(7919 * seed);
    const classes = Array.from({ length: roll(3, 7) }, (_, row) => ({
      name: `Unit ${row}`,
      hp: roll(90, 130),
      damage: roll(6, 10),
      dice: `${roll(1, 2)}d${roll(3, 6)}`,
      hitChance: roll(60, 90),
    }));
    const project = {
      classes,
      rules: { rows: 80, distance: 0 },
      variables: {
        hp: { min: 80, max: 150, step: roll(1, 6), fromPresent: true },
        damage: { min: 4, max: 14, step: 1, fromPresent: true },
      },
      cells: [{ class: "Unit 1", stat: "hp", locked: true }],
      goal: {
        kind: "targets",
        ...(roll(0, 3) ? { field: { winRate: [45, 55] } } : { winRate: [35, 65] }),
        maxShift: roll(5, 40),
        maxLengthShift: roll(2, 15),
        keepOrder: roll(0, 2) > 0,
        fewestChanges: roll(0, 1) > 0,
        maxChanges: roll(0, 2) ? undefined : roll(1, 5),
      },
    };
    const result = await solve(project, seed, roll(1, 1500));
    statuses.add(result.status);
    assertKeepsIdentity(project, result.classes);
    assert.ok(result.changes.length <= (project.goal.maxChanges ?? Infinity), `seed ${seed}`);
    if (result.status === "met" && project.goal.field) assertInBand(result.classes, project.rules, [45, 55]);
  }
  assert.deepEqual([...statuses].sort(), ["best-found", "met"]);
});
