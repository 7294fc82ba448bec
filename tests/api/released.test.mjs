import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as diplomacy from "duelab/diplomacy";
import * as duel from "duelab/duel";
import * as rating from "duelab/rating";
import * as strategy from "duelab/strategy";
import { answerOf, releasedCalls } from "./released-calls.mjs";

const labs = { duel, strategy, rating, diplomacy };
await Promise.all(Object.values(labs).map((lab) => lab.default()));

const recorded = JSON.parse(readFileSync("tests/data/released-api.json", "utf8"));
const calls = releasedCalls(labs);

/** A later release may add fields to an object, and may reword a message. Everything else stays. */
function assertKept(actual, released, path) {
  if (typeof released === "number") {
    assert.equal(typeof actual, "number", path);
    assert.ok(Math.abs(actual - released) <= 1e-12 * Math.max(1, Math.abs(released)), `${path}: ${actual}`);
  } else if (Array.isArray(released)) {
    assert.ok(Array.isArray(actual), `${path} is a list`);
    assert.equal(actual.length, released.length, `${path}.length`);
    for (const [index, item] of released.entries()) assertKept(actual[index], item, `${path}[${index}]`);
  } else if (typeof released === "object" && released !== null) {
    assert.equal(actual && Object.getPrototypeOf(actual), Object.prototype, `${path} is a plain object`);
    for (const [key, value] of Object.entries(released)) {
      if (key === "message") assert.match(actual.message, /\w+ \w+/, `${path}.message`);
      else assertKept(actual[key], value, `${path}.${key}`);
    }
  } else {
    assert.equal(actual, released, path);
  }
}

for (const [name, released] of Object.entries(recorded)) {
  test(`the release's answer is kept: ${name}`, async () => {
    assertKept(await answerOf(calls[name]), released, "answer");
  });
}
