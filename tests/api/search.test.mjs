import assert from "node:assert/strict";
import { test } from "node:test";
import init, { balance, example } from "duelab/duel";

await init();

const endless = { ...example("arena"), goal: { kind: "targets", winRate: [50, 50] } };

test("the same seed and budget give the same answer in and out of a worker", async () => {
  for (const [project, evaluations] of [
    [example("little-mmo"), 1e5],
    [endless, 1500],
    [example("skirmish"), 800],
  ]) {
    const [inPlace, inWorker] = await Promise.all(
      [0, 1].map((workers) => balance(project, { seed: 9, evaluations, workers })),
    );
    assert.deepEqual(inWorker, inPlace);
    assert.deepEqual(JSON.parse(JSON.stringify(inPlace)), inPlace);
  }
});

test("another seed gives another solution", async () => {
  const [one, other] = await Promise.all([1, 2].map((seed) => balance(example("little-mmo"), { seed })));
  assert.notDeepEqual(one.classes, other.classes);
});

for (const workers of [0, 1]) {
  test(`Stop gives the best so far within a fifth of a second, with ${workers} workers`, async () => {
    const healers = ["A", "B", "C"].map((name) => ({ name, hp: 500, damage: 1, dice: "d6", heal: 20 }));
    const stalemate = {
      classes: healers,
      rules: { rows: 10_000, overheal: false },
      variables: { hp: { min: 100, max: 900 } },
      goal: endless.goal,
    };
    for (const project of [endless, stalemate]) {
      const stop = new AbortController();
      let [reports, asked] = [0, 0];
      const onProgress = () => {
        if (++reports !== 2) return;
        asked = performance.now();
        stop.abort();
      };
      const { status, classes } = await balance(project, {
        evaluations: Infinity,
        workers,
        signal: stop.signal,
        onProgress,
      });
      assert.ok(performance.now() - asked < 200);
      assert.deepEqual([status, classes.length], ["best-found", project.classes.length]);
    }
  });

  test(`a time budget, a signal already aborted and an error in onProgress each end a search, with ${workers} workers`, async () => {
    assert.equal((await balance(endless, { timeMs: 50, workers })).status, "best-found");
    assert.equal(
      (await balance(endless, { evaluations: Infinity, signal: AbortSignal.abort(), workers })).status,
      "best-found",
    );
    const mine = new RangeError("mine");
    await assert.rejects(
      balance(endless, {
        evaluations: Infinity,
        workers,
        onProgress() {
          throw mine;
        },
      }),
      (error) => error === mine,
    );
  });
}

test("memory stays flat during a long search", async () => {
  // Wasm memory is counted as external, and never shrinks.
  await balance(endless, { seed: 1, evaluations: 3000, workers: 0 });
  const before = process.memoryUsage().external;
  await balance(endless, { seed: 1, evaluations: 60_000, workers: 0 });
  assert.ok(process.memoryUsage().external - before < 300_000);
});
