import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import os from "node:os";
import { test } from "node:test";
import init, { balance, example } from "duelab/duel";
import { equilibria, default as initStrategy, matrixGame } from "duelab/strategy";

// The pool asks for this when it is first needed, so these tests are the same on every machine.
const CORES = 4;
os.availableParallelism = () => CORES;

let workersStarted = 0;
process.on("worker", () => {
  workersStarted += 1;
});
await Promise.all([init(), initStrategy()]);

const endless = { ...example("arena"), goal: { kind: "targets", winRate: [50, 50] } };
/** Enough for several islands. */
const LONG = 3_000_000;
const cramped = {
  ...example("little-mmo"),
  variables: { hp: { min: 1, max: 35 }, damage: { min: 15, max: 40 } },
  leads: [],
};

/** Gives what `work` gives, and the threads on which its jobs ran. */
async function watched(work) {
  const names = [];
  const observer = new PerformanceObserver((list) => names.push(...list.getEntries().map(({ name }) => name)));
  observer.observe({ type: "measure" });
  const result = await work();
  names.push(...observer.takeRecords().map(({ name }) => name));
  observer.disconnect();
  return { result, threads: [...new Set(names.map((name) => /^duelab \w+ in (.*)/.exec(name)[1]))].sort() };
}

test("a small search wakes one worker, and none with `workers: 0`", async () => {
  const project = example("little-mmo");
  assert.deepEqual((await watched(() => balance(project, { seed: 1, workers: 0 }))).threads, ["the caller"]);
  assert.equal(workersStarted, 0);
  assert.deepEqual((await watched(() => balance(project, { seed: 1, workers: 1 }))).threads, ["worker 1"]);
  assert.equal(workersStarted, 1);
});

test("a long search uses every core, or as many as it is allowed, and its result is the same", async () => {
  const options = { seed: 5, evaluations: LONG };
  const inPlace = await balance(cramped, { ...options, workers: 0 });
  assert.equal(inPlace.evaluations, options.evaluations);
  const onAll = await watched(() => balance(cramped, options));
  assert.deepEqual(onAll.threads, ["worker 1", "worker 2", "worker 3", "worker 4"]);
  assert.deepEqual(onAll.result, inPlace);
  const onTwo = await watched(() => balance(cramped, { ...options, workers: 2 }));
  assert.equal(onTwo.threads.length, 2);
  assert.deepEqual(onTwo.result, inPlace);
});

test("a search that succeeds gives the same result on one core and on all", async () => {
  for (const seed of [1, 2]) {
    const inPlace = await balance(example("arena"), { seed, evaluations: 1e6, workers: 0 });
    assert.equal(inPlace.status, "met");
    assert.deepEqual(await balance(example("arena"), { seed, evaluations: 1e6 }), inPlace);
  }
});

test("forty calls at once, from two labs, share the pool and each get their own answer", async () => {
  const payoffs = Array.from({ length: 11 }, (_, row) => Array.from({ length: 11 }, (_, col) => row + col));
  const seeds = Array.from({ length: 39 }, (_, index) => index);
  const search = (seed, workers) => balance(endless, { seed, evaluations: 150, workers });
  const { result, threads } = await watched(() =>
    Promise.all([equilibria(matrixGame(payoffs, payoffs)), ...seeds.map((seed) => search(seed))]),
  );
  const [found, ...balanced] = result;
  assert.equal(workersStarted, CORES);
  assert.equal(threads.length, CORES);
  assert.deepEqual(
    found.map(({ row }) => row.at(-1)),
    ["1"],
  );
  for (const seed of [0, 17, 38]) assert.deepEqual(balanced[seed], await search(seed, 0));
});

test("searches that never end leave room for another", async () => {
  const stop = new AbortController();
  const hogs = Array.from({ length: CORES + 1 }, () =>
    balance(endless, { evaluations: Infinity, signal: stop.signal }),
  );
  assert.equal((await balance(example("little-mmo"), { seed: 1, evaluations: 1e6 })).status, "optimal");
  stop.abort();
  for (const { status } of await Promise.all(hogs)) assert.equal(status, "best-found");
});

test("a project that is changed during its search is searched as it was", async () => {
  const project = structuredClone(cramped);
  const pending = balance(project, { seed: 5, evaluations: LONG });
  project.classes.length = 0;
  assert.equal((await pending).classes.length, 4);
});

test("where workers are refused, a search runs in place", () => {
  const script = `
    import threads from "node:worker_threads";
    import { balance, example } from "duelab/duel";
    threads.Worker = class { constructor() { throw new Error("refused"); } };
    new PerformanceObserver((list) => console.log(list.getEntries()[0].name)).observe({ type: "measure" });
    console.log((await balance(example("little-mmo"), { seed: 1 })).status);`;
  const printed = execFileSync(process.execPath, ["--input-type=module"], { input: script, encoding: "utf8" });
  assert.match(printed, /^optimal$/m);
  assert.match(printed, /^duelab \w+ in the caller$/m);
});
