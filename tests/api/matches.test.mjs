import assert from "node:assert/strict";
import { test } from "node:test";
import init, { rate, readMatches } from "duelab/rating";
import { dice, refusalOf } from "./reference.mjs";

await init();
const read = (file, options) => readMatches(file, options).matches.map(({ a, b, score }) => `${a}|${b}|${score}`);
const notes = (file) => readMatches(file).notes.map(({ code }) => code);

const LAYOUTS = {
  "two scores":
    "date,home_team,away_team,home_score,away_score\n2020-01-01,Ant,Bee,2,1\n2020-01-02,Bee,Cat,0,0\n2020-01-03,Cat,Ant,9,10",
  "scores that outrank a result": "team1;team2;score1;score2;result\nAnt;Bee;2;1;A\nBee;Cat;1;1;H\nCat;Ant;0;3;D",
  "a score between the sides": "Team 1,FT,Team 2\nAnt,4-1,Bee\nBee,2:2,Cat\nCat,0–3,Ant",
  "chess results": "White\tBlack\tResult\nAnt\tBee\t1-0\nBee\tCat\t½-½\nCat\tAnt\t0-1",
  "home, draw, away": "HomeTeam,AwayTeam,FTR\nAnt,Bee,H\nBee,Cat,D\nCat,Ant,A",
  "win, draw, loss": "player,opponent,result\nAnt,Bee,W\nBee,Cat,D\nCat,Ant,L",
  points: "Joueur 1;Joueur 2;Résultat\nAnt;Bee;1\nBee;Cat;0,5\nCat;Ant;0",
  "the winner's name":
    "| Player 1 | Player 2 | Winner |\n|--|--|--|\n| Ant | Bee | Ant |\n| Bee | Cat | draw |\n| Cat | Ant | Ant |",
  PGN: `\uFEFF[Event "One"]\r\n[Date "????.??.??"]\r\n[White "Ant"]\r\n[Black "Bee"]\r\n[Result "1-0"]\r\n\r\n1. e4 {a note\r\n[White "Nobody"] [%clk 1:00]} e5 1-0\r\n
[White "Bee"]\n[Black "Cat"]\n[Result "1/2-1/2"]\n\n1. d4 ; a { in a remark\n1/2-1/2\n
[White "Bee"]\n[Black "Ant"]\n[Result "*"]\n\n*\n
[White "Cat"]\n[Black "Ant"]\n[Result "0-1"]\n\n0-1\n`,
};
for (const [name, text] of Object.entries(LAYOUTS))
  test(`a log with ${name}`, () => {
    for (const file of [text, Buffer.from(text), Buffer.from(`\uFEFF${text.replace("\uFEFF", "")}`, "utf16le")])
      assert.deepEqual(read(file), ["Ant|Bee|1", "Bee|Cat|0.5", "Cat|Ant|0"]);
  });

test("teams are joined by +, and other names stay whole", () => {
  const { matches } = readMatches('winner,loser\nAnt + Bee,Trinidad and Tobago\n"Cat, Black",Ant');
  assert.deepEqual(matches, [
    { a: ["Ant", "Bee"], b: "Trinidad and Tobago", score: 1, neutral: true },
    { a: "Cat, Black", b: "Ant", score: 1, neutral: true },
  ]);
});

test("a blank score is no draw", () => {
  const file = "home,away,home_score,away_score\nAnt,Bee,,\nAnt,Bee,NA,NA\nAnt,Bee,-,-\nAnt,Bee,0,0";
  assert.deepEqual([read(file), notes(file)], [["Ant|Bee|0.5"], ["unplayed"]]);
});

test("names that differ by case or spacing are one player", () => {
  const file = "winner,loser\nRed Ant,Bee\nbee,red  ant";
  assert.deepEqual([read(file), notes(file)], [["Red Ant|Bee|1", "Bee|Red Ant|1"], ["merged-names"]]);
});

test("a log saved newest first rates like one saved oldest first", () => {
  const roll = dice(1);
  const rows = Array.from(
    { length: 90 },
    (_, row) => `2020-03-${10 + Math.floor(row / 9)},a${roll(1, 3)},b${roll(1, 3)}`,
  );
  const rated = (lines) => rate(readMatches(["date,winner,loser", ...lines].join("\n")).matches);
  assert.deepEqual(rated(rows.toReversed()), rated(rows));
});

test("dates that read both ways need an order", async () => {
  const file = "date,winner,loser\n02/01/2020,Ant,Bee\n01/02/2020,Bee,Cat";
  assert.match((await refusalOf(() => read(file)))[0], /^ambiguous-dates 2/);
  assert.equal(read(file, { dateOrder: "dayFirst" })[0], "Ant|Bee|1");
  assert.equal(read(file, { dateOrder: "monthFirst" })[0], "Bee|Cat|1");
});

test("a wrong row costs a note with its line, and is refused if there is no other", async () => {
  const rows = { "Ant,ant,1-0": "plays-twice", "Ant,Bee,soon": "bad-result", ",Bee,1-0": "no-player" };
  for (const [row, code] of Object.entries(rows))
    assert.deepEqual(
      readMatches(`white,black,result\nAnt,Bee,1-0\n${row}`)
        .notes.slice(0, 2)
        .map((note) => [note.code, note.line]),
      [
        ["odd-rows", undefined],
        [code, 3],
      ],
    );
  assert.match((await refusalOf(() => read("home,away,home_score,away_score\nAnt,Bee,two,1")))[0], /^bad-points 2/);
});

test("a damaged log is read or refused, and never breaks the module", () => {
  const roll = dice(2);
  for (const text of Object.values(LAYOUTS))
    for (let round = 0; round < 200; round++) {
      const bytes = Buffer.from(text);
      for (let hit = 0; hit < 3; hit++)
        bytes[roll(0, bytes.length - 1)] = roll(0, 1) ? roll(0, 255) : bytes[roll(0, bytes.length - 1)];
      try {
        assert.ok(rate(readMatches(bytes).matches).players.every(({ rating }) => Number.isFinite(rating)));
      } catch (error) {
        assert.ok(
          error.problems?.every(({ code }) => code !== "internal-error"),
          error,
        );
      }
    }
});

test("a row of totals is skipped, with a note", () => {
  const { matches, notes } = readMatches("Home,Away,Home score,Away score\nTotal FC,Owls,2,1\nTotal,,2,1");
  assert.deepEqual([matches, notes.map(({ line }) => line)], [[{ a: "Total FC", b: "Owls", score: 1 }], [3]]);
});
