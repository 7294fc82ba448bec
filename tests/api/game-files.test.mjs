import assert from "node:assert/strict";
import { test } from "node:test";
import init, { pureEquilibria, readGame } from "duelab/strategy";
import { data, refusalOf } from "./reference.mjs";

await init();

const fault = (name) => data(`faults/games/${name}`);
const refused = (file) => refusalOf(() => readGame(file));
const flat = (game) => `${game.A.join(" / ")} | ${game.B.join(" / ")}`;

test("thousands follow the convention of the table or the tree, or are refused at their cell", async () => {
  assert.equal(
    flat(readGame(fault("thousands.txt"))),
    "1500,400,200 / 900,600,300 / 800,500,250 | 1500,900,800 / 400,600,500 / 200,300,250",
  );
  assert.equal(readGame(fault("thousands-dot.csv")).A.join(), "3/2,1200,9/4,0");
  assert.equal(readGame("1.5\t1,200\n2,000,000.25\t0").A.join(), "3/2,1200,8000001/4,0");
  assert.equal(readGame("1.250\t2\n3\t4").A[0][0], "5/4");
  assert.equal(flat(readGame("(1,500; 0,5)\t(0; 0)\n(1; 1)\t(2; 2)")), "3/2,0 / 1,2 | 1/2,0 / 1,2");
  assert.equal(flat(readGame("(1,500, 2) (0, 0)\n(1, 1) (2, 2)")), "1500,0 / 1,2 | 2,0 / 1,2");
  assert.deepEqual(await refused("1,500; 2\t0; 0\n1; 1\t2; 2"), ["ambiguous-payoff 1 1"]);
  assert.deepEqual(readGame("A\n Out: 0, 2\n Share: 1,000, 1,000").nodes[2].payoffs, ["1000", "1000"]);
  assert.deepEqual(await refused("A\n Out: 0, 2\n Share: 1,000"), ["ambiguous-payoff 3 9"]);
});

test("one mistyped pair is an error at its cell", async () => {
  assert.deepEqual(await refused("\tL\tR\nU\t3,2\t0,0\nD\t0,0\t23"), ["lone-number 3 3"]);
  assert.deepEqual(await refused("3,2 1,1 0,0\n0,0 23 1,1\n1,1 2,2 4,4"), ["lone-number 2 2"]);
  assert.deepEqual(await refused("\tL\tR\nU\t32\t0,0\nD\t0,0\t2,3"), ["lone-number 2 2"]);
});

test("a matrix is read as a program writes it", () => {
  const forms = [
    "[[ 0 -1  1]\n [ 1  0 -1]\n [-1  1  0]]",
    "A = [0 -1 1; 1 0 -1; -1 1 0];",
    "np.array([[0,-1,1],[1,0,-1],[-1,1,0]])",
  ];
  for (const text of [fault("bracket-matrix.txt"), ...forms])
    assert.equal(flat(readGame(text)), "0,-1,1 / 1,0,-1 / -1,1,0 | 0,1,-1 / -1,0,1 / 1,-1,0");
  for (const text of [
    "[[(3, 1), (0, 0)], [(0, 0), (1, 3)]]",
    "[[[3,1],[0,0]],[[0,0],[1,3]]]",
    "[3, 1]\t[0, 0]\n[0, 0]\t[1, 3]",
  ])
    assert.equal(flat(readGame(text)), "3,0 / 0,1 | 1,0 / 0,3");
});

test("a number in the name of a branch of chance is not its probability", () => {
  const root = (...branches) => {
    const { actions, chances } = readGame(`chance\n${branches.map((branch) => ` ${branch}: 0, 0`).join("\n")}`)
      .nodes[0];
    return `${actions} ${chances}`;
  };
  assert.equal(root("Type 1", "Type 2"), "Type 1,Type 2 1/2,1/2");
  assert.equal(root("Type 0", "Type 1"), "Type 0,Type 1 1/2,1/2");
  assert.equal(root("Type 1 0.3", "Type 2"), "Type 1,Type 2 3/10,7/10");
  assert.equal(root("0.3 Strong", "Weak"), "Strong,Weak 3/10,7/10");
  assert.equal(root("1/4 Type 1", "Type 2 75 %"), "Type 1,Type 2 1/4,3/4");
  assert.equal(root("Sure 1", "Never 0"), "Sure,Never 1,0");
});

test("players may go by numbers, and names may be several words", () => {
  for (const heading of ["", "players: 1, 2\n"]) {
    const { players, nodes } = readGame(`${heading}1\n Out: 0, 2\n In: 2\n  Fight: -1, -1\n  Share: 1, 1`);
    assert.deepEqual(
      [players, nodes.map(({ player }) => player)],
      [
        ["1", "2"],
        [0, undefined, 1, undefined, undefined],
      ],
    );
  }
  for (const header of ["          Go left   Go right", "Go left Go right"]) {
    const { rows, cols } = readGame(`${header}\nHigh price 3,1 0,0\nVery low price 0,0 1,3`);
    assert.deepEqual(
      [rows, cols],
      [
        ["High price", "Very low price"],
        ["Go left", "Go right"],
      ],
    );
  }
});

test("Gambit's workspace is read, and an outcome or a chance that is described twice must agree", async () => {
  assert.equal(flat(readGame(fault("g-workspace.gbt"))), "1,0 / 0,1 | 1,0 / 0,1");
  const wrapped = (inside) => `<?xml version="1.0"?>\n<gambit:document>\n${inside}</gambit:document>`;
  assert.deepEqual(readGame(wrapped('<efgfile>EFG 2 R "" { "R&amp;D" }\nt "" 0</efgfile>')).players, ["R&D"]);
  assert.deepEqual(await refused(wrapped("")), ["empty-workspace"]);
  assert.deepEqual(await refused(fault("g-outcome-mismatch.efg")), ["outcome-mismatch 4 6"]);
  const twice = 'EFG 2 R "" { "A" }\nc "" 1 "" { "" 1 "" 0 } 0\nt "" 0\nc "" 1 "" { "" 0 "" 1 } 0\nt "" 0\nt "" 0';
  assert.deepEqual(await refused(twice), ["chance-mismatch 4 6"]);
});

test("a table of three is read with a row for each profile, in any order", async () => {
  const rows = [
    "in,in,in,2,2,2",
    "out,out,out,1,1,1",
    "in,in,out,0,0,1",
    "in,out,in,0,1,0",
    "out,in,in,1,0,0",
    "in,out,out,0,1,1",
    "out,in,out,1,0,1",
    "out,out,in,1,1,0",
  ];
  const header = "Ann,Bob,Cy,Ann gets,Bob gets,Cy gets";
  const game = readGame([header, ...rows].join("\n"));
  assert.deepEqual(pureEquilibria(game), [
    [0, 0, 0],
    [1, 1, 1],
  ]);
  const inOneCell = rows.map((row) => row.replace(/^(\w+),(\w+),(\w+),/, "$1\t$2\t$3\t"));
  assert.deepEqual(readGame(["Ann\tBob\tCy\tPayoffs", ...inOneCell].join("\n")), game);
  assert.deepEqual(await refused([header, ...rows.slice(0, 7)].join("\n")), ["missing-profile"]);
  assert.deepEqual(await refused([header, ...rows, rows[2]].join("\n")), ["repeated-profile 10 1"]);
  assert.deepEqual(await refused([header, ...rows.with(1, "out,out,out,1,x,1")].join("\n")), ["bad-payoff 3 5"]);
});
