// What a page fetches, and when.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { button, cell, expect, finding, test } from "./fixtures.mjs";
import { WORKS } from "./works.mjs";

const MOST_BYTES = {
  balance: 495_000,
  battle: 490_000,
  duel: 490_000,
  elo: 140_000,
  matrix: 310_000,
  tree: 310_000,
  ratings: 400_000,
  tictactoe: 130_000,
};

/** Follows the scripts that a page fetches from the site. */
function fetched(page, site) {
  const files = new Set();
  page.on(
    "request",
    (request) => request.url().startsWith(site.folder) && files.add(request.url().slice(site.folder.length)),
  );
  const texts = () => [...files].map((file) => readFileSync(`dist/site/${file}`));
  return {
    bytes: () => texts().reduce((sum, text) => sum + gzipSync(text).length, 0),
    holds: (words) => texts().some((text) => text.includes(words)),
    has: (name) => [...files].some((file) => file.startsWith(`${name}-`)),
  };
}

for (const name of Object.keys(WORKS)) {
  test(`${name} gives its first answer within its budget, in one language`, async ({ page, site }) => {
    const scripts = fetched(page, site);
    await site.blog(`<duelab-${name} lang="fr"></duelab-${name}>`);
    await expect(page.locator(".finding").first()).toBeVisible();
    await page.waitForLoadState("networkidle");
    expect(scripts.bytes()).toBeLessThan(MOST_BYTES[name] ?? 300_000);
    expect(scripts.holds("Vouliez-vous dire")).toBe(true);
    expect(scripts.holds("Did you mean")).toBe(false);
  });
}

test("the solver, the reader of sheets and the other language come when they are first used", async ({
  page,
  site,
}) => {
  const scripts = fetched(page, site);
  await site.blog("<duelab-balance></duelab-balance>");
  await expect(finding(page, "duel")).toBeVisible();
  expect(["search", "pool", "roster", "workbook"].filter(scripts.has)).toEqual([]);
  await button(page, "Balance").click();
  await expect(finding(page, "search")).toContainText("Proved optimal");
  expect(["search", "pool", "roster", "workbook"].filter(scripts.has)).toEqual(["search", "pool"]);
  expect(scripts.holds("Vouliez-vous dire")).toBe(false);
  await page.locator("html").evaluate((html) => html.setAttribute("lang", "fr"));
  await expect(button(page, "Équilibrer")).toBeVisible();
});

test("a solver that can't be fetched is named, loses nothing, and is tried again", async ({ page, site }) => {
  site.expectNoise(/Failed to load resource/);
  await site.blog("<duelab-balance></duelab-balance>");
  await cell(page, "Mage, HP").fill("77");
  await page.route("**/search-*.js", (route) => route.abort(), { times: 1 });
  await button(page, "Balance").click();
  await expect(page.getByRole("alert")).toContainText(/The script .*search-.* could not be loaded/);
  await expect(cell(page, "Mage, HP")).toHaveValue("77");
  await button(page, "Balance").click();
  await expect(finding(page, "search")).toContainText("Proved optimal");
});

test("words that can't be fetched leave the fallback, and say why", async ({ page, site }) => {
  site.expectNoise(/Failed to load resource/);
  await page.route("**/rating-words-*.js", (route) => route.abort());
  await site.blog("<duelab-elo><p>One in eleven</p></duelab-elo>");
  await expect(page.locator("duelab-elo")).toHaveAttribute("data-state", "error");
  await expect(page.getByText(/Duelab could not load .*rating-words/)).toBeVisible();
  await expect(page.getByText("One in eleven")).toBeVisible();
});

test("every script is ASCII, and no style needs light-dark()", () => {
  const files = readdirSync("dist/site").filter((name) => /\.(js|css)$/.test(name));
  const bytes = (name) => readFileSync(`dist/site/${name}`);
  expect(files.filter((name) => name.endsWith(".js") && bytes(name).some((byte) => byte > 127))).toEqual([]);
  expect(files.filter((name) => bytes(name).includes("light-dark("))).toEqual([]);
});

test("without popovers, a menu is a plain list", async ({ page, site }) => {
  await page.addInitScript(() => delete HTMLElement.prototype.popover);
  await site.blog("<duelab-balance></duelab-balance>");
  await page.getByRole("combobox", { name: "Add a stat", exact: true }).selectOption({ label: "Armour" });
  await expect(cell(page, "Mage, Armour")).toHaveValue("0");
});

test("a browser that is too old keeps the fallback, and is told which would do", async ({ page, site }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await site.blog('<duelab-elo lang="fr"><p>Une chance sur onze</p></duelab-elo>');
  await expect(page.locator("duelab-elo")).toHaveAttribute("data-state", "error");
  await expect(page.getByText("Une chance sur onze")).toBeVisible();
  await expect(page.getByText(/navigateur plus récent.*Firefox 115/)).toBeVisible();
});
