import assert from "node:assert/strict";
import { test } from "node:test";
import init, * as lab from "duelab/rating";
import { data, dice, frozen, refusalOf } from "./reference.mjs";

await init();
const { elo, glicko2, pairPlayers, rate, rateTeams, simulatePopulation } = lab;
const SYSTEMS = ["elo", "glicko2", "trueskill", "weng-lin", "bradley-terry"];

function assertNear(actual, expected, tolerance) {
  if (typeof expected === "number") assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} for ${expected}`);
  else for (const [key, value] of Object.entries(expected)) assertNear(actual[key], value, tolerance);
}

function randomLog(seed, count, players) {
  const roll = dice(seed);
  return Array.from({ length: count }, () => {
    const a = roll(0, players - 1);
    return { a: `p${a}`, b: `p${(a + roll(1, players - 1)) % players}`, score: roll(0, 2) / 2 };
  });
}
const chance = (a, b) => 1 / (1 + 10 ** ((b - a) / 400));
const byName = ({ players }) => Object.fromEntries(players.map(({ name, rating }) => [name, rating]));

test("the entry point exports these names", () => {
  assert.equal(
    Object.keys(lab).join(),
    "default,elo,glicko2,pairPlayers,rate,rateClasses,rateTeams,readMatches,simulatePopulation",
  );
});

test("1200 against 1600 is one chance in eleven", () => {
  assertNear(elo({ a: 1200, b: 1600, score: 1 }), { expected: 1 / 11, a: 1227.2727, b: 1572.7273 }, 1e-4);
  assertNear(elo({ a: 1200, b: 1600, score: 0, k: 11 }), { a: 1199, b: 1601 }, 1e-9);
});

for (const { id, system, input, expected, tolerance } of JSON.parse(data("vectors.json")))
  test(`vector ${id}`, () => {
    assertNear(system === "glicko2" ? glicko2(frozen(input)) : rateTeams({ system, ...input }), expected, tolerance);
  });

test("Elo over a log, and its scores, agree with the formulas", () => {
  const [log, ratings, scores] = [randomLog(1, 500, 12), {}, { logLoss: 0, brier: 0 }];
  for (const { a, b, score } of log) {
    for (const name of [a, b]) ratings[name] ??= 1200;
    const expected = chance(ratings[a], ratings[b]);
    scores.logLoss -= (score * Math.log(expected) + (1 - score) * Math.log(1 - expected)) / log.length;
    scores.brier += (score - expected) ** 2 / log.length;
    ratings[a] += 24 * (score - expected);
    ratings[b] -= 24 * (score - expected);
  }
  const result = rate(frozen(log), { system: "elo", k: 24 });
  assertNear(byName(result), ratings, 1e-9);
  assertNear(result, scores, 1e-9);
  assert.equal(result.players[0].rating, Math.max(...Object.values(byName(result))));
});

test("Bradley-Terry expects of each player the score that they made", () => {
  const log = randomLog(2, 400, 15);
  const ratings = byName(rate(log, { system: "bradley-terry", prior: 0 }));
  for (const name of Object.keys(ratings)) {
    const surprises = log.map(
      ({ a, b, score }) => ((a === name) - (b === name)) * (score - chance(ratings[a], ratings[b])),
    );
    assertNear(
      surprises.reduce((sum, value) => sum + value),
      0,
      1e-6,
    );
  }
  assertNear(Object.values(ratings).reduce((sum, value) => sum + value) / 15, 1200, 1e-6);
});

test("a player who never lost, then an extreme upset, leave finite ratings", async () => {
  const streak = Array.from({ length: 3000 }, (_, index) => ({ a: "Ace", b: `p${index % 3}`, score: 1 }));
  for (const system of SYSTEMS)
    for (const log of [streak, [...streak, { a: "p0", b: "Ace", score: 1 }]]) {
      const { players, logLoss = 0 } = rate(log, { system });
      assert.ok(
        [logLoss, ...players.flatMap(({ rating, deviation = 0 }) => [rating, deviation])].every(Number.isFinite),
      );
      assert.equal(players[0].name, "Ace");
    }
  assert.deepEqual(await refusalOf(() => rate(streak, { system: "bradley-terry", prior: 0 })), ["no-finite-fit"]);
  for (const system of ["trueskill", "weng-lin"])
    for (const ranks of [
      [1, 2, 3],
      [1, 1, 1],
    ]) {
      const after = rateTeams({ system, ranks, teams: [-5000, 0, 5000].map((mu) => [{ mu, sigma: 1 }]) }).flat();
      assert.ok(after.every(({ mu, sigma }) => Number.isFinite(mu) && sigma > 0));
      assert.ok(after[0].mu > -5000 && after[2].mu < 5000);
    }
});

test("the order in which teams are listed changes nothing", () => {
  const roll = dice(3);
  const team = () => Array.from({ length: roll(1, 3) }, () => ({ mu: roll(0, 50), sigma: roll(1, 9) }));
  for (let round = 0; round < 50; round++)
    for (const [system, ranks] of [
      ["trueskill", [2, 4, 1, 3]],
      ["weng-lin", [2, 2, 1, 3]],
    ]) {
      const teams = ranks.map(team);
      const reversed = rateTeams({ system, teams: teams.toReversed(), ranks: ranks.toReversed() });
      assertNear(reversed.toReversed(), rateTeams({ system, teams, ranks }), 1e-9);
    }
});

test("pools and skills are told apart", async () => {
  const log = [
    { a: "A", b: "B", score: 1, skill: "maths" },
    { a: "A", b: "B", score: 0, skill: "history" },
    { a: ["C", "D"], b: "E", score: 1, skill: "history" },
  ];
  assert.equal(rate(log).pools, 2);
  assert.deepEqual(byName(rate(log, { skill: "maths" })), { A: 1215, B: 1185 });
  assert.match((await refusalOf(() => rate(log, { skill: "art" })))[0], /^unknown-skill/);
});

test("bad matches and options are refused with their path", async () => {
  const good = { a: "A", b: "B", score: 1 };
  for (const bad of [
    { ...good, b: "a" },
    { ...good, score: 2 },
    { ...good, score: NaN },
    { ...good, a: " " },
    { a: "A" },
    null,
  ])
    assert.match((await refusalOf(() => rate([good, bad])))[0], /\[1\]/);
  for (const options of [{ system: "elk" }, { K: 3 }, { k: -1 }])
    assert.match((await refusalOf(() => rate([good], options)))[0], new RegExp(Object.keys(options)[0]));
});

/** The least total gap, by trying every pairing. */
function leastGap([first, ...rest], isBarred, mayRest) {
  if (!first) return 0;
  const gaps = rest.map((other) =>
    isBarred(first, other)
      ? Infinity
      : Math.abs(first.rating - other.rating) +
        leastGap(
          rest.filter((player) => player !== other),
          isBarred,
          mayRest,
        ),
  );
  return Math.min(...gaps, mayRest ? leastGap(rest, isBarred, false) : Infinity);
}

test("pairings have the least total gap, with or without repeats", () => {
  const roll = dice(4);
  for (let round = 0; round < 200; round++) {
    const players = Array.from({ length: roll(3, 9) }, (_, index) => ({ name: `p${index}`, rating: roll(1000, 1060) }));
    const ratings = byName({ players });
    for (const avoid of [[], pairPlayers(players).pairs]) {
      const { pairs, bye } = pairPlayers(players, { avoid });
      const isBarred = (a, b) => avoid.some((pair) => pair.includes(a.name) && pair.includes(b.name));
      assert.deepEqual([...pairs.flat(), ...(bye ? [bye] : [])].sort(), Object.keys(ratings));
      assert.ok(!pairs.some(([a, b]) => isBarred({ name: a }, { name: b })));
      const gap = pairs.reduce((sum, [a, b]) => sum + Math.abs(ratings[a] - ratings[b]), 0);
      assert.equal(gap, leastGap(players, isBarred, players.length % 2 === 1));
    }
  }
});

test("a population keeps its mean, finds its skills, and repeats from its seed", () => {
  const settings = { players: 500, rounds: 300, seed: 5 };
  const { ratings, skills } = simulatePopulation(settings);
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  assertNear(mean(ratings), 1200, 1e-6);
  const error = mean(ratings.map((rating, index) => Math.abs(rating - skills[index])));
  assert.ok(error < mean(skills.map((skill) => Math.abs(skill - 1200))) / 3);
  assert.deepEqual(simulatePopulation(settings).ratings, ratings);
  assert.notDeepEqual(simulatePopulation({ ...settings, seed: 6 }).ratings, ratings);
});

test("error bars of a level round robin follow from the curvature of the likelihood", () => {
  const names = ["A", "B", "C", "D", "E"];
  const log = names.flatMap((a) => names.filter((b) => b !== a).map((b) => ({ a, b, score: 1 })));
  // Each pair has an information of 2/4, so a strength has the variance (1 − 1/5) / (5 × 2/4) around the mean.
  for (const { deviation } of rate(log, { system: "bradley-terry", prior: 0 }).players)
    assertNear(deviation, (400 / Math.LN10) * Math.sqrt(0.32), 1e-4);
});

test("home advantage and the schedule of K change Elo as they say", () => {
  const log = [{ a: "A", b: "B", score: 1 }];
  assertNear(byName(rate(log, { home: 400 })), { A: 1200 + 30 / 11, B: 1200 - 30 / 11 }, 1e-9);
  assertNear(byName(rate(log, { k: "schedule" })), { A: 1220 }, 1e-9);
  const draws = Array.from({ length: 30 }, () => ({ a: "A", b: "B", score: 0.5 }));
  assertNear(byName(rate([...draws, ...log], { k: "schedule" })), { A: 1210 }, 1e-9);
});

test("a log is rated as its single games and periods would be", () => {
  const log = ["B", "C"].map((b) => ({ a: "A", b, score: 1, date: "2020-01-01" }));
  const newcomer = { rating: 1500, deviation: 350 };
  const games = log.map(({ score }) => ({ ...newcomer, score }));
  const { rating, deviation } = glicko2({ player: { ...newcomer, volatility: 0.06 }, games });
  assertNear(rate(log, { system: "glicko2", period: 7 }).players[0], { rating, deviation }, 1e-9);
  for (const { system, expected } of JSON.parse(data("vectors.json")).filter(({ id }) => /^[a-z-]+-1v1$/.test(id)))
    assertNear(byName(rate([log[0]], { system })), { A: expected[0][0].mu, B: expected[1][0].mu }, 1e-5);
});
