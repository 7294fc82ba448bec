// Logs of the kinds that are easily misread or misrated.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { glicko2, pairPlayers, rate, rateClasses, readMatches } from "duelab/rating";
import { data, dice, refusalOf } from "./reference.mjs";

await init();

const fault = (name) => data(`faults/logs/${name}`);
const ratingsOf = (name, options) => rate(readMatches(fault(name)).matches, options);
const playerOf = ({ players }, name) => players.find((player) => player.name === name);
const team = (side) => [side].flat().join("+");

function line({ a, b, score, sides, ranks }) {
  return sides
    ? sides.map((side, index) => `${team(side)}=${ranks[index]}`).join(" ")
    : `${team(a)} ${score} ${team(b)}`;
}

function assertNear(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} for ${expected}`);
}

const ARENA = ["fox 1 owl", "owl 0 elk", "fox 0.5 elk"];
const ONE_PLAYED = { matches: ["Ines 1 Odo"], notes: ["unplayed"] };
const READINGS = {
  "ffa-scores.csv": { matches: ["Ines=3 Odo=4 Pim=1 Rua=2"] },
  "ffa-winner.csv": { matches: ["Ines=2 Odo=2 Pim=1 Rua=2"] },
  "ffa-long.csv": { matches: ["Ines=1 Odo=2 Pim=3", "Odo=1 Pim=2 Ines=3"] },
  "arena.csv": { matches: ARENA },
  "arena.jsonl": { matches: ARENA },
  "winner-is-a-title.csv": { matches: ARENA.slice(0, 2) },
  "log.json": { matches: ["Ines 1 Odo", "Odo 1 Pim"] },
  "winner-first-score.csv": { matches: ["Ana 0 Ben"], notes: ["contradiction"] },
  "log-tennis-tb.csv": { matches: ["Ann 0 Bob"] },
  "bye-and-forfeit.csv": ONE_PLAYED,
  "walkover.csv": ONE_PLAYED,
  "dq.csv": ONE_PLAYED,
  "log-forfeit.csv": { matches: ["Ann 1 Bob"], notes: ["unplayed"] },
  "final-first.csv": {
    matches: ["Ines 1 Rua", "Odo 1 Pim", "Ines 1 Odo", "Ines 1 Rua", "Pim 1 Odo", "Pim 1 Ines"],
    notes: ["ordered-within-day"],
  },
  "pgn-partial-dates-all.pgn": { matches: ["Ann 0 Bob", "Ann 1 Bob"], notes: ["rough-date", "newest-first"] },
  "pgn-unknown-player.pgn": { matches: ["Ann 1 Bob"], notes: ["odd-rows", "no-player"] },
  "pgn-selfplay.pgn": { matches: ["Stockfish 1 Lc0"], notes: ["odd-rows", "plays-twice"] },
  "pgn-baddate.pgn": { matches: Array(3).fill("Ann 1 Bob"), notes: ["rough-date", "newest-first"] },
  "bad-tag.pgn": { matches: ["Ines 0 Odo"], notes: ["bad-tag"] },
  "pgn-split-tag.pgn": { matches: ["Ann 1 Bob", "Cy 1 Di"], notes: ["undated"] },
  "pgn-escape.pgn": { matches: ['Ann "Ace" L 1 Bob \\', 'A "x"] y 0 Bob'] },
  "one-line.pgn": { matches: ["Ines 0 Odo", "Ines 1 Pim"] },
  "pgn-consultation.pgn": { matches: ["Ann+Cy 1 Bob"] },
  "blank-first-title.csv": { matches: ["ines+odo 0 pim+rua", "ines+pim 1 odo+rua"], notes: ["unread-columns"] },
};

for (const [name, { matches, notes = [] }] of Object.entries(READINGS)) {
  test(`${name} is read as its keeper meant it`, () => {
    const read = readMatches(fault(name));
    assert.deepEqual(read.matches.map(line), matches);
    assert.deepEqual(
      read.notes.map(({ code }) => code),
      notes,
    );
    assert.deepEqual(readMatches(JSON.stringify(read.matches)).matches, read.matches);
  });
}

test("columns are named by their titles or in turn, and a first row that is a match counts", async () => {
  const expected = ["Ines 0 Odo", "Odo 1 Pim", "Ines 1 Pim"];
  for (const columns of [
    ["a", "scoreA", "b", "scoreB"],
    { Ines: "Home", 4: "Home score", Odo: "Away", 5: "Away score" },
  ]) {
    assert.deepEqual(readMatches(fault("no-titles.csv"), { columns }).matches.map(line), expected);
  }
  const log = "Home,Away,Score,Venue,Skill\nAna,Ben,2-1,Go,Low";
  assert.deepEqual(readMatches(log, { columns: { venue: "skill", Skill: null } }).matches, [
    { a: "Ana", b: "Ben", score: 1, skill: "Go" },
  ]);
  assert.deepEqual(await refusalOf(() => readMatches(log, { columns: { Venu: "skill" } })), [
    "no-such-title options.columns.Venu",
  ]);
  assert.deepEqual(await refusalOf(() => readMatches(log, { columns: { Venue: "pitch" } })), [
    "unknown-role options.columns.Venue",
  ]);
});

test("games of one day count by their time", () => {
  const ratings = ratingsOf("pgn-same-day-newest-first.pgn", { system: "glicko2" });
  assertNear(playerOf(ratings, "Ann").rating, 1510, 0.5);
  assertNear(playerOf(ratings, "Bob").rating, 1490, 0.5);
});

test("the winner's column is not at home", () => {
  assert.ok(ratingsOf("home-to-winner.csv", { home: 100 }).logLoss >= Math.LN2);
});

test("a newcomer is provisional, whatever the system", () => {
  for (const system of ["elo", "glicko2", "trueskill", "weng-lin", "bradley-terry"]) {
    const provisional = ratingsOf("newcomer-leads.csv", { system }).players.filter((player) => player.provisional);
    assert.deepEqual(
      provisional.map(({ name }) => name),
      ["Tam"],
    );
  }
});

test("a deviation grows through the idle periods at the end of a log", () => {
  assertNear(playerOf(ratingsOf("glicko-idle.csv", { system: "glicko2", period: 30 }), "Ann").deviation, 159.03, 0.005);
});

test("Glicko-2 is bounded where it would run away, and says so", () => {
  const period = JSON.parse(fault("upsets.json"));
  const after = glicko2(period);
  assert.ok(after.rating >= 1200 && after.rating < 2200, String(after.rating));
  assert.equal(after.notes[0].code, "glicko-bounded");
  assert.ok(glicko2({ ...period, player: after }).rating < after.rating);

  const roll = dice(1);
  const DAYS = 365;
  const bots = Array.from({ length: 50 * DAYS }, (_, game) => {
    const day = Math.floor(game / 50);
    const date = new Date(Date.UTC(2025, 0, 1 + day)).toISOString().slice(0, 10);
    return { a: "Rising", b: "Steady", score: Number(roll(1, 100) <= 20 + (60 * day) / DAYS), date };
  });
  const { players, notes } = rate(bots, { system: "glicko2", period: 7 });
  // Winning 80% is a lead of 241 points.
  assertNear(playerOf({ players }, "Rising").rating - playerOf({ players }, "Steady").rating, 241, 80);
  assert.equal(notes[0].code, "glicko-bounded");
});

test("five rounds of five players are a whole round robin, with a bye each", () => {
  const players = JSON.parse(fault("same-bye.json"));
  const history = { avoid: [], byes: [] };
  for (let round = 0; round < 5; round++) {
    const { pairs, bye } = pairPlayers(players, history);
    history.avoid.push(...pairs);
    history.byes.push(bye);
  }
  assert.equal(new Set(history.byes).size, 5);
  assert.equal(new Set(history.avoid.map(String)).size, 10);
});

const { logs, cases } = JSON.parse(data("fields.json"));
for (const { log, options, source, tolerance, players } of cases) {
  test(`${options.system} on ${log} agrees with ${source}`, () => {
    const ratings = rate(logs[log], options);
    for (const [name, { rating, deviation }] of Object.entries(players)) {
      assertNear(playerOf(ratings, name).rating, rating, tolerance);
      assertNear(playerOf(ratings, name).deviation, deviation, tolerance);
    }
  });
}

test("a bad game of many sides is refused at its path", async () => {
  const game = { sides: ["Ana", "Ben", "Cy"], ranks: [1, 2, 3] };
  for (const [bad, expected] of [
    [{ ...game, ranks: [1, 2] }, "rank-count matches[1].ranks"],
    [{ ...game, ranks: [1, NaN, 3] }, "expected-number matches[1].ranks[1]"],
    [{ ...game, sides: ["Ana", "Ben", ["Cy", "ana"]] }, "plays-twice matches[1]"],
    [{ sides: ["Ana"], ranks: [1] }, "side-count matches[1]"],
    [{ ...game, score: 1 }, "unknown-field matches[1].score"],
    [{ sides: game.sides }, "missing-field matches[1].ranks"],
  ]) {
    assert.deepEqual(await refusalOf(() => rate([game, bad])), [expected]);
  }
});

test("a log longer than a batch crosses whole, and a problem keeps its place in it", async () => {
  const rows = Array.from({ length: 40_000 }, (_, index) => `w${index},__proto__`);
  const { matches } = readMatches(`winner,loser\n${rows.join("\n")}`);
  assert.deepEqual(
    matches.map(({ a, b }) => `${a},${b}`),
    rows,
  );
  assert.equal(rate(matches).players.at(-1).games, 40_000);
  assert.deepEqual(await refusalOf(() => rate([...matches, { a: "x", b: "x", score: 1 }])), [
    "plays-twice matches[40000]",
  ]);
});

test("a class is rated net of the skill of those who play it", async () => {
  // The expert wins 3 in 4 of mirror matches, and only 3 in 5 with Monk against Mage. So Mage has odds of 2 to 1.
  const series = (classA, classB, wins, losses) =>
    Array.from({ length: wins + losses }, (_, game) => ({
      a: "Expert",
      b: "Novice",
      classA,
      classB,
      score: Number(game < wins),
    }));
  const { classes } = rateClasses([...series("Monk", "Monk", 3000, 1000), ...series("Monk", "Mage", 3000, 2000)]);
  assert.deepEqual(
    classes.map(({ name, games, rawWinRate }) => [name, games, rawWinRate]),
    [
      ["Mage", 5000, 40],
      ["Monk", 9000, 60],
    ],
  );
  assertNear(classes[0].rating, 200 * Math.log10(2), 0.5);
  assertNear(classes[0].winRate, 200 / 3, 0.1);
  assertNear(classes[0].deviation, (200 / Math.LN10) * Math.sqrt(1 / 3000 + 1 / 1000 + 1 / 3000 + 1 / 2000), 0.05);
  assert.deepEqual(await refusalOf(() => rateClasses([{ a: "A", b: "B", score: 1 }])), ["class-count"]);
});
