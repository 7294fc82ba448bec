import { button, cell, expect, finding, test } from "./fixtures.mjs";

test("noise spoils tit for tat against itself, and a refused number is kept beside its hint", async ({
  page,
  site,
}) => {
  await site.blog('<duelab-repeated strategies="tit-for-tat defector"></duelab-repeated>');
  await expect(button(page, "Tit for tat against Tit for tat: 3.00")).toBeVisible();
  await page.getByLabel("Mean length of a match").selectOption("");
  await cell(page, "Moves that slip (%)").fill("1");
  await expect(button(page, "Tit for tat against Tit for tat: 2.25")).toBeVisible();
  await cell(page, "Moves that slip (%)").fill("80");
  await expect(page.getByText("Type a number from 0 to 50.")).toBeVisible();
  await expect(cell(page, "Moves that slip (%)")).toHaveValue("80");
});

test("an automaton is edited, and its match is stepped through", async ({ page, site }) => {
  await site.blog('<duelab-repeated strategies="cooperator defector" rounds="10"></duelab-repeated>');
  await button(page, "State").click();
  await page.getByLabel("After CD in state 1").selectOption({ label: "2" });
  await page.getByLabel("After DD in state 2").selectOption({ label: "2" });
  await expect(finding(page, "match")).toHaveText(
    "Always cooperate (edited) averages 0.90 a round, and Always defect 1.40.",
  );
  await button(page, "First step").click();
  await button(page, "Step forward").click();
  await expect(page.locator(".reason")).toContainText("cooperates, and has 0. Always defect defects, and has 5.");
  await cell(page, "Chance to cooperate in state 2").fill("3/2");
  await expect(page.getByText("From 0 to 1, such as 1/3.")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Remove state 2").click();
  await expect(finding(page, "match")).toContainText("averages 0.00");
});

test("a few who play tit for tat take over defectors, and too few die out", async ({ page, site }) => {
  await site.blog('<duelab-repeated example="invasion"></duelab-repeated>');
  await expect(finding(page, "population")).toContainText(/Tit for tat is (100|>99)%/);
  await page.getByText("First generation and mutation").click();
  await cell(page.locator(".population"), "Tit for tat").fill("4");
  await expect(finding(page, "population")).toContainText(/Always defect is (100|>99)%/);
});
