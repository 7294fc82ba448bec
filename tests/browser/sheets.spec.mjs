import { audit, button, cell, drop, expect, exportAs, finding, paste, test } from "./fixtures.mjs";

async function pick(page, name) {
  await button(page, "Import").click();
  await page.locator("input[type=file]").setInputFiles(`tests/data/faults/${name}`);
}

test("a workbook opens on its visible sheet, and offers the hidden one", async ({ page, site }) => {
  await site.playground();
  await pick(page, "x-hidden.xlsx");
  await expect(cell(page, "Knight, HP")).toHaveValue("100");
  await expect(page.getByLabel("Sheet", { exact: true }).locator("option").last()).toContainText("(hidden)");
});

test("a workbook's cell in error is named, and nothing is replaced", async ({ page, site }) => {
  await site.playground();
  await pick(page, "x-error.xlsx");
  await expect(page.getByRole("alert")).toContainText("Line 2, column 4: This cell of “Armor” holds the error #DIV/0!");
  await expect(cell(page, "Warrior, HP")).toBeVisible();
});

test("a pasted sheet is exported under a name that suits its form", async ({ page, site }) => {
  await site.playground();
  for (const [text, name] of [
    ["Name\tHP\tDamage\nOrc\t30\t5\nElf\t20\t7", "roster.tsv"],
    ["| Name | HP | Damage |\n|---|---|---|\n| Imp | 30 | 5 |\n| Elf | 20 | 7 |", "roster.md"],
    ["Name;HP;Damage\nOgre;30;5\nElf;20;7", "roster.csv"],
  ]) {
    await paste(page.locator(".balance"), text);
    await expect(cell(page, `${/Orc|Imp|Ogre/.exec(text)}, HP`)).toHaveValue("30");
    const [download] = await Promise.all([page.waitForEvent("download"), exportAs(page, /Your sheet/)]);
    expect(download.suggestedFilename()).toBe(name);
  }
});

test("the reader says which columns hold hit points and damage", async ({ page, site }) => {
  await site.playground();
  await drop(page.locator(".balance"), "squads.csv", "name,t,w,ml_s,ml_d\nGuard,3,10,3,1\nWalker,7,8,10,3\n");
  await page.getByLabel("Column of hit points").selectOption({ label: "w (10)" });
  await page.getByLabel("Column of damage").selectOption({ label: "ml_d (1)" });
  await expect(finding(page, "import")).toContainText("2 classes imported");
  await expect(cell(page, "Walker, Damage")).toHaveValue("3");
  await expect(page.getByLabel("Column of damage")).toHaveCount(0);
});

test("a long, wide sheet names the row that it leaves out, and folds its other columns away", async ({
  page,
  site,
}) => {
  await site.playground();
  const others = Array.from({ length: 25 }, (_, index) => `extra ${index}`).join();
  const rows = Array.from({ length: 32 }, (_, index) => `U${index},${50 + index},5,${others}\n`);
  await drop(page.locator(".balance"), "game.csv", `Name,HP,Damage,${others}\n${rows.join("")}Sheep,7,,${others}\n`);
  await expect(finding(page, "import")).toContainText("32 classes imported");
  await expect(page.locator(".import")).toContainText("1 row left out");
  await expect(page.getByText("Sheep · Line 34, column 3: “Damage” is empty")).toBeVisible();
  await expect(page.getByLabel("extra 3", { exact: true })).toBeHidden();
  await page.getByText("25 other columns").click();
  await expect(page.getByLabel("extra 3", { exact: true })).toBeVisible();
  await audit(page, page.viewportSize().width);
});
