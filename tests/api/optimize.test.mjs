import assert from "node:assert/strict";
import { test } from "node:test";
import { optimize } from "duelab/duel";
import { dice, refusalOf } from "./reference.mjs";

const variables = { x: { min: -50, max: 50 }, y: { min: 0, max: 10, step: 0.1 }, z: { min: 3, max: 999, step: 4 } };
const bowl = ({ x, y, z }) => (x - 17) ** 2 + (10 * y - 23) ** 2 + ((z - 403) / 4 + x - 17) ** 2;

test("it finds the bottom of a bowl, on the steps, from a sync or an async function", async () => {
  const found = await optimize({ variables, loss: bowl }, { seed: 1, evaluations: 2000 });
  assert.deepEqual([found.values, found.loss], [{ x: 17, y: 2.3, z: 403 }, 0]);
  assert.deepEqual(
    await optimize({ variables, loss: async (values) => bowl(values) }, { seed: 1, evaluations: 2000 }),
    found,
  );
});

test("it follows a curved valley in eight variables", async () => {
  const names = [..."abcdefgh"];
  const loss = (values) =>
    names
      .slice(1)
      .reduce(
        (sum, name, index) =>
          sum + 100 * (values[name] - values[names[index]] ** 2) ** 2 + (1 - values[names[index]]) ** 2,
        0,
      );
  const found = await optimize(
    { variables: Object.fromEntries(names.map((name) => [name, { min: -3, max: 3, step: 0.01 }])), loss },
    { seed: 1, evaluations: 20_000 },
  );
  assert.ok(found.loss < 0.05, String(found.loss));
});

test("a lucky draw of a noisy function does not win", async () => {
  for (let seed = 1; seed <= 5; seed++) {
    const roll = dice(seed);
    const found = await optimize(
      { variables, loss: (values) => bowl(values) + roll(-50, 50) },
      { seed, evaluations: 4000 },
    );
    assert.ok(bowl(found.values) <= 12, JSON.stringify(found));
    assert.ok(Math.abs(found.loss - bowl(found.values)) < 25, JSON.stringify(found));
  }
});

test("it calls the function as often as it says, and within the budget", async () => {
  let calls = 0;
  const { evaluations } = await optimize(
    { variables, loss: (values) => bowl(values) + 0 * calls++ },
    { evaluations: 37 },
  );
  assert.deepEqual([calls, evaluations], [37, 37]);
});

test("an exception comes back as that exception", async () => {
  const mine = new TypeError("mine");
  for (const loss of [
    () => {
      throw mine;
    },
    () => Promise.reject(mine),
  ]) {
    await assert.rejects(optimize({ variables, loss }), (error) => error === mine);
  }
});

test("Stop does not wait for a function that hangs", async () => {
  const stop = new AbortController();
  let calls = 0;
  const loss = async (values) => (++calls < 5 ? bowl(values) : new Promise(() => setTimeout(() => stop.abort())));
  assert.equal((await optimize({ variables, loss }, { signal: stop.signal })).evaluations, 4);
});

test("a loss that is no number, and bounds that are no bounds, are refused", async () => {
  assert.deepEqual(await refusalOf(() => optimize({ variables, loss: () => NaN })), ["bad-loss loss"]);
  assert.deepEqual(await refusalOf(() => optimize({ variables: { x: { min: 2, max: 1 } }, loss: bowl })), [
    "min-above-max variables.x",
  ]);
});
