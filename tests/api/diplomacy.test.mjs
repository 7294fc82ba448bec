// The claims of the article are in crate/diplomacy/tests. These are about the entry point.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, * as diplomacy from "duelab/diplomacy";
import { dice, frozen, refusalOf } from "./reference.mjs";

const { example, run } = diplomacy;
await init();

const scripted = (...script) => ({ ...example("concert"), script });
const quiet = { seed: 1, years: 2, aiActs: false };

test("the entry point exports the promised names and no other", () => {
  assert.deepEqual(Object.keys(diplomacy), ["default", "example", "run"]);
});

test("a seed gives one history, of which a shorter run is the start", () => {
  const scenario = frozen(example("concert"));
  const whole = run(scenario, { seed: 7, years: 50 });
  assert.deepEqual(run(JSON.parse(JSON.stringify(scenario)), { seed: 7, years: 50 }), whole);
  assert.notDeepEqual(run(scenario, { seed: 8, years: 50 }), whole);
  assert.deepEqual(
    run(scenario, { seed: 7, years: 10 }).changes,
    whole.changes.filter(({ month }) => month <= 120),
  );
});

test("without the AIs only the script happens, and the old model shows no cause", () => {
  assert.deepEqual(run(scripted(), { ...quiet, years: 50 }), { changes: [], lobbies: [] });
  const { changes } = run(scripted(), { ...quiet, years: 50, model: "progress-bar" });
  assert.ok(changes.length > 0 && changes.every(({ cause }) => cause === null));
});

test("a designer's own catalyst, strategy and country work, at the chances worked out by hand", () => {
  const scenario = scripted({ month: 3, action: "incident", country: "__proto__", target: "France", what: "Duel" });
  const { countries, rules } = scenario;
  countries.push({ name: "__proto__", power: 10, ideology: "liberal", strategy: "Touchy" });
  rules.strategies.push({ name: "Touchy", weights: { antagonize: 60, none: 10 } });
  rules.catalysts.push({ name: "Duel", on: "incident", feltBy: "actor", direction: "hostile", chance: 25 });
  Object.assign(rules, { terms: [], boosts: [{ name: "Weak", catalyst: "Duel", when: "strength < 1", times: 2 }] });
  const changes = Array.from({ length: 1000 }, (_, seed) => run(scenario, { ...quiet, seed }).changes).flat();
  // 25% twice over, then 60 against 10 and the 30 of staying the course: 30% in all.
  assert.ok(Math.abs(changes.length - 300) < 45, changes.length);
  const [{ month, from, after, cause }] = changes;
  assert.deepEqual([month, from, after, cause.catalyst, cause.chance], [3, "__proto__", "antagonize", "Duel", 50]);
  assert.deepEqual(
    cause.draw.options.map(({ chance }) => chance),
    [0, 0, 60, 0, 40],
  );
});

test("a catalyst that is cooling down is not felt", () => {
  const fall = (month) => ({ month, action: "bankrupt", country: "Ashanti" });
  const months = Array.from({ length: 60 }, (_, seed) =>
    run(scripted(fall(1), fall(60), fall(61)), { seed, years: 6, aiActs: false }).changes.map(({ month }) => month),
  );
  assert.deepEqual([...new Set(months.flat())].sort(), [1, 61]);
});

test("a scripted action that can't be taken is noted", () => {
  const { notes } = run(scripted({ month: 1, action: "break-pact", country: "Mexico", target: "Brazil" }), quiet);
  assert.deepEqual(
    notes.map(({ code, path }) => [code, path]),
    [["no-pact", "script[0]"]],
  );
});

test("a broken scenario gets all its problems, with their paths", async () => {
  const scenario = scripted(
    { month: 1.5, action: "bankrupt", country: "Atlantis", target: "France" },
    { month: 1, action: "invade", country: "France" },
  );
  Object.assign(scenario.countries[1], { power: -1, stratgy: "x", neighbours: ["Mexico"] });
  Object.assign(scenario.rules.catalysts[2], { chance: 120, when: "strenght > 2" });
  scenario.rules.terms[0].when = "strategy > acquire-colonies";
  scenario.ties.push({ a: "Mexico", b: "United States" });
  assert.deepEqual((await refusalOf(() => run(scenario, quiet))).sort(), [
    "missing-field script[1].target",
    "name-clause rules.terms[0].when",
    "needless-field script[0].target",
    "not-whole script[0].month",
    "out-of-range countries[1].power",
    "out-of-range rules.catalysts[2].chance",
    "repeated ties[16]",
    "same-country countries[1].neighbours[0]",
    "unknown-choice script[1].action",
    "unknown-fact rules.catalysts[2].when",
    "unknown-field countries[1].stratgy",
    "unknown-name script[0].country",
  ]);
});

test("a newer format, a misspelt option and too much are refused", async () => {
  const scenario = example("concert");
  assert.deepEqual(await refusalOf(() => run({ ...scenario, version: 2, novelty: 1 })), ["newer-version version"]);
  assert.deepEqual(await refusalOf(() => run(scenario, { year: 1 })), ["unknown-field options.year"]);
  assert.deepEqual(await refusalOf(() => run(scenario, { years: 1e9, seed: 0.5 })), [
    "not-whole options.seed",
    "out-of-range options.years",
  ]);
  assert.deepEqual(await refusalOf(() => run({ ...scenario, countries: Array(101).fill(scenario.countries[2]) })), [
    "too-many countries",
  ]);
  Object.assign(scenario.rules.constants, { barSpeed: 100, barStay: 0 });
  assert.deepEqual(await refusalOf(() => run(scenario, { years: 500, model: "progress-bar" })), [
    "too-much-history options.years",
  ]);
});

test("a scenario with any one value spoilt either runs or is refused, and never meets a bug", () => {
  const roll = dice(5);
  const spoilt = [null, 0, -1, 1e-300, 1e300, 100, "", "France", "not ", "a = = b", "≤", [], {}, true, NaN];
  const places = (value) =>
    Object.entries(value).flatMap(([key, item]) => [[value, key], ...(typeof item === "object" ? places(item) : [])]);
  const outcomes = new Set();
  for (let trial = 0; trial < 1500; trial++) {
    const scenario = example("concert");
    const all = places(scenario);
    const [holder, key] = all[roll(0, trial % 3 ? all.length - 1 : 20)];
    holder[key] = spoilt[roll(0, spoilt.length - 1)];
    let text;
    try {
      text = JSON.stringify(run(scenario, { seed: trial, years: 5 }));
      outcomes.add("ran");
    } catch (error) {
      text = error.problems.map(({ code }) => code).join();
      outcomes.add("refused");
    }
    // NaN would be written as null.
    assert.doesNotMatch(text, /internal-error|null/, `${key} = ${holder[key]}`);
  }
  assert.equal(outcomes.size, 2);
});
