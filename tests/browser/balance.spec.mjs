import { objective } from "../api/reference.mjs";
import { button, cell, downloaded, expect, finding, numbers, paste, test, watchJobs } from "./fixtures.mjs";

/** The objective of the numbers that the table shows, by the plain rules. */
async function shownObjective(page) {
  const values = (await numbers(page)).map(Number);
  return objective(
    [0, 5, 10, 15].map((row) => ({
      hp: values[row + 1],
      damage: values[row + 2],
      heal: values[row + 3],
      range: values[row + 4],
    })),
  );
}

test.beforeEach(({ site }) => site.playground());

test("Balance proves 1536 off the main thread; another solution differs; Undo goes back", async ({ page }) => {
  await expect(finding(page, "matchups")).toContainText("Score 726 of 1536; 4 leads missing");
  await expect(page.locator(".ticks .breaks")).toHaveCount(4);
  const start = await numbers(page);
  const jobs = await watchJobs(page);
  await button(page, "Balance").click();
  await expect(finding(page, "search")).toContainText("Proved optimal");
  await expect(page.locator(".ticks .breaks")).toHaveCount(0);
  await expect(page.getByRole("img", { name: "Convergence" })).toBeVisible();
  expect((await jobs()).filter((job) => /^(search|island) /.test(job))).toContainEqual(
    expect.stringMatching(/in worker 1$/),
  );
  expect(await shownObjective(page)).toBe(1536);
  const first = await numbers(page);
  await button(page, "Another solution").click();
  await expect.poll(() => numbers(page)).not.toEqual(first);
  expect(await shownObjective(page)).toBe(1536);
  await button(page, "Undo this result").click();
  await expect.poll(() => numbers(page)).toEqual(first);
  await button(page, "Undo").click();
  await expect.poll(() => numbers(page)).toEqual(start);
});

test("the matrix and the leads follow each keystroke", async ({ page }) => {
  await cell(page, "Warrior, Damage").click();
  await page.keyboard.type("14");
  await expect(finding(page, "matchups")).toContainText(
    `Score ${Number((await shownObjective(page)).toFixed(2))} of 1536; 3 leads missing`,
  );
  await expect(finding(page, "duel")).toHaveText("Warrior beats Mage on turn 10, with 10 HP left.");
});

test("a bad cell keeps its text, says why, and marks the results as out of date", async ({ page }) => {
  await cell(page, "Mage, HP").fill("lots");
  await cell(page, "Healer, HP").click();
  await expect(cell(page, "Mage, HP")).toHaveValue("lots");
  await expect(page.getByRole("alert")).toContainText("Mage, HP — Type a number.");
  await expect(page.locator(".matchups .badge")).toHaveText("Out of date");
  await expect(button(page, "Balance")).toBeDisabled();
  await cell(page, "Mage, HP").fill("-5");
  await expect(page.getByRole("alert")).toContainText("Mage, HP: -5 is out of range");
  await cell(page, "Mage, HP").fill("50");
  await expect(page.locator(".badge")).toHaveCount(0);
});

test("a contradiction is named as it is typed", async ({ page }) => {
  await page.getByText("Leads", { exact: true }).click();
  await cell(page, "Margin").first().fill("25");
  await expect(page.getByRole("alert")).toContainText("Warrior can’t lead Mage by 25 in Damage");
});

test("a dragged stat stays where it is put, and the rest stays balanced", async ({ page }) => {
  await paste(cell(page, "Warrior, HP"), "100\t16\t0\t26\n78\t9\t0\t67\n40\t11\t4\t40\n108\t11\t0\t40");
  await expect(finding(page, "matchups")).toContainText("Score 1536 of 1536");
  await page.getByLabel("Keep balanced as I edit").check();
  const before = await numbers(page);

  const { x, y } = await cell(page, "Warrior, HP").boundingBox();
  await page.mouse.move(x + 20, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 20 + 6 * 20, y + 10, { steps: 8 });
  await page.mouse.up();
  await expect(cell(page, "Warrior, HP")).toHaveValue("120");
  await expect(finding(page, "search")).toContainText("Proved optimal");
  expect(await shownObjective(page)).toBe(1536);
  await button(page, "Undo").click();
  await expect.poll(() => numbers(page)).toEqual(before);
});

test("a lock holds through a search, and a renamed class keeps its lead", async ({ page }) => {
  await cell(page, "Mage, HP").click();
  await button(page, "Lock").click();
  await cell(page, "Mage, Class").fill("<b>Witch</b>");
  await expect(page.locator(".ticks")).toContainText("<b>Witch</b>: Range +10");
  await button(page, "Balance").click();
  await expect(finding(page, "search")).toContainText("Proved optimal");
  await expect(cell(page, "<b>Witch</b>, HP")).toHaveValue("50");
});

test("a block pasted from a spreadsheet adds rows, and is one step to undo", async ({ page }) => {
  const start = await numbers(page);
  await paste(cell(page, "Barbarian, Class"), "Brute\t90\t12\r\nMonk\t70\t8\r\n");
  await expect
    .poll(async () => (await numbers(page)).slice(15))
    .toEqual(["Brute", "90", "12", "0", "40", "Monk", "70", "8", "0", "40"]);
  await button(page, "Undo").click();
  await expect.poll(() => numbers(page)).toEqual(start);
});

test("the keyboard alone edits, balances, opens a fight and steps through it", async ({ page }) => {
  const { keyboard } = page;
  const tabTo = async (target) => {
    for (let presses = 0; presses < 40 && !(await target.evaluate((element) => element.matches(":focus"))); presses++)
      await keyboard.press("Tab");
    await expect(target).toBeFocused();
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  await tabTo(cell(page, "Warrior, HP"));
  for (const key of ["ArrowDown", "ArrowRight", "9", "Alt+ArrowUp", "Alt+ArrowUp"]) await keyboard.press(key);
  await expect(cell(page, "Mage, Damage")).toHaveValue("11");
  await keyboard.press("Control+z");
  await expect(cell(page, "Mage, Damage")).toHaveValue("10");
  await tabTo(page.locator(".matchups .tile").first());
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await keyboard.press(key);
  await tabTo(button(page, "Balance"));
  await keyboard.press("Enter");
  await expect(finding(page, "duel")).toHaveText("Healer against Mage: both fall on turn 16.");
  await tabTo(button(page, "Play"));
  for (const key of ["End", "ArrowLeft"]) await keyboard.press(key);
  await expect(page.locator(".position")).toHaveText("Turn 15");
  await expect(page.locator(".turns [aria-current=true] th")).toHaveText("15");
});

test("a click on a matchup plays its fight to the end, and its chart saves as SVG", async ({ page }) => {
  await page.getByLabel("Playback speed").selectOption("4");
  await page.getByTitle("Barbarian against Healer").click();
  await expect(page.locator(".arena .fallen")).toHaveCount(2);
  const svg = await downloaded(page, () => button(page, "Save as SVG: Health through the fight").click());
  expect(svg).toMatch(/^<svg[^>]*xmlns=.*Barbarian/s);
  expect(svg).not.toContain("var(");
});
