import { button, cell, expect, finding, test } from "./fixtures.mjs";

const square = (page, row, value, dealer) => page.locator(`.of-${row} [data-place="${value} ${dealer}"]`);
const start = async (page, example) => {
  await button(page, "Examples").click();
  await button(page, example).click();
};

test("a painted cell becomes a rule, is priced, and is mended", async ({ page, site }) => {
  await site.blog('<duelab-casino example="best"></duelab-casino>');
  await expect(finding(page, "chart")).toContainText("The house keeps 0.41% of your bets.No cell is wrong.");
  await button(page, "Stand").first().click();
  await square(page, "hard", 11, 6).click();
  await expect(cell(page, "Rules of your chart")).toHaveValue(
    /^stand if not soft and total = 11 and pair = 0 and dealer = 6 {2}# painted/,
  );
  await expect(page.locator(".mistakes li")).toHaveText([/^Hard 11 against 6double rather than stand/]);
  await button(page, "Mend: Hard 11 against 6").dblclick();
  await expect(finding(page, "chart")).toContainText("No cell is wrong.");
  await expect(square(page, "hard", 11, 6)).toHaveText("D");
});

test("a drag paints a line as one step to undo, and the keyboard paints too", async ({ page, site }) => {
  await site.blog('<duelab-casino example="dealer"></duelab-casino>');
  await button(page, "Split").first().click();
  await square(page, "pair", 8, 2).hover();
  await page.mouse.down();
  for (const dealer of [3, 4]) await square(page, "pair", 8, dealer).hover();
  await page.mouse.up();
  await expect(page.locator(".of-pair td.split")).toHaveCount(3);
  await button(page, "Undo").click();
  await expect(page.locator(".of-pair td.split")).toHaveCount(0);
  await square(page, "pair", 2, 2).focus();
  for (const key of ["ArrowDown", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect(square(page, "pair", 3, 3)).toHaveClass(/split/);
});

test("gaps are shown and closed, and a rule that can't be read keeps the chart", async ({ page, site }) => {
  await site.blog(
    '<duelab-casino><script type="text/plain">hit if total < 16\nstand if total > 16</script></duelab-casino>',
  );
  await expect(finding(page, "chart")).toContainText("30 cells have no action.");
  await button(page, "Stand there").click();
  await expect(finding(page, "chart")).toContainText("The house keeps");
  await cell(page, "Rules of your chart").fill("hit if totl < 16");
  await expect(page.getByRole("alert")).toContainText("total");
  await expect(square(page, "hard", 20, 2)).toContainText("S");
  await start(page, "An empty chart");
  await expect(square(page, "hard", 20, 2)).toHaveText("?");
});

test("each house rule has its published worth, and changes the best chart", async ({ page, site }) => {
  await site.blog('<duelab-casino example="best"></duelab-casino>');
  const rule = (name) => page.locator(".house li", { hasText: name });
  await page.locator(".house").scrollIntoViewIfNeeded();
  await expect(rule("Late surrender")).toContainText("+0.07%", { timeout: 20_000 });
  await expect(rule("Double after a split")).toContainText("+0.14%");
  await expect(square(page, "hard", 16, 10)).toHaveText("H");
  await page.getByLabel("Late surrender").check();
  await expect(square(page, "hard", 16, 10)).toHaveText("Rs");
});

test("the drill marks an answer, and any hand has a value for each action", async ({ page, site }) => {
  await site.blog('<duelab-casino surrender decks="6"></duelab-casino>');
  const hand = page.locator(".card.hand");
  await expect(hand.locator("li")).toHaveText([/Surrender.*−50.0%/, /Hit.*−53.5%/, /Stand.*−54.1%/, /Double/]);
  await hand.getByLabel("Card 2").selectOption("10");
  await button(hand, "Add a card").click();
  await expect(hand.getByRole("alert")).toBeVisible();
  const drill = page.locator(".drill");
  await button(drill, "Stand").dblclick();
  await expect(drill).toContainText(/right out of 1/);
  await expect(drill.locator("li", { hasText: "your choice" })).toContainText("Stand");
  await button(drill, "Next hand").click();
  await expect(drill).toContainText("What would you do?");
});
