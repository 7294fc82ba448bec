import assert from "node:assert/strict";
import { test } from "node:test";
import init, * as lab from "duelab/dice";
import { data } from "./reference.mjs";

const { distribution } = lab;

function problemsOf(call) {
  try {
    call();
  } catch (error) {
    return error.problems;
  }
  assert.fail("It was not refused.");
}

const beforeInit = problemsOf(() => distribution("d6"));
await init();

test("the entry point exports only what is documented, and asks for init first", () => {
  assert.deepEqual(Object.keys(lab), ["default", "distribution"]);
  assert.equal(beforeInit[0].code, "not-ready");
});

for (const { text, mean, chances } of JSON.parse(data("dice.json"))) {
  test(`${text} has the chances that brute force gives`, () => {
    const found = distribution(text);
    const expected = new Map(chances);
    const given = new Map(found.outcomes.map(({ value, chance }) => [value, chance]));
    for (const value of [...expected.keys(), ...given.keys()]) {
      assert.ok(Math.abs((given.get(value) ?? 0) - (expected.get(value) ?? 0)) <= 1e-9, `at ${value}`);
    }
    assert.ok(Math.abs(found.mean - mean) <= 1e-9);
  });
}

test("a distribution is plain data, by rising value", () => {
  assert.deepEqual(distribution("1 - d2"), {
    outcomes: [
      { value: -1, chance: 0.5 },
      { value: 0, chance: 0.5 },
    ],
    mean: -0.5,
    deviation: 0.5,
    notes: [],
  });
});

test("a compared pool comes with a note that points to cs", () => {
  const [note] = distribution("10d6>=4").notes;
  assert.deepEqual([note.code, note.line, note.column], ["dice-compare-sum", 1, 5]);
  assert.match(note.message, /write 10d6cs>=4/);
});

test("a mistake has its line, its column and the nearest name", () => {
  assert.deepEqual(
    problemsOf(() => distribution("roll = d20;\n2 * rol")),
    [
      {
        code: "formula-unknown-name",
        line: 2,
        column: 5,
        message: "Line 2, column 5: “rol” is not a die or a known name. Did you mean “roll”?",
      },
    ],
  );
});

test("what is not an expression is refused, and reaches nothing", () => {
  for (const input of [undefined, null, 6, {}, ["d6"], "", "constructor", "process.exit(1)", "`x`", "\ud800"]) {
    const [{ code }] = problemsOf(() => distribution(input));
    assert.match(code, /^(formula-|expected-text|missing-field)/, String(input));
  }
});

test("the deepest formulas fit the stack", () => {
  assert.equal(distribution(`${"0||1&&1<1+1*(".repeat(33)}d2${")".repeat(33)}`).mean, 1);
  assert.equal(distribution(`${"abs(".repeat(200)}d2${")".repeat(200)}`).mean, 1.5);
  assert.equal(distribution(`${"(".repeat(100)}d2${")d1".repeat(100)}`).mean, 1.5);
});
