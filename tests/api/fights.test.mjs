// Fights with formulas, turn order, effects and levels. The answers are worked out by hand, or by brute force elsewhere.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, {
  balance,
  evaluate,
  example,
  fight,
  odds,
  proposeProject,
  readRoster,
  tierList,
  writeRoster,
} from "duelab/duel";
import { importClient } from "./client.mjs";
import { data, refusalOf } from "./reference.mjs";

await init();
// Only the page applies presets.
const { roster } = await importClient("roster");
await roster.load();

const FIGURES = ["win", "loss", "doubleKo", "timeout", "meanDuration"];
const CLOSE = { distance: 0, rows: 60, overheal: false };
const DUMMY = { name: "Dummy", hp: 100, damage: 0 };

function assertNear(actual, expected, tolerance = 1e-9) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}

/** For a duel without chance. */
function assertWinsOnTurn(turn, a, b, rules = {}) {
  const { win, meanDuration } = odds(a, b, { ...CLOSE, ...rules });
  assert.deepEqual({ win, turn: meanDuration }, { win: 1, turn });
}

for (const { name, a, b, rules, odds: expected } of JSON.parse(data("fights.json"))) {
  test(`the odds are exact: ${name}`, () => {
    const found = odds(a, b, rules);
    assert.equal(found.error, 0);
    for (const figure of FIGURES) assertNear(found[figure], expected[figure]);
  });
}

test("1d8+1d4 deals 2 to 12, with a mean of 7", () => {
  const { classes, sheet } = readRoster(data("faults/mixed-dice.csv"));
  const atLeast = (hp) => odds(classes[1], { ...DUMMY, hp }, { distance: 0, rows: 2 }).win;
  const chances = Array.from({ length: 13 }, (_, index) => atLeast(index + 1));
  assertNear(chances[1], 1);
  assertNear(chances[2], 31 / 32);
  assertNear(chances[11], 1 / 32);
  assert.equal(chances[12], 0);
  const mean = chances.reduce((sum, chance) => sum + chance);
  assertNear(mean, 7);
  assert.match(writeRoster([classes[0], { ...classes[1], damage: 2 }], sheet), /Imp,20,1d8\+1d4\+2/);
});

test("without ranges, Speed is the order of turns", () => {
  const { classes, rules, notes } = readRoster(data("faults/speed-is-initiative.csv"));
  assert.equal(rules.initiative, "a.speed");
  assert.match(notes.find(({ code }) => code === "proposed-initiative").message, /“Speed” gives the order of turns/);
  assert.equal(odds(...classes, rules).win, 1);
});

/** The duel of a file under a preset, over the file's own rows. */
function underPreset(preset, file) {
  const { a, b, rules } = JSON.parse(data(`faults/${file}`));
  const applied = roster.call("applyPreset", { preset, classes: [a, b], rules });
  return { a: applied.classes[0], b: applied.classes[1], rules: { ...applied.rules, rows: rules.rows } };
}

test("a natural 20 doubles the dice but not the modifier", () => {
  const { a, b, rules } = underPreset("d20", "d20-crit.json");
  assertNear(odds(a, b, rules).win, (1 / 20) * (36 / 64));
  assertNear(odds({ ...a, stats: { advantage: 1 } }, b, rules).win, (39 / 400) * (36 / 64));
  assertNear(odds({ ...a, stats: { advantage: -1 } }, b, rules).win, (1 / 400) * (36 / 64));
});

test("a natural 20 always hits, and a natural 1 always misses", () => {
  const { a, b, rules } = underPreset("d20", "d20-crit.json");
  assertNear(odds(a, { ...b, hp: 1, ac: 99 }, rules).win, 1 / 20);
  assertNear(odds(a, { ...b, hp: 1, ac: 0 }, rules).win, 19 / 20);
});

test("an armour of -99 makes a blow of 100 into 150, and one of 100 halves it", () => {
  const { a, b, rules } = underPreset("moba", "negative-armor.json");
  const kills = (target) => odds(a, { ...b, ...target }, { ...rules, rows: 2 }).win;
  assert.deepEqual([kills({ hp: 150 }), kills({ hp: 151 })], [1, 0]);
  assert.deepEqual([kills({ hp: 50, armor: 100 }), kills({ hp: 51, armor: 100 })], [1, 0]);
});

