import { documentNames, openDocument } from "./documents.mjs";
import { button, cell, downloaded, expect, exportAs, finding, test } from "./fixtures.mjs";

const choose = (page, name, label) => page.getByRole("combobox", { name, exact: true }).selectOption({ label });

test("each story of the article is one click, and comes about", async ({ page, site }) => {
  await site.diplomacy();
  await expect(finding(page, "world")).toContainText(/United States is belligerent toward Mexico.*Manifest Destiny/);
  await button(page, "Step back").click();
  await expect(finding(page, "world")).toContainText("antagonistic");
  await button(page, "Brazil").click();
  await expect(page.locator(".why")).toContainText(/a lobby for the United States.*landowners.*industrialists/);
  await button(page, "Ashanti").click();
  await expect(finding(page, "world")).toContainText(/Britain is domineering toward Ashanti.*went bankrupt/);
  await expect(page.locator(".why")).toContainText(
    "Much stronger ×8. Economic imperialism ×5. Chance to think again: 80%",
  );
  await button(page, "The Ottomans").click();
  await expect(page.locator(".why")).toContainText(/conquer.*A shared threat \(Austria\)/);
  await expect(finding(page, "world")).toContainText("Russia is wary");
  await button(page, "Step forward").click();
  await expect(finding(page, "world")).toContainText("Russia is belligerent");
  await expect(page.locator(".feed")).toContainText("Austria ended the rivalry with Russia");
});

test("a move is previewed, taken next month, kept, and undone", async ({ page, site }) => {
  await site.diplomacy();
  await choose(page, "Action", "Demand land");
  await expect(page.locator(".move")).toContainText("may end in war. Your power is 16 and theirs 45");
  await choose(page, "Toward", "Brazil");
  await choose(page, "Action", "Sign a pact: trade");
  await expect(page.locator(".move")).toContainText("They would refuse");
  await choose(page, "Action", "Declare rivalry");
  await expect(page.locator(".prospects")).toContainText(/Brazil → Mexico Rivalry declared.*antagonize \d+%/);
  await button(page, "Act next month").click();
  await page.reload();
  await expect(page.locator(".feed")).toContainText("Feb 1840Mexico declared Brazil a rival.");
  expect(await downloaded(page, () => exportAs(page, "Log"))).toContain("49,Feb 1840,action,Mexico,Brazil,");
  await button(page, "Brazil").click();
  await button(page, "Undo").click();
  await expect(page.locator(".stepper .position")).toHaveText("Feb 1840");
});

test("pointing explains the attitude between two AIs, and the old model can't", async ({ page, site }) => {
  await site.diplomacy();
  await button(page, "First step").click();
  await choose(page, "Country", "Britain");
  await page.locator(".place", { hasText: "France" }).hover();
  await expect(finding(page, "world")).toContainText("France is antagonistic toward Britain");
  await choose(page, "Model", "Progress bar");
  await button(page, "Last step").click();
  await page.locator(".feed .change").first().click();
  await expect(finding(page, "world")).toContainText("There is no reason to give");
});

test("a designer adds a catalyst and a country, renames another, and gets the scenario back", async ({
  page,
  site,
}) => {
  await site.diplomacy();
  await button(page, "Design").click();
  await button(page, "Add a row").click();
  await cell(page, "Relations up a level 2, Name").fill("<b>Snub");
  await cell(page, "<b>Snub, Event").fill("incident");
  await cell(page, "<b>Snub, Chance").fill("120");
  await expect(page.getByRole("alert")).toContainText("120 is out of range");
  await cell(page, "<b>Snub, Chance").fill("100");
  await cell(page, "<b>Snub, Condition").fill("not allied and strategy != Acquire colonies");
  await choose(page, "Table", "Strategies");
  await button(page, "Remove “Keep the balance of power”").click();
  await expect(page.getByRole("alert")).toContainText("still in use: Countries, row 3, Strategy");
  await choose(page, "Table", "Countries");
  await cell(page, "Mexico, Name").fill("Anahuac");
  await button(page, "Add a row").click();
  await cell(page, "Egypt, Name").click();
  await button(page, "Remove “Egypt”").click();
  const text = await downloaded(page, () => exportAs(page, "Scenario"));
  const { rules, script, countries } = JSON.parse(text);
  expect(rules.catalysts[1]).toMatchObject({
    name: "<b>Snub",
    on: "incident",
    chance: 100,
    when: "not allied and strategy != acquire-colonies",
  });
  expect([script[0].target, countries.length, text.includes("Egypt")]).toEqual(["Anahuac", 10, false]);

  await button(page, "Play").click();
  await button(page, "Brazil").click();
  await page.reload();
  await openDocument(page, (await documentNames(page))[0]);
  await button(page, "Design").click();
  await choose(page, "Table", "Catalysts");
  await expect(cell(page, "<b>Snub, Chance")).toHaveValue("100");
  await cell(page, "<b>Snub, Chance").selectText();
  await page.keyboard.type("150");
  await page.keyboard.press("Escape");
  await expect(cell(page, "<b>Snub, Chance")).toHaveValue("100");
  await button(page, "Back to the example").click();
  await button(page, "Play").click();
  const pick = (text) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "s.json", mimeType: "text/plain", buffer: Buffer.from(text) });
  await pick(text.replace('"power": 45', '"power": "big"').replace('"chance": 25', '"chance": -1'));
  await expect(page.getByRole("alert")).toContainText(/countries\[0\].power.*rules.catalysts\[0\].chance/);
  await pick(text);
  await choose(page, "Action", "Cause an incident: <b>Snub");
  await expect(page.locator(".place", { hasText: "Anahuac" })).toBeVisible();
});

test("conditions are typed in French, and the two models are compared", async ({ page, site }) => {
  await site.blog('<duelab-diplomacy lang="fr" view="design"></duelab-diplomacy>');
  await cell(page, "Faillite, Condition").fill("non allies et stratégie = etendre le territoire");
  await button(page, "Exporter").click();
  const text = await downloaded(page, () => button(page, "Scénario (JSON)").click());
  expect(text).toContain('"when": "not allied and strategy = expand-territory"');
  await button(page, "Comparer").click();
  const rows = (await downloaded(page, () => button(page, "Exporter en CSV").click())).trim().split("\n");
  expect(rows).toHaveLength(401);
  await expect(finding(page, "comparison")).toContainText(/Avec les catalyseurs\s: 0\..*200 histoires/);
});
