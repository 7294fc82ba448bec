// How soon a matrix of 64 classes follows an edit to one, beside working it all out again; then the same in the page.
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { evaluate } from "duelab/duel";
import { launchOptions } from "../scripts/browser.mjs";
import { cousin } from "./rosters.mjs";
import { median, rounded, timed } from "./timing.mjs";

const project = cousin(1, 64);
const whole = await timed(20, (seed) => evaluate({ ...project, rules: { ...project.rules, rows: 61 + (seed % 2) } }));
const edited = await timed(100, (seed) =>
  evaluate({
    ...project,
    classes: project.classes.map((unit, index) => (index === 5 ? { ...unit, hp: 150 + seed } : unit)),
  }),
);

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 1280, height: 1400 } });
await page.addInitScript(
  (saved) => localStorage.setItem("duelab:balance:playground", saved),
  JSON.stringify({ version: 1, work: { project } }),
);
await page.goto(pathToFileURL("dist/site/index.html").href);
await page.locator(".matchups .tile").first().waitFor();
const times = await page
  .getByRole("textbox", { name: "Knight, HP", exact: true })
  .evaluate(async (/** @type {HTMLInputElement} */ input) => {
    const tile = /** @type {ShadowRoot} */ (input.getRootNode()).querySelector(".matchups .tile");
    const times = [];
    for (let edit = 0; edit < 40; edit++) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      // An edit at the start of a frame, timed until the frame that shows it has been painted.
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      const before = tile?.textContent;
      input.value = edit % 2 ? "240" : "150";
      input.dispatchEvent(new Event("input", { bubbles: true }));
      do await new Promise((resolve) => setTimeout(resolve));
      while (tile?.textContent === before);
      times.push(performance.now() - start);
    }
    return times;
  });
await browser.close();
console.table([
  {
    wholeMs: rounded(whole.ms),
    editMs: rounded(edited.ms),
    timesOurs: rounded(whole.ms / edited.ms),
    keyToPaintMs: rounded(median(times)),
  },
]);