test("a sheet of monsters imports with its preset, and types decide among equals", async () => {
  const rows = ["Ember,Fire,", "Fern,Grass,", "Moth,Bug,Grass"].map((row) => `${row},60,60,60,60,60,60\n`);
  const game = readRoster(`Name,Type 1,Type 2,HP,Attack,Defense,Sp. Atk,Sp. Def,Speed\n${rows.join("")}`);
  assert.deepEqual(game.classes[2].stats, { type1: "Bug", type2: "Grass", defense: 60, spAtk: 60, spDef: 60 });
  assert.match(game.notes.find(({ code }) => code === "proposed-preset").message, /monsters/);
  const names = (await tierList(game, { workers: 0 })).map(({ name }) => name);
  assert.deepEqual(names, ["Ember", "Moth", "Fern"]);
});

test("an unread column becomes a stat, whose changes are exported", () => {
  const { classes, sheet } = readRoster("Name,HP,Damage,Sp. Atk\nA,9,1,5\n");
  assert.deepEqual(roster.call("unreadStats", { sheet }), [{ title: "Sp. Atk", name: "spAtk" }]);
  const adopted = roster.call("adoptStats", { classes, sheet, names: ["spAtk"] });
  assert.deepEqual(adopted.classes[0].stats, { spAtk: 5 });
  const changed = [{ ...adopted.classes[0], stats: { spAtk: 6 } }];
  assert.equal(writeRoster(changed, adopted.sheet), "Name,HP,Damage,Sp. Atk\nA,9,1,6\n");
});

test("a class at a level is the class written out", () => {
  const rules = { ...CLOSE, formula: "a.atk + d6 - b.armor" };
  const growing = { name: "A", hp: 20, armor: 1, stats: { atk: 3 }, growth: { hp: 4, atk: 0.5, armor: 0.25 } };
  const foe = { name: "B", hp: 50, stats: { atk: 8 } };
  const cases = [
    [{ level: 9 }, { name: "A", hp: 52, armor: 3, stats: { atk: 7 } }],
    [
      { level: 2, curve: "level ^ 2" },
      { name: "A", hp: 36, armor: 2, stats: { atk: 5 } },
    ],
  ];
  for (const [level, written] of cases) {
    const found = odds(growing, foe, { ...rules, ...level });
    const expected = odds(written, foe, rules);
    for (const figure of FIGURES) assertNear(found[figure], expected[figure], 1e-12);
  }
});

const GROWING = {
  classes: [
    { name: "Early", hp: 60, stats: { atk: 6 }, growth: { hp: 2 } },
    { name: "Late", hp: 60, stats: { atk: 6 }, growth: { hp: 8 } },
  ],
  rules: { ...CLOSE, formula: "a.atk + 2d6" },
  goal: { kind: "targets", winRate: [45, 55], levels: [1, 10] },
};

test("a goal with levels is judged at each", () => {
  const { met, levels } = evaluate(GROWING);
  assert.equal(met, false);
  const missed = levels.map(({ level, missed }) => [level, missed.length]);
  assert.deepEqual(missed, [
    [1, 0],
    [10, 1],
  ]);
});

const SEARCH = { seed: 1, workers: 0, timeMs: 20_000 };

test("balance tunes growth until the goal holds at each level", async () => {
  const { status, classes } = await balance({ ...GROWING, variables: { "growth.hp": { min: 0, max: 10 } } }, SEARCH);
  assert.equal(status, "met");
  // They are alike but for their growth, one point of which is most of a blow by level 10.
  assert.equal(classes[0].growth.hp, classes[1].growth.hp);
});

test("balance tunes an own stat", async () => {
  const classes = [4, 9].map((atk) => ({ name: `Atk ${atk}`, hp: 90, stats: { atk } }));
  const goal = { kind: "targets", winRate: [45, 55] };
  const variables = { "stats.atk": { min: 1, max: 12 } };
  const balanced = await balance({ classes, rules: GROWING.rules, goal, variables }, SEARCH);
  assert.equal(balanced.status, "met");
  assert.equal(balanced.classes[0].stats.atk, balanced.classes[1].stats.atk);
});

const STRIKER = { name: "Striker", hp: 100, damage: 10 };

test("a shield absorbs its amount in all", () => {
  const shielded = { ...DUMMY, hp: 30, abilities: [{ uses: 1, effect: { turns: 9, shield: 25 } }] };
  // The shield is up from the second blow, so that it takes 55 in all.
  assertWinsOnTurn(6, STRIKER, shielded);
});

