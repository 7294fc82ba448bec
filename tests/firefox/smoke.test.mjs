// Each widget, a search and a link, in the Firefox that is installed. Playwright only drives a build of its own.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/browser.mjs";
import { data } from "../api/reference.mjs";

const WIDGETS =
  "balance duel battle dice blackjack casino tictactoe matrix tree repeated elo ratings population ranking diplomacy".split(
    " ",
  );

const server = spawn(process.execPath, ["bin/duelab.mjs", "--port", "0"]);
const [site] = /http\S+/.exec(await once(server.stdout, "data"));
const folder = mkdtempSync(join(tmpdir(), "duelab-"));
const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });
after(async () => {
  await browser.close();
  server.kill();
  rmSync(folder, { recursive: true });
});

async function open(t, address) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(address);
  return page;
}

/** Waits until something in a widget has this text, and gives that element. */
const find = (page, tag, selector, text = "") =>
  page.waitForFunction(
    (tag, selector, text) =>
      [...(document.querySelector(tag)?.shadowRoot?.querySelectorAll(selector) ?? [])].find((element) =>
        element.textContent.includes(text),
      ),
    { polling: 100, timeout: 60_000 },
    tag,
    selector,
    text,
  );

const press = async (page, tag, selector, text) => (await find(page, tag, selector, text)).evaluate((it) => it.click());

test("every widget answers from file://, in its colours", async (t) => {
  const tags = WIDGETS.map((name) => `<duelab-${name} loading="eager" theme="dark"></duelab-${name}>`);
  const script = pathToFileURL(resolve("dist/site/embed.js"));
  writeFileSync(
    join(folder, "post.html"),
    `<!doctype html><script src="${script}" async></script><body>${tags.join("")}`,
  );
  const page = await open(t, pathToFileURL(join(folder, "post.html")).href);
  for (const name of WIDGETS) {
    const finding = await find(page, `duelab-${name}`, ".finding");
    assert.equal(await finding.evaluate((it) => getComputedStyle(it).color), "rgb(232, 233, 236)", name);
  }
});

test("Little MMO is balanced in a worker, and its link opens", async (t) => {
  const page = await open(t, site);
  await page.evaluate(() => {
    window.jobs = [];
    new PerformanceObserver((list) => jobs.push(...list.getEntries().map(({ name }) => name))).observe({
      type: "measure",
    });
  });
  await press(page, "duelab-balance", ".actions button", "Balance");
  await find(page, "duelab-balance", ".search .finding", "Proved optimal");
  await page.waitForFunction(() => jobs.some((name) => name.endsWith("in worker 1")));
  await press(page, "duelab-balance", ".sharing button", "Share");
  const link = await (await find(page, "duelab-balance", "dialog .copyable textarea")).evaluate((it) => it.value);
  await find(await open(t, link), "duelab-balance", ".matchups .finding", "1536 of 1536");
});

test("a sheet is imported", async (t) => {
  const page = await open(t, site);
  const area = await find(page, "duelab-balance", ".balance");
  await area.evaluate((element, text) => {
    const drop = new Event("drop", { bubbles: true, cancelable: true });
    const dataTransfer = { files: [new File([text], "roles.csv")], types: ["Files"] };
    element.dispatchEvent(Object.assign(drop, { dataTransfer }));
  }, data("ten-roles.csv").toString());
  await find(page, "duelab-balance", ".import .finding", "10 classes");
});
