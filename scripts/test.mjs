// Runs the Rust tests, the API tests on the built wasm, those of the packed package, and the browser tests.
import { readdirSync } from "node:fs";
import { findChromium } from "./browser.mjs";
import { attempt, fail, output, run } from "./run.mjs";

if (!findChromium() && process.getuid?.() === 0 && output("apt-get", "--version")) {
  if (attempt("apt-get", "update", "-qq")) attempt("apt-get", "install", "-y", "-qq", "chromium");
}
if (!findChromium()) attempt("npx", "playwright", "install", "chromium");
if (!findChromium())
  fail("The tests need Chromium. Run `sudo apt-get install chromium`, or set CHROMIUM to a browser's path.");

run("cargo", "test", "--locked", "--workspace", "--exclude=duelab-bindgen", "--exclude=duelab-wasm");
const apiTests = readdirSync("tests/api").filter((file) => file.endsWith(".test.mjs"));
run("node", "--test", "--test-reporter=spec", ...apiTests.map((file) => `tests/api/${file}`));
run("node", "--test", "--test-reporter=spec", "tests/package/tarball.test.mjs");
run("npx", "playwright", "test", "--config=tests/browser/playwright.config.mjs");