test("a stunned fighter loses its goes", () => {
  const bash = { damage: 1, uses: 1, effect: { turns: 2, stun: true } };
  const stunner = { name: "Stunner", hp: 25, damage: 10, speed: 9, abilities: [bash] };
  // The foe strikes on turns 3 and 4, and falls first on turn 5.
  assertWinsOnTurn(5, stunner, { ...STRIKER, hp: 41 }, { initiative: "a.speed" });
  assert.equal(odds({ ...stunner, hp: 20 }, { ...STRIKER, hp: 41 }, { ...CLOSE, initiative: "a.speed" }).loss, 1);
});

test("an ability stops once its uses are spent", () => {
  // Two blows of 30, then four of 10.
  assertWinsOnTurn(6, { ...STRIKER, abilities: [{ damage: 30, uses: 2 }] }, DUMMY);
});

test("drain heals a share of the health taken, rounded down", () => {
  const foe = { ...STRIKER, hp: 50, speed: 9 };
  const rules = { ...CLOSE, initiative: "a.speed" };
  // It takes five blows of 10 before its own fifth, and has drained 3 four times.
  const leech = { name: "Leech", damage: 10, drain: 39 };
  assertWinsOnTurn(5, { ...leech, hp: 39 }, foe, rules);
  assert.equal(odds({ ...leech, hp: 38 }, foe, rules).loss, 1);
});

test("a chart multiplies a blow, and a missing entry is 1", () => {
  const rules = { formula: "a.damage * elements(a.element, b.element)", charts: { elements: { fire: { ice: 2.5 } } } };
  const fire = { ...STRIKER, stats: { element: "Fire" } };
  assertWinsOnTurn(4, fire, { ...DUMMY, stats: { element: "ice" } }, rules);
  assertWinsOnTurn(10, fire, { ...DUMMY, stats: { element: "stone" } }, rules);
  assertWinsOnTurn(10, fire, DUMMY, rules);
});

test("a duel with too many states is sampled, the same way each time, and says by how much it may err", () => {
  const giant = { name: "Giant", hp: 1_000_000 };
  const rules = { ...CLOSE, initiative: "d20", formula: "d20 * 10000 + a.hp / 50" };
  const sampled = odds(giant, giant, rules);
  assert.ok(sampled.error > 0 && sampled.error < 0.05, `${sampled.error}`);
  // A class beats its twin half of the time.
  assertNear(sampled.win, 0.5, 2 * sampled.error);
  assert.deepEqual(odds(giant, giant, rules), sampled);
});

