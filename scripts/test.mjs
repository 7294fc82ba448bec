// Builds, then runs the Rust tests, the API tests on the built wasm, those of the packed package, and the browser tests.
// Given labs, it runs only theirs.
import { readdirSync } from "node:fs";
import { findChromium, findFirefox } from "./browser.mjs";
import { chosenLabs } from "./labs.mjs";
import { attempt, fail, output, run } from "./run.mjs";

function installChromium() {
  if (!findChromium() && process.getuid?.() === 0 && output("apt-get", "--version")) {
    if (attempt("apt-get", "update", "-qq")) attempt("apt-get", "install", "-y", "-qq", "chromium");
  }
  if (!findChromium()) attempt("npx", "playwright", "install", "chromium");
  if (!findChromium())
    fail("The tests need Chromium. Run `sudo apt-get install chromium`, or set CHROMIUM to a browser's path.");
}

/** @param {string[]} files */
const runInNode = (...files) => run("node", "--test", "--test-reporter=spec", ...files);

/** @param {string[]} files */
const runInChromium = (...files) =>
  run("npx", "playwright", "test", "--config=tests/browser/playwright.config.mjs", ...files);

/** @param {import("./labs.mjs").Lab} lab */
function testLab({ crates, apiTests, browserTests }) {
  run("cargo", "test", "--locked", ...crates.map((name) => `--package=duelab-${name}`));
  if (apiTests.length > 0) runInNode(...apiTests.map((name) => `tests/api/${name}.test.mjs`));
  runInChromium(...browserTests.map((name) => `${name}.spec.mjs`));
}

function testAll() {
  run("cargo", "test", "--locked", "--workspace", "--exclude=duelab-bindgen", "--exclude=duelab-wasm");
  const apiTests = readdirSync("tests/api").filter((file) => file.endsWith(".test.mjs"));
  runInNode(...apiTests.map((file) => `tests/api/${file}`));
  runInNode("tests/package/tarball.test.mjs");
  runInChromium();
  if (findFirefox()) runInNode("tests/firefox/smoke.test.mjs");
  else console.log("Firefox is not installed, so its smoke tests were left out.");
}

const labs = chosenLabs();
installChromium();
run("node", "scripts/build.mjs", ...process.argv.slice(2));
if (labs) for (const lab of labs) testLab(lab);
else testAll();
