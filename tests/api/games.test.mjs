import assert from "node:assert/strict";
import { test } from "node:test";
import init, * as strategy from "duelab/strategy";
import { data, dice, refusalOf } from "./reference.mjs";

const { backwardInduction, equilibria, matrixGame, readGame, solveZeroSum } = strategy;
await init();

const asSet = (list) => list.map(({ row, col }) => `${row} ${col}`).sort();
const matrixOf = (height, width, cell) =>
  Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, col) => cell(row, col)));
const randomGame = (size, roll = dice(size)) =>
  matrixGame(...[0, 1].map(() => matrixOf(size, size, () => roll(0, 999))));

test("the entry point exports the promised names and no other", () => {
  assert.deepEqual(Object.keys(strategy), [
    "backwardInduction",
    "checkCasinoStrategy",
    "checkStrategy",
    "compareStrategies",
    "default",
    "equilibria",
    "exploit",
    "exploreGame",
    "findEquilibrium",
    "matchStrategies",
    "matrixGame",
    "pureEquilibria",
    "readGame",
    "solveBlackjack",
    "solveCasino",
    "solveZeroSum",
  ]);
});

test("every extreme equilibrium of the known games is found, exactly", async () => {
  for (const { id, A, B, equilibria: expected } of JSON.parse(data("bimatrix.json"))) {
    assert.deepEqual(asSet(await equilibria(matrixGame(A, B))), asSet(expected), id);
  }
});

test("a game of pure coordination has an equilibrium for each set of strategies", async () => {
  const identity = matrixOf(9, 9, (row, col) => Number(row === col));
  assert.equal((await equilibria(matrixGame(identity, identity))).length, 2 ** 9 - 1);
});

test("payoffs beyond machine integers give the same equilibria, in a worker or not", async () => {
  const game = randomGame(6);
  // Adding to a column of A, or to a row of B, changes no best reply.
  const shifted = (matrix, by) =>
    matrix.map((cells, row) => cells.map((cell, col) => String(BigInt(cell) * 3n ** 70n + 7n ** BigInt(by(row, col)))));
  assert.deepEqual(
    await equilibria(
      matrixGame(
        shifted(game.A, (_, col) => 30 + col),
        shifted(game.B, (row) => 30 + row),
      ),
    ),
    await equilibria(game),
  );
  assert.deepEqual(await equilibria(randomGame(12), { workers: 1 }), await equilibria(randomGame(12), { workers: 0 }));
});

test("a long search that is stopped, or runs out of time, gives no part for the whole", async () => {
  const stop = new AbortController();
  const stopped = (options) => refusalOf(() => equilibria(randomGame(20), options));
  assert.deepEqual(await stopped({ signal: stop.signal, onProgress: () => stop.abort() }), ["stopped options.signal"]);
  assert.deepEqual(await stopped({ signal: AbortSignal.abort(), workers: 0 }), ["stopped options.signal"]);
  assert.deepEqual(await refusalOf(() => equilibria(randomGame(20), { timeMs: 20 })), ["out-of-time options.timeMs"]);
});

test("what is no game is refused with its place", async () => {
  assert.deepEqual(
    await refusalOf(() =>
      matrixGame(
        [
          [1, "x"],
          [NaN, "1/0"],
        ],
        [
          [1, 2],
          [3, 4],
        ],
      ),
    ),
    ["bad-payoff A[0][1]", "bad-payoff A[1][0]", "bad-payoff A[1][1]"],
  );
  assert.deepEqual(await refusalOf(() => matrixGame([[1, 2], [3]], [[1, 2]])), ["wrong-length A[1]", "wrong-length B"]);
  assert.deepEqual(await refusalOf(() => randomGame(21)), ["matrix-too-large A"]);
  assert.deepEqual(await refusalOf(() => backwardInduction(matrixGame([[1]], [[1]]))), ["expected-tree"]);
  assert.deepEqual(matrixGame([[0.1, "-2,5", 1e21]], [["6/4", "25%", ".8"]]).A, [
    ["1/10", "-5/2", "1000000000000000000000"],
  ]);
});

