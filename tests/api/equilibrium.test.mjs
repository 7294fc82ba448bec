import assert from "node:assert/strict";
import { test } from "node:test";
import init, {
  backwardInduction,
  equilibria,
  findEquilibrium,
  matrixGame,
  pureEquilibria,
  readGame,
} from "duelab/strategy";
import { data, dice, refusalOf } from "./reference.mjs";
import { assessTree, kuhnPoker, nfgOf, profilesOf, randomTree, regretInTable } from "./regret.mjs";

await init();

const near = (found, wanted, tolerance) => assert.ok(Math.abs(found - wanted) <= tolerance, `${found} for ${wanted}`);
const square = (size, cell) =>
  Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, col) => cell(row, col)));

function randomPayoffs(sizes, roll, most) {
  const known = new Map(profilesOf(sizes).map((profile) => [profile.join(), sizes.map(() => roll(0, most))]));
  return (profile) => known.get(profile.join());
}

test("a table of one to six players gets an equilibrium whose regret is true, and all its pure ones", async () => {
  const roll = dice(11);
  const shapes = [
    [4],
    [3, 5],
    [12, 12],
    [2, 2, 2],
    [3, 3, 3],
    [5, 4, 3],
    [3, 2, 3, 2],
    [2, 2, 2, 2, 2],
    [2, 3, 2, 2, 2, 2],
  ];
  for (const sizes of shapes) {
    for (const most of [1, 2, 3, 9, 999, 999]) {
      const payoffsOf = randomPayoffs(sizes, roll, most);
      const game = readGame(nfgOf(sizes, payoffsOf));
      const { strategies, regret } = await findEquilibrium(game);
      for (const mix of strategies)
        near(
          mix.reduce((sum, share) => sum + share),
          1,
          1e-12,
        );
      near(regret, regretInTable(sizes, payoffsOf, strategies), 1e-10);
      assert.ok(regret <= 1e-6 * most, `${sizes} up to ${most}: ${regret}`);
      const asMixes = (profile) =>
        profile.map((own, player) => Array.from({ length: sizes[player] }, (_, other) => Number(own === other)));
      assert.deepEqual(
        pureEquilibria(game),
        profilesOf(sizes).filter((profile) => regretInTable(sizes, payoffsOf, asMixes(profile)) === 0),
      );
    }
  }
});

test("three volunteers each help with the chance that makes the others indifferent", async () => {
  const payoffsOf = (profile) => profile.map((own) => (profile.includes(0) ? 2 - Number(own === 0) : 0));
  const { strategies } = await findEquilibrium(readGame(nfgOf([2, 2, 2], payoffsOf)));
  for (const [helps] of strategies) near(helps, 1 - Math.SQRT1_2, 1e-5);
});

test("Kuhn's poker is worth exactly -1/18 to the first player", async () => {
  const game = readGame(kuhnPoker(2));
  const { strategies, payoffs, regret } = await findEquilibrium(game);
  assert.deepEqual([payoffs, regret], [[-1 / 18, 1 / 18], 0]);
  assert.deepEqual(
    strategies.map((sets) => sets.length),
    [6, 6],
  );
  near(assessTree(game, strategies).regret, 0, 1e-15);
});

test("larger pokers reach the aim, with a true regret", async () => {
  for (const [players, cards, aim] of [
    [3, 4],
    [2, 40],
    [2, 40, 1e-5],
  ]) {
    const game = readGame(kuhnPoker(players, cards));
    const found = await findEquilibrium(game, { regret: aim });
    const { payoffs, regret } = assessTree(game, found.strategies);
    near(found.regret, regret, 1e-12);
    near(found.payoffs[0], payoffs[0], 1e-12);
    assert.ok(regret <= (aim ?? 1e-4 * 2 * players));
  }
});

test("random trees with hidden moves reach the aim, and those of two players exactly", async () => {
  const roll = dice(5);
  for (let round = 0; round < 120; round++) {
    const text = randomTree(roll, 1 + (round % 4), 4);
    const game = readGame(text);
    const found = await findEquilibrium(game);
    near(found.regret, assessTree(game, found.strategies).regret, 1e-12);
    assert.ok(found.regret <= (game.players.length === 2 ? 0 : 5e-4), text);
  }
});

test("the equilibrium of a small game rests on no empty threat", async () => {
  const game = readGame(
    "E\n Out: 2, 2\n Hard: I [s]\n  Fight: 0, 0\n  Yield: 3, 1\n Soft: I [s]\n  Fight: 0, 0\n  Yield: 1, 1",
  );
  assert.deepEqual((await findEquilibrium(game)).strategies, [[[0, 1, 0]], [[0, 1]]]);
});

