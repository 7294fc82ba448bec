// A stranger's project, outside the checkout, which installs the package and uses it in every promised way.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { chromium, expect } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { launchOptions } from "../../scripts/browser.mjs";

const EXAMPLE = /^```js\n(import .*?)^```/ms.exec(readFileSync("README.md", "utf8"))[1];

const TYPED = `import "duelab/widgets";
import init, { balance, example } from "duelab/duel";
import { equilibria, matrixGame } from "duelab/strategy";
import { distribution } from "duelab/dice";
import { elo } from "duelab/rating";
import { example as scenario, run } from "duelab/diplomacy";
await init();
export const hp: number | undefined = (await balance(example("arena"))).classes[0]?.hp;
export const mix: string[] | undefined = (await equilibria(matrixGame([[1]], [["1/3"]])))[0]?.row;
export const why: string | undefined = run(scenario("concert")).changes[0]?.cause?.catalyst;
export const chance: number | undefined = distribution("4d6kh3").outcomes[0]?.chance;
// @ts-expect-error
elo({ a: "1200", b: 1600, score: 1 });
`;

/** `specifier` is given the project's folder, and says what to install. */
export function tryPackage(specifier) {
  const root = mkdtempSync(join(tmpdir(), "duelab-"));
  const write = (name, text) => writeFileSync(join(root, name), text);
  const run = (command, ...args) => execFileSync(command, args, { cwd: root, encoding: "utf8" });
  before(() => {
    write("package.json", '{ "private": true, "type": "module" }');
    run("npm", "install", "--no-audit", "--no-fund", specifier(root));
  });
  after(() => rmSync(root, { recursive: true, force: true }));

  test("the README's example balances Little MMO in Node, where importing the widgets is harmless", () => {
    write("node.js", `import "duelab/widgets";\n${EXAMPLE}`);
    assert.equal(run("node", "node.js"), "optimal 1536\n");
  });

  test("the dice calculator works by itself", () => {
    write(
      "dice.js",
      'import init, * as dice from "duelab/dice"; await init(); console.log(dice.distribution("d4").mean);',
    );
    assert.equal(run("node", "dice.js"), "2.5\n");
  });

  test("the types resolve under strict TypeScript", () => {
    write("typed.ts", TYPED);
    for (const module of ["nodenext", "preserve"]) {
      run(
        "node",
        resolve("node_modules/typescript/bin/tsc"),
        "--strict",
        "--noEmit",
        "--target",
        "es2022",
        "--module",
        module,
        "typed.ts",
      );
    }
  });

  test("the example and a widget work in a Vite app with no configuration, served or built", async (t) => {
    write("app.js", `import "duelab/widgets";\n${EXAMPLE}`);
    write("index.html", '<!doctype html><script type="module" src="app.js"></script><duelab-elo></duelab-elo>');
    const options = { root, logLevel: "error", configFile: false };
    const browser = await chromium.launch(launchOptions());
    t.after(() => browser.close());
    for (const serve of [
      async () => (await createServer(options)).listen(),
      () => build(options).then(() => preview(options)),
    ]) {
      const [server, page, lines] = [await serve(), await browser.newPage(), []];
      t.after(() => server.close());
      page.on("console", (message) => lines.push(message.text()));
      await page.goto(server.resolvedUrls.local[0]);
      await expect.poll(() => lines, { timeout: 30_000 }).toContain("optimal 1536");
      await page.getByRole("button", { name: "Share" }).click();
      await expect(page.getByRole("dialog")).toContainText("Give the address of a hosted Duelab");
    }
  });

  test("the command serves the playground, and nothing else", async (t) => {
    assert.match(run("npx", "--no", "--", "duelab", "--help"), /--port/);
    const server = spawn(join(root, "node_modules/.bin/duelab"), ["--port", "0"]);
    t.after(() => server.kill());
    const [address] = /http\S+/.exec(await once(server.stdout, "data"));
    assert.match(await (await fetch(address)).text(), /<duelab-balance/);
    assert.equal((await fetch(`${address}embed.js?v=1`)).headers.get("content-type"), "text/javascript");
    assert.equal((await fetch(`${address}..%2f..%2fpackage.json`)).status, 404);
  });
}