test("a matrix is read as people paste it", () => {
  const forms = [
    "\tLeft\tRight\nUp\t3, 1\t0, 1/2\nDown\t-1, 0\t2, 2",
    "Game 4\n\nAnn \\ Bob;Left;Right\r\nUp;(3;1);(0;0,5)\r\nDown;(−1;0);(2;2)\r\n",
    ',Left,Right\nUp,"3,1","0,0.5"\nDown,"-1,0","2,2"',
    ",Left,Right\nUp,(3,1),(0,1/2)\nDown,(-1, 0),(2, 2)",
    "| | Left | Right |\n|---|---|---|\n| **Up** | 3, 1 | 0, .5 |\n| Down | -1, 0 | 2, 2 |",
    "Left\tRight\nUp\t3;1\t0;0,5\nDown\t-1;0\t2;2",
    "      Left   Right\nUp    3, 1   0, 1/2\nDown  -1,0   (2 2)",
  ];
  for (const text of forms) {
    const { rows, cols, A, B } = readGame(text);
    assert.deepEqual([rows, cols, A, B].join(" "), "Up,Down Left,Right 3,0,-1,2 1,1/2,0,2", text);
  }
  assert.deepEqual(readGame("3,1 0,5\n5,0 1,1").B, [
    ["1", "5"],
    ["0", "1"],
  ]);
  assert.deepEqual(readGame("\t1\t2\n1\t3,1\t0,5\n2\t5,0\t1,1").B, [
    ["1", "5"],
    ["0", "1"],
  ]);
});

test("one number a cell is a zero-sum game, with a note", () => {
  for (const text of ["1\t-0,5\n0,25\t2", ",L,R\nU,1,-0.5\nD,0.25,2", "1 -1/2\n1/4 2"]) {
    const { B, notes } = readGame(text);
    assert.deepEqual([B.join(), notes.map(({ code }) => code)], ["-1,1/2,-1/4,-2", ["read-as-zero-sum"]], text);
  }
});

test("the bad cells of a table come together, with their lines and columns", async () => {
  assert.deepEqual(await refusalOf(() => readGame("\tL\tM\tR\nU\t3, 1\t3, x\t1, 1\nD\t\t4\t2, 2")), [
    "bad-payoff 2 3",
    "empty-payoffs 3 2",
    "expected-payoffs 3 3",
  ]);
});

test("Gambit's strategic form is read with payoffs listed, or by outcome", () => {
  const listed = readGame('NFG 1 D "A \\"small\\" game" { "" "" } { 2 1 } "note" .8 1e3, -1/2 0');
  assert.deepEqual([listed.title, listed.A, listed.B], ['A "small" game', [["4/5"], ["-1/2"]], [["1000"], ["0"]]]);
  const byOutcome = readGame(
    Buffer.from(
      'NFG 1 R "Café" { "A" "B" }\n{ { "x" "x" } { "" "y" } }\n{ { "" 1, 2 } { "two" 3 4 } }\n2 0 1 2',
      "latin1",
    ),
  );
  assert.deepEqual(
    [byOutcome.title, byOutcome.A],
    [
      "Café",
      [
        ["3", "1"],
        ["0", "3"],
      ],
    ],
  );
});

const gambitTree = `EFG 2 R "" { "A" "B" }
c "" 1 "" { "" 1/4 "" 3/4 } 1 "ante" { -1 -1 }
p "" 1 1 "" { "go" "stop" } 0
p "" 2 1 "" { "l" "r" } 1
t "" 2 "" { 10, 0 }
t "" 3 "" { 7, 5 }
t "" 0
c "" 1 0
t "" 2
t "" 3 ""`;

test("Gambit's extensive form adds up inner payoffs, and reuses what is described once", () => {
  // A goes on, for (5, 3); the other branch is worth 1/4 × (9, −1) + 3/4 × (6, 4).
  assert.deepEqual(backwardInduction(readGame(gambitTree)), { payoffs: ["101/16", "45/16"] });
});

test("a damaged Gambit file is refused with its line and column", async () => {
  assert.deepEqual(await refusalOf(() => readGame('NFG 1 R "" { "" "" "" "" "" "" "" } { 1 }')), ["player-count 1 12"]);
  assert.deepEqual(await refusalOf(() => readGame('NFG 1 R "" { "A" "B" } { 1 2 }\n0 0 0')), ["file-cut-short 2 6"]);
  assert.deepEqual(await refusalOf(() => readGame('NFG 1 R "" { "A" "B" } { 999999999 2 }')), [
    "matrix-too-large 1 24",
  ]);
  assert.deepEqual(await refusalOf(() => readGame(gambitTree.replace("3/4", "1/2"))), [
    "bad-chances 2 1",
    "bad-chances 8 1",
  ]);
  assert.deepEqual(await refusalOf(() => readGame(gambitTree.replace('t "" 0', 't "" 9'))), ["unknown-outcome 7 6"]);
});

