import assert from "node:assert/strict";
import { test } from "node:test";
import init, {
  checkStrategy,
  compareStrategies,
  exploit,
  exploreGame,
  matchStrategies,
  solveBlackjack,
} from "duelab/strategy";
import { dice, refusalOf } from "./reference.mjs";

await init();

const article = `hit   if not opponent_stood and (me < opponent or me < 16)
hit   if opponent_stood and me <= opponent
stand if opponent_stood and me > opponent
stand if not opponent_stood and me > 16
`;
const sigma = `${article}otherwise stand`;
const prime = `hit if me = 21\n${sigma}`;

const near = (found, expected, within = 1e-14) =>
  assert.ok(Math.abs(found - expected) < within, `${found} is not ${expected}`);

test("tic-tac-toe has 5,478 states and is a draw, and the first player wins Nim at 3, 4, 5", () => {
  assert.deepEqual(exploreGame("tic-tac-toe"), { states: 5478, finalStates: 958, plays: 255168, value: 0 });
  assert.equal(exploreGame("nim").value, 1);
});

test("the article's strategy has 15 gaps at 16, and 10 overlaps from 17 to 20", () => {
  const { gaps, overlaps } = checkStrategy(article);
  assert.deepEqual(
    gaps,
    Array.from({ length: 15 }, (_, index) => ({ me: 16, opponent: index + 2, opponentStood: false })),
  );
  assert.equal(overlaps.length, 10);
  assert.ok(overlaps.every(({ me, opponent, opponentStood }) => me >= 17 && me < opponent && !opponentStood));
  assert.deepEqual(checkStrategy(sigma), { gaps: [], overlaps });
  assert.equal(checkStrategy("").gaps.length, 890);
  assert.deepEqual(checkStrategy("otherwise hit\nstand if me > 3").overlaps, []);
});

test("the values of the game, of matches and of best replies are the known ones", () => {
  near(solveBlackjack().value, -0.0403227186383805);
  near(matchStrategies(sigma, sigma).value, -0.025384996526193);
  near(matchStrategies(sigma, prime).value, 0.133411117997505);
  near(matchStrategies(prime, sigma).value, -0.177589495401294);
  near(exploit(sigma).asFirst, -0.074856195087851);
  near(exploit(sigma).asSecond, -0.01135916139449);
  const { win, draw, loss } = matchStrategies(sigma, prime);
  near(win + draw + loss, 1);
});

test("the optimal strategy is a few rules that guarantee the value in both seats, whatever the settings", () => {
  for (const settings of [undefined, { limit: 12, cards: [1, 2, 2, 7] }, { limit: 31 }]) {
    const { value, strategy } = solveBlackjack(settings);
    assert.deepEqual(checkStrategy(strategy, settings), { gaps: [], overlaps: [] });
    near(exploit(strategy, settings).asFirst, value, 1e-11);
    near(exploit(strategy, settings).asSecond, -value, 1e-11);
    assert.ok(strategy.split("\n").length < 20);
  }
});

test("dominance has the known gaps in each seat", () => {
  const cases = [
    [sigma, prime, "dominates", [0, 0.200599, 0, 0.208138]],
    [`stand if me = 21\n${sigma}`, sigma, "dominates", [0, 0.010533, 0, 0.019881]],
    [sigma, `${article}otherwise hit`, "neither", [-0.031825, 0.122155, -0.01133, 0.05354]],
    [prime, sigma, "dominated", [-0.200599, 0, -0.208138, 0]],
    [sigma, `${sigma}\nhit if me < 3`, "equivalent", [0, 0, 0, 0]],
  ];
  for (const [a, b, expected, gaps] of cases) {
    const { verdict, first, second } = compareStrategies(a, b);
    assert.equal(verdict, expected);
    for (const [index, found] of [first.min, first.max, second.min, second.max].entries())
      near(found, gaps[index], 6e-7);
  }
});

test("at 12 against 10, standing is best against a player who always hits, and wrong against σ", () => {
  const best = solveBlackjack().strategy;
  const [stands, hits] = ["stand", "hit"].map(
    (action) => `${action} if me = 12 and opponent = 10 and not opponent_stood\n${best}`,
  );
  assert.ok(matchStrategies(stands, "otherwise hit").value > matchStrategies(hits, "otherwise hit").value);
  assert.ok(matchStrategies(stands, sigma).value < matchStrategies(hits, sigma).value);
});

test("French, any case, any line ending and every sign mean the same", () => {
  const french =
    "\ufeff# σ\r\nTIRER si non Adversaire_Resté et (moi < adversaire ou moi − 1 ≤ 14)\rtirer si adversaire_reste\u0301 ET non moi > adversaire # égalité\r\nSinon rester";
  assert.equal(compareStrategies(french, sigma).verdict, "equivalent");
  const covered = (condition) => checkStrategy(`hit if ${condition}`).gaps;
  assert.deepEqual(covered("me ≥ 3 and me ≠ 7 or me == 1"), covered("(not me < 3 and me != 7) or me = 1"));
  assert.deepEqual(covered("3 < me <= 9"), covered("-me < -3 and me - (opponent - opponent) < 10"));
});

test("each mistake has its line and column, and a hint", async () => {
  const text =
    "hit if me <\nhit if oponent > 3\nstand me > 2\nhit if me\nhit if (me > 1\nhit if opponent_stood + 1 > 2\nif me > 2\nhit if me > 2.5\notherwise hit if me > 1";
  assert.deepEqual(await refusalOf(() => checkStrategy(text)), [
    "unfinished-rule 1 12",
    "unknown-word 2 8",
    "expected-if 3 7",
    "expected-condition 4 8",
    "open-bracket 5 8",
    "expected-score 6 8",
    "expected-action 7 1",
    "bad-rule-number 8 13",
    "after-otherwise 9 15",
  ]);
  assert.throws(() => checkStrategy("hit if oponent > 3"), /Did you mean “opponent”/);
  assert.deepEqual(await refusalOf(() => matchStrategies(sigma, article)), ["gap second"]);
  assert.deepEqual(await refusalOf(() => checkStrategy(`hit if ${"(".repeat(5000)}`)), ["too-deep 1 209"]);
  assert.deepEqual(await refusalOf(() => solveBlackjack({ limit: 0, cards: [0] })), [
    "bad-limit limit",
    "bad-cards cards",
  ]);
});

test("any run of words is read, or refused with a place", () => {
  const [roll, words] = [
    dice(1),
    "hit stand if otherwise and or not me opponent opponent_stood ( ) + - < >= = 7 # \n é 😀 ≠".split(" "),
  ];
  for (let round = 0; round < 2000; round++) {
    const text = `hit if ${Array.from({ length: roll(1, 7) }, () => words[roll(0, words.length - 1)]).join(" ")}`;
    try {
      assert.ok(checkStrategy(text).gaps.length <= 890);
    } catch (error) {
      assert.ok(
        error.problems?.every(({ line, column }) => line > 0 && column > 0),
        text,
      );
    }
  }
});
