import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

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