test("backward induction gives a tie to the first action, and refuses a hidden move", async () => {
  assert.deepEqual(
    backwardInduction(readGame("Ann\n  Keep: 4, 0\n  Offer: Bob\n    Yes: 9, 1\n    No: 0, 1")).payoffs,
    ["9", "1"],
  );
  const bluff = readGame(
    "chance\n Ace: Ann\n  Bet: Bob [b]\n   Call: 2, -2\n   Fold: 1, -1\n  Check: 1, -1\n Two: Ann\n  Bet: Bob [b]\n   Call: -2, 2\n   Fold: 1, -1\n  Check: -1, 1",
  );
  assert.deepEqual(await refusalOf(() => backwardInduction(bluff)), ["imperfect-information"]);
  // Myerson's card game: she bluffs a third of the time, and he calls two thirds.
  assert.deepEqual(await equilibria(bluff), [{ row: ["1/3", "2/3", "0", "0"], col: ["2/3", "1/3"] }]);
});

test("a mistake in an outline has its line and column", async () => {
  const refused = async (text) => (await refusalOf(() => readGame(text))).join();
  assert.equal(await refused("Ann\n  Up: Bob\n    On: Anne\n      Go: 1, 1"), "unknown-player 3 9");
  assert.equal(await refused("Ann\n  Up: 1, 1\n  Down: Bob"), "no-actions 3 9");
  assert.equal(await refused("Ann\n    Up: 1, 1\n  Down: 1"), "uneven-indent 3 3");
  assert.equal(await refused("Ann\n  Up: Bob [s]\n    A: 1, 1\n  Down: Bob [s]\n    B: 1, 1"), "set-mismatch 4 9");
  assert.equal(
    await refused(
      `Ann\n${Array.from({ length: 300 }, (_, depth) => `${" ".repeat(depth + 1)}On: ${depth < 299 ? "Ann" : "0, 0"}`).join("\n")}`,
    ),
    "too-deep 202 206",
  );
});

test("a zero-sum solution guarantees its value to both players", () => {
  const roll = dice(4);
  const cells = [
    () => roll(-999, 999) / 7,
    () => roll(0, 1),
    (row, col) => Math.sign(row - col) * (-1) ** (row + col),
    (row, col) => 1 / (1 + row + col),
    () => 3,
  ];
  for (let round = 0; round < 200; round++) {
    const [height, width] = round < 5 ? [64, 64] : [roll(1, 64), roll(1, 64)];
    const matrix = matrixOf(height, width, cells[round % 5]);
    const { value, row, col } = solveZeroSum(matrix);
    const dot = (mix, payoffs) => mix.reduce((sum, share, index) => sum + share * payoffs(index), 0);
    for (const mix of [row, col])
      assert.ok(Math.abs(dot(mix, () => 1) - 1) < 1e-12 && mix.every((share) => share >= 0));
    assert.ok(
      matrix.every((line) => dot(col, (index) => line[index]) < value + 1e-8),
      `round ${round}`,
    );
    assert.ok(
      col.every((_, column) => dot(row, (index) => matrix[index][column]) > value - 1e-8),
      `round ${round}`,
    );
  }
});

test("a table of single numbers is read with decimal commas and totals, and refused where it is ambiguous", async () => {
  const payoffs = (text) => readGame(text).A;
  for (const text of [";L;R\nU;3,5;-1\nD;4;2", "3,5;-1\n4;2", ",L,R,Total\nU,3.5,-1,2.5\nD,4,2,6\nTotal,7.5,1,8.5"])
    assert.deepEqual(
      payoffs(text),
      [
        ["7/2", "-1"],
        ["4", "2"],
      ],
      text,
    );
  assert.deepEqual(payoffs("1;2\n3;4,5"), [
    ["1", "2"],
    ["3", "9/2"],
  ]);
  assert.deepEqual(payoffs("\t1\t2\n1\t3,1\t0,0\n2\t0,0\t1,3"), [
    ["3", "0"],
    ["0", "1"],
  ]);
  assert.deepEqual(await refusalOf(() => readGame(";L;R\nU;(1);3\nD;1,200;2")), [
    "ambiguous-payoff 2 2",
    "ambiguous-payoff 3 2",
  ]);
  assert.deepEqual(await refusalOf(() => readGame("1O 2\n3 4")), ["bad-payoff 1 1"]);
  assert.deepEqual(await refusalOf(() => readGame("1 2\n3 4x")), ["bad-payoff 2 2"]);
  assert.deepEqual(await refusalOf(() => readGame(",L,R\nU,,-1\nD,4,2")), ["empty-payoffs 2 2"]);
});
