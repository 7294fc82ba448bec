import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import * as duel from "duelab/duel";
import * as strategy from "duelab/strategy";

for (const page of [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
]) {
  for (const [, code] of readFileSync(page, "utf8").matchAll(/^```js\n(import .*?)^```/gms)) {
    test(`an example in ${page} prints what its comments say`, () => {
      const expected = [...code.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map(([, line]) => `${line}\n`).join("");
      assert.notEqual(expected, "");
      // The same draws on every run.
      const seeded = `{ let state = 1; Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647; }\n${code}`;
      assert.equal(
        execFileSync(process.execPath, ["--input-type=module"], { input: seeded, encoding: "utf8" }),
        expected,
      );
    });
  }
}

test("the project, the rules and the outline that the manual shows are sound", async () => {
  await Promise.all([duel.default(), strategy.default()]);
  const block = (page, start) =>
    new RegExp(`^\`\`\`\\w+\\n(${start}.*?)^\`\`\``, "ms").exec(readFileSync(`docs/${page}.md`, "utf8"))[1];
  assert.equal(duel.evaluate(JSON.parse(block("duel", "\\{"))).pairs.length, 1);
  assert.deepEqual(strategy.checkStrategy(block("strategy", "hit")).gaps, []);
  assert.equal(strategy.readGame(block("strategy", "players")).nodes.length, 11);
});