test("backward induction serves any number of players", () => {
  const payoffsOf = (text) => backwardInduction(readGame(text)).payoffs;
  assert.deepEqual(payoffsOf("A\n L: B\n  l: 1, 1, 0\n  r: C\n   x: 5, 0, 1\n   y: 3, 2, 2\n R: 2, 9, 9"), [
    "3",
    "2",
    "2",
  ]);
  assert.deepEqual(payoffsOf("Me\n Safe: 1\n Risk: chance\n  Win 1/3: 6\n  Lose: -1"), ["4/3"]);
});

test("imperfect recall, a bad aim and a list of all the equilibria of three are refused", async () => {
  const driver = readGame("D [road]\n Exit: 0\n On: D [road]\n  Exit: 4\n  On: 1");
  assert.deepEqual(await refusalOf(() => findEquilibrium(driver)), ["imperfect-recall"]);
  const forgetful = readGame("A\n L: A [s]\n  x: 1, 0\n  y: 0, 0\n R: A [s]\n  x: 0, 0\n  y: 1, 0");
  assert.deepEqual(await refusalOf(() => findEquilibrium(forgetful)), ["imperfect-recall"]);
  assert.deepEqual(await refusalOf(() => findEquilibrium(driver, { regret: -1 })), ["bad-regret options.regret"]);
  assert.deepEqual(await refusalOf(() => equilibria(readGame(nfgOf([2, 2, 2], () => [0, 0, 0])))), ["two-players"]);
});

test("a search that is stopped gives the best so far, with its true regret, here or in a worker", async () => {
  const game = readGame(kuhnPoker(2, 40));
  for (const options of [{ signal: AbortSignal.abort() }, { timeMs: 30, workers: 1 }]) {
    const found = await findEquilibrium(game, { regret: 0, ...options });
    near(found.regret, assessTree(game, found.strategies).regret, 1e-12);
    assert.ok(found.regret > 0);
  }
});

test("a large zero-sum game gives every pair of extreme optimal mixes", async () => {
  const roll = dice(3);
  const asSet = (list) => list.map(({ row, col }) => `${row} ${col}`).sort();
  for (const most of [1, 2, 99]) {
    const A = square(9, () => roll(0, most));
    // Doubling one player's payoffs changes no equilibrium, and hides that the sum is constant.
    const [plain, hidden] = [1, 2].map((factor) =>
      matrixGame(
        A,
        square(9, (row, col) => -factor * A[row][col]),
      ),
    );
    assert.deepEqual(asSet(await equilibria(plain)), asSet(await equilibria(hidden)));
  }
  const A = square(20, () => roll(-99, 99));
  const [only, ...others] = await equilibria(
    matrixGame(
      A,
      square(20, (row, col) => -A[row][col]),
    ),
  );
  const mixes = [only.row, only.col].map((mix) =>
    mix.map((share) => share.split("/").reduce((above, below) => above / below)).map(Number),
  );
  near(
    regretInTable([20, 20], ([row, col]) => [A[row][col], -A[row][col]], mixes),
    0,
    1e-12,
  );
  assert.deepEqual(others, []);
});

test("a price war of twenty prices ends at the three lowest", async () => {
  const profit = (own, other) => (own < other ? 2 * own : own === other ? own : 0);
  const found = await equilibria(
    matrixGame(
      square(20, profit),
      square(20, (row, col) => profit(col, row)),
    ),
  );
  assert.deepEqual(
    found.map(({ row, col }) => [row.indexOf("1"), col.indexOf("1")]),
    [
      [0, 0],
      [1, 1],
      [2, 2],
    ],
  );
});

test("splitting a game by its weakly dominated strategies loses no equilibrium, and repeats none", async () => {
  const roll = dice(8);
  for (let round = 0; round < 30; round++) {
    // Each player has eight strategies, some of them another with a few payoffs lowered.
    const [A, Bt] = [0, 1].map(() => {
      const lines = square(8, () => roll(0, 6));
      return lines.map((line, own) => (own < 5 ? line : lines[own - 5].map((payoff) => payoff - roll(0, 1))));
    });
    const B = square(8, (row, col) => Bt[col][row]);
    const small = await equilibria(matrixGame(A, B));
    // A ninth row that loses to everything changes nothing, but makes the game large enough to be split.
    const large = await equilibria(matrixGame([...A, Array(8).fill(-9)], [...B, Array(8).fill(0)]));
    assert.deepEqual(
      large.map(({ row, col }) => `${row} ${col}`).sort(),
      small.map(({ row, col }) => `${row},0 ${col}`).sort(),
    );
  }
});

test("the one equilibrium is among those that an independent solver lists, where that has only one", async () => {
  for (const { id, A, B, equilibria: all } of JSON.parse(data("bimatrix.json")).filter(
    (game) => game.equilibria.length === 1,
  )) {
    const { strategies } = await findEquilibrium(matrixGame(A, B));
    const wanted = [...all[0].row, ...all[0].col].map((share) =>
      Number(
        String(share)
          .split("/")
          .reduce((above, below) => above / below),
      ),
    );
    assert.ok(
      strategies.flat().every((share, index) => Math.abs(share - wanted[index]) < 1e-9),
      id,
    );
  }
});