/** The goes in which the first fighter strikes, over a few replays. */
function strikingGoes(formula, striker = STRIKER) {
  const target = { ...DUMMY, hp: 5000 };
  const fights = [1, 2, 3, 4, 5].map((seed) => fight(striker, target, { ...CLOSE, formula }, { seed }));
  return fights.flatMap(({ rows }) => rows.filter(({ a }) => a.attacks).map(({ a }) => a.go));
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

test("a replay shows the dice that gave each blow, and none of a branch that is not taken", () => {
  const goes = strikingGoes("roll = d20; roll == 20 ? 4d6 + 3 : roll >= 11 ? 2d6 + 3 : 0");
  for (const { blows, dice } of goes) {
    const [roll] = dice[0].faces;
    const shown = dice.map(({ die, faces }) => `${faces.length}${die}`);
    assert.deepEqual(shown, roll === 20 ? ["1d20", "4d6"] : roll >= 11 ? ["1d20", "2d6"] : ["1d20"]);
    assert.deepEqual(blows, [roll >= 11 ? sum(dice[1].faces) + 3 : 0]);
  }
  assert.equal(new Set(goes.map(({ dice }) => dice[0].faces[0])).size, 20);
});

test("a replay shows dropped dice too, for each strike in turn", () => {
  for (const { blows, dice } of strikingGoes("2d20kh1", { ...STRIKER, strikes: 2 })) {
    assert.deepEqual(
      dice.map(({ faces }) => [faces.length, Math.max(...faces)]),
      blows.map((blow) => [2, blow]),
    );
  }
});

test("a replay shows no dice where they are too many, or where there are none", () => {
  for (const formula of ["13d6", "vary(20, 20)"]) {
    assert.deepEqual(new Set(strikingGoes(formula).map(({ dice }) => dice.length)), new Set([0]));
  }
});

const ARMED = { name: "Armed", hp: 10, stats: { atk: 3, def: 0 } };
const refusalUnder = (formula, b = ARMED) => refusalOf(() => odds(ARMED, b, { ...CLOSE, formula }));

test("an unknown name is refused at its column, with the nearest", async () => {
  assert.deepEqual(await refusalUnder("2 * a.atkk"), ["formula-unknown-name rules.formula 5"]);
  assert.throws(() => odds(ARMED, ARMED, { formula: "2 * a.atkk" }), /“a\.atk”/);
});

test("a division by zero is refused at its sign", async () => {
  assert.deepEqual(await refusalUnder("a.atk / b.def"), ["division-by-zero rules.formula 7"]);
});

test("the message of a formula's problem gives its path and its column", () => {
  assert.throws(() => odds(ARMED, ARMED, { formula: "2 * a.atkk" }), { message: /^rules\.formula, column 5: / });
});

test("dice that can give only one total are refused", async () => {
  for (const dice of ["0d6", "1d6*0"]) {
    assert.deepEqual(await refusalOf(() => odds({ ...DUMMY, dice }, DUMMY)), ["bad-dice a.dice"]);
  }
});

test("a wargame's W is its hit points, and its variables are the stats that its formula reads", () => {
  const { classes, rules } = readRoster("Name,WS,S,T,W,A,Sv\nGuard,4+,3,3,1,1,5+\nOgre,3+,5,5,3,3,4+");
  assert.deepEqual(
    classes.map(({ hp }) => hp),
    [1, 3],
  );
  assert.deepEqual(Object.keys(proposeProject({ classes, rules }).variables), ["hp", "stats.ws", "stats.s", "stats.a"]);
  assert.throws(() => readRoster("Name,W,L,Damage\nOwls,3,1,2\nFoxes,1,3,2"), /No column holds hit points/);
});

test("a wargame's points are its costs, and its small numbers are allowed to move", async () => {
  const game = readRoster("Name,WS,S,T,W,A,Sv,Points\nGuard,4+,3,3,2,2,4+,8\nElite,4+,3,3,2,3,4+,12");
  assert.deepEqual(
    game.classes.map(({ cost }) => cost),
    [8, 12],
  );
  const project = proposeProject(game);
  // One step is half of a 2.
  assert.equal(project.goal.maxShift, 50);
  project.goal.maxLengthShift = undefined;
  const { status, classes } = await balance(project, SEARCH);
  assert.equal(status, "met");
  const { win, loss } = odds(...classes, project.rules);
  assertNear(win, loss, 0.06);
});

for (const name of ["jrpg", "d20"]) {
  test(`the fights of the example ${name} are exact, and end in time`, () => {
    const { pairs } = evaluate(example(name));
    assert.ok(pairs.length > 0);
    assert.deepEqual(
      pairs.filter(({ error, timeout }) => error || timeout > 0.01),
      [],
    );
  });

  test(`the example ${name} misses its goal, and meets it once balanced`, async () => {
    const project = example(name);
    assert.equal(evaluate(project).met, false);
    const { status, classes } = await balance(project, { seed: 1, workers: 0, evaluations: 5000 });
    assert.equal(status, "met");
    for (const unit of classes) {
      const duels = classes.filter((rival) => rival !== unit).map((rival) => odds(unit, rival, project.rules));
      const share = sum(duels.map(({ win, doubleKo, timeout }) => win + (doubleKo + timeout) / 2)) / duels.length;
      assertNear(share, 0.5, 0.03 + 1e-9);
    }
  });
}

test("a formula that is too deep is refused", async () => {
  const [problem] = await refusalUnder(`${"(".repeat(900)}1${")".repeat(900)}`);
  assert.match(problem, /^formula-too-deep rules\.formula \d+$/);
});

test("a class that lacks a number of the formula is named", async () => {
  const bare = { name: "Bare", hp: 10, stats: { atk: 1 } };
  assert.deepEqual(await refusalUnder("a.atk - b.def", bare), ["formula-needs-stat rules.formula"]);
  assert.throws(() => odds(ARMED, bare, { formula: "a.atk - b.def" }), /Bare/);
});

test("the score goal refuses a formula", async () => {
  const project = {
    classes: [ARMED, { ...ARMED, name: "Other" }],
    rules: { formula: "a.atk" },
    goal: { kind: "score" },
  };
  assert.deepEqual(await refusalOf(() => evaluate(project)), ["score-refuses-formulas goal"]);
});
