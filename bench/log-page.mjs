// A log of a million matches in the page: how long it takes, and the longest that the page's own thread is held.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser.mjs";
import { generator, rounded } from "./timing.mjs";

const MATCHES = 1_000_000;
const PLAYERS = 100_000;
const PATIENCE = { timeout: 120_000 };

const random = generator(1);
const lines = Array.from({ length: MATCHES }, (_, row) => {
  const home = Math.floor(random() * PLAYERS);
  const away = (home + 1 + Math.floor(random() * (PLAYERS - 1))) % PLAYERS;
  const date = new Date(Date.UTC(2020, 0, 1 + Math.floor(row / 1000))).toISOString().slice(0, 10);
  return `${date},Player number ${home},Player number ${away},${random() < 0.5 ? "1-0" : "0-1"}`;
});
const folder = mkdtempSync(join(tmpdir(), "duelab-"));
const script = pathToFileURL("dist/site/embed.js");
writeFileSync(join(folder, "log.csv"), `Date,Home,Away,Score\n${lines.join("\n")}\n`);
writeFileSync(
  join(folder, "club.html"),
  `<!doctype html><script src="${script}"></script><duelab-ratings persist="club"></duelab-ratings>`,
);

// A profile on disk, as a reader has: one in memory holds its database in the browser's own process.
const browser = await chromium.launchPersistentContext(join(folder, "profile"), launchOptions());
const page = await browser.newPage();
await page.addInitScript(() => {
  /** @type {number[]} */
  const tasks = [];
  Object.assign(window, { tasks });
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: "longtask",
  });
});

/**
 * Browsers report only the tasks of 50 ms or more.
 * @param {string} step
 * @param {string} count the number of matches that the page shows once it is done
 * @param {() => Promise<unknown>} act
 */
async function measure(step, count, act) {
  await page.evaluate(() => Object(window).tasks.splice(0));
  const start = performance.now();
  await act();
  await page.locator(".leaderboard .finding", { hasText: count }).waitFor(PATIENCE);
  const seconds = rounded((performance.now() - start) / 1000);
  await page.locator(".comparison .halves:not(.stale)").waitFor(PATIENCE);
  /** @type {number[]} */
  const tasks = await page.evaluate(() => Object(window).tasks);
  return { step, seconds, "tasks over 50 ms": tasks.length, "longest (ms)": Math.max(0, ...tasks) };
}

async function typeResult() {
  await page.locator(".adding input[list]").first().fill("Player number 7");
  await page.locator(".adding input[list]").last().fill("Newcomer");
  await page.locator(".match-form .row .button").first().dispatchEvent("click");
}

await page.goto(pathToFileURL(join(folder, "club.html")).href);
await page.locator(".comparison .halves:not(.stale)").waitFor();
console.table([
  await measure("import", "1,000,000", () => page.locator("input[type=file]").setInputFiles(join(folder, "log.csv"))),
  await measure("type a result", "1,000,001", typeResult),
  await measure("reload, with the widget's own start", "1,000,001", () => page.reload()),
]);
await browser.close();
rmSync(folder, { recursive: true });
