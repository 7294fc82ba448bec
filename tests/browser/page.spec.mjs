import { pathToFileURL } from "node:url";
import { data } from "../api/reference.mjs";
import { documentNames, openDocument } from "./documents.mjs";
import { audit, button, cell, expect, finding, numbers, test } from "./fixtures.mjs";

const KEY = "duelab:balance:playground";

async function openWith(page, site, saved) {
  await site.playground();
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, saved]);
  await page.reload();
}

for (const [locale, colorScheme, width, example] of [
  ["en", "light", 1280, "little-mmo"],
  ["fr", "dark", 1280, "skirmish"],
  ["fr", "light", 320, "skirmish"],
  ["en", "dark", 320, "little-mmo"],
]) {
  test.describe(`${locale}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 900 }, reducedMotion: "reduce" });

    test("axe finds nothing and the page does not scroll sideways, with everything open", async ({ page, site }) => {
      await site.playground(example);
      const check = () => audit(page, width);
      await check();
      await button(page, locale === "fr" ? "Équilibrer" : "Balance").click();
      await expect(page.locator(".search .finding .good")).toBeVisible();
      await page.locator("details").evaluateAll((all) => {
        for (const details of all) details.open = true;
      });
      await check();
      await page.locator(".sheet input").nth(1).fill("x");
      await check();
      await button(page, locale === "fr" ? "Importer" : "Import").click();
      await page.locator("input[type=file]").setInputFiles("tests/data/units.csv");
      await expect(page.locator(".mapping")).toBeVisible();
      await check();
    });

    test("the same holds of the rating lab", async ({ page, site }) => {
      await site.ratings();
      await page.locator("details").evaluateAll((all) => {
        for (const details of all) details.open = true;
      });
      await audit(page, width);
    });

    test("the same holds of the diplomacy lab", async ({ page, site }) => {
      await site.diplomacy();
      await audit(page, width);
      await page.locator(".stories fieldset button").nth(1).click();
      await audit(page, width);
      await page.locator(".tabs button").nth(1).click();
      await audit(page, width);
      await page.locator(".tabs button").nth(2).click();
      await expect(page.locator(".means")).toBeVisible();
      await expect(page.locator("progress")).toHaveCount(0);
      await audit(page, width);
    });

    test("the same holds of the strategy lab", async ({ page, site }) => {
      await site.strategy();
      await audit(page, width);
      await page.locator(".rules .button.main").click();
      await page.locator(".grids select").selectOption("costs");
      await page.locator("duelab-tictactoe .toolbar select").first().selectOption("nim");
      await page.locator("duelab-matrix .toolbar select").selectOption("hedge");
      await page.locator("duelab-tree .toolbar select").selectOption("bluff");
      await page.locator("details").evaluateAll((all) => {
        for (const details of all) details.open = true;
      });
      await expect(page.locator(".versus pre")).toHaveCount(3);
      await audit(page, width);
    });
  });
}

test("work, language and theme survive a reload", async ({ page, site }) => {
  await site.playground();
  await cell(page, "Mage, HP").fill("77");
  await button(page, "Switch between light and dark").click();
  await button(page, "Français").click();
  await expect(cell(page, "Guérisseur, PV")).toHaveValue("50");
  await page.reload();
  await expect(cell(page, "Mage, PV")).toHaveValue("77");
  await expect(page.locator(".card.classes")).toHaveCSS("background-color", "rgb(29, 32, 38)");
});

test("own work that an example replaces can be had back after a reload", async ({ page, site }) => {
  await site.playground();
  await cell(page, "Mage, HP").fill("77");
  await page.getByLabel("Example").selectOption("arena");
  await cell(page, "Ogre, HP").fill("300");
  await page.getByLabel("Example").selectOption("skirmish");
  await page.reload();
  await openDocument(page, "Little MMO");
  await expect(cell(page, "Mage, HP")).toHaveValue("77");
});

test("work saved in format 1 opens whole", async ({ page, site }) => {
  await openWith(page, site, String(data("saved-1.json")));
  await expect(cell(page, "Duelist, Damage")).toHaveValue("8-12");
  await expect(cell(page, "Warden, HP")).toHaveValue("125");
  await expect(page.locator(".toolbar .menu")).toContainText("Your sheet, updated");
  expect(await documentNames(page)).toContain("Little MMO");
});

test("a newer save and a damaged one are left untouched", async ({ page, site }) => {
  const stored = (key) => page.evaluate((key) => localStorage.getItem(key), key);
  await openWith(page, site, '{"version":2}');
  await expect(page.locator(".notice")).toContainText("newer version");
  expect(await stored(KEY)).toBe('{"version":2}');
  await openWith(page, site, '{"version":1,"work":');
  await expect(page.locator(".notice")).toContainText("could not be read");
  expect(await stored(KEY)).toBe('{"version":1,"work":');
});

test("a reload in mid-search leaves the work as it was", async ({ page, site }) => {
  await site.playground("arena");
  // Nothing that the solver may change makes up for this, so the search runs its whole time.
  await cell(page, "Monk, Hit %").fill("1");
  const before = await numbers(page);
  await button(page, "Balance").click();
  await expect(button(page, "Stop")).toBeVisible();
  await page.reload();
  await expect.poll(() => numbers(page)).toEqual(before);
});

test("two tabs follow each other", async ({ page, site, context }) => {
  await site.playground();
  const other = await context.newPage();
  await other.goto(site.address);
  await cell(other, "Mage, HP").fill("77");
  await expect.poll(() => numbers(page)).toEqual(await numbers(other));
});

test("the site works from a folder", async ({ page }) => {
  await page.goto(pathToFileURL("dist/site/index.html").href);
  await button(page, "Balance").click();
  await expect(finding(page, "search")).toContainText("Proved optimal");
});
