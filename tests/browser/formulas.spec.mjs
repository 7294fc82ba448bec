// A designer's own formula, effects, levels and presets. The figures are worked out by hand.
import { shareLink } from "./documents.mjs";
import { audit, button, cell, downloaded, drop, expect, exportAs, finding, test } from "./fixtures.mjs";

const BARE = "Name,HP\nOrc,30\nElf,20";
const ARMED = "Name,HP,Damage,Rage\nOrc,30,5,3\nElf,20,5,1";

async function open(page, site, sheet) {
  await site.playground();
  await drop(page.locator(".balance"), "sheet.csv", sheet);
  await expect(finding(page, "import")).toContainText("classes imported");
}

const unfold = (page, title) => page.locator("summary", { hasText: title }).click();
const choose = async (page, menu, option) => {
  await button(page, menu).click();
  await button(page, option).click();
};
const formula = (page) => cell(page, "Damage of one blow").last();
const alerts = (page) => page.getByRole("alert");
const blow = (page) => page.locator(".classes figcaption", { hasText: "One blow" });
const embed = (site, tag, project) =>
  site.blog(`<${tag}><script type="text/plain">${JSON.stringify({ version: 1, ...project })}</script></${tag}>`);

test("a sheet of names and hit points gets a formula, and the stats that it names", async ({ page, site }) => {
  await open(page, site, BARE);
  await expect(page.locator(".import")).toContainText("so a formula gives it");
  await expect(page.getByLabel("Column of damage")).toHaveCount(0);

  await formula(page).fill("");
  await expect(alerts(page)).toHaveText([/^No class has a damage/]);
  await formula(page).fill("2d6 + a.might");
  await expect(alerts(page).locator("mark")).toHaveText("a.might");
  await button(page, "Add “might” as a number").click();
  await cell(page, "Orc, might").fill("4");
  await expect(blow(page)).toContainText("One blow of Orc on Elf: 11 on average");
  expect(await downloaded(page, () => exportAs(page, /CSV/))).toMatch(/^Name,HP,\S*might\nOrc,30,4\nElf,20,1/);
});

test("a column that was not read is completed, and becomes a stat", async ({ page, site }) => {
  await open(page, site, ARMED);
  await unfold(page, "Your own formula");
  await formula(page).pressSequentially("a.damage * a.ra");
  await expect(page.getByRole("listbox").getByRole("option")).toHaveText(["a.rage", "a.range"]);
  await page.keyboard.press("Enter");
  await expect(formula(page)).toHaveValue("a.damage * a.rage");
  await expect(cell(page, "Orc, rage")).toHaveValue("3");
  await expect(blow(page)).toContainText("15 on average");
});

test("a half-typed formula is marked, outlives a reload, and can be undone", async ({ page, site }) => {
  await open(page, site, BARE);
  await formula(page).fill("10");
  await formula(page).blur();
  await formula(page).fill("10 * (");
  await expect(alerts(page)).toHaveText([/The formula stops short/]);
  await expect(page.locator(".standings .badge")).toHaveText("Out of date");
  await button(page, "Undo").click();
  await expect(formula(page)).toHaveValue("10");
  await button(page, "Redo").click();

  await page.reload();
  await expect(formula(page)).toHaveValue("10 * (");
  await expect(alerts(page)).toHaveText([/The formula stops short/]);
  await unfold(page, "Your own formula");
  await expect(alerts(page)).toHaveText([/^Damage of one blow, column 7: /]);
});

test("the order of turns decides a fight that would fell both, and goes in a link", async ({ page, site, browser }) => {
  await open(page, site, "Name,HP\nOrc,20\nElf,19");
  await formula(page).fill("10");
  await expect(page.locator(".card.duel")).toContainText("both fall on turn 2");
  await cell(page, "Who acts first (the highest)").fill("100 - a.hp");
  await expect(page.locator(".replayed")).toContainText("Elf acts first, with 81 against 80. Elf beats Orc on turn 2");

  const other = await browser.newPage();
  await other.goto(await shareLink(page));
  await expect(finding(other, "duel")).toContainText("Elf beats Orc 100% of the time");
  await other.close();
});

test("an import offers the preset that its titles suggest", async ({ page, site }) => {
  await open(page, site, "Name,HP,Damage,To hit,AC\nOrc,30,1d8+2,0,30\nElf,20,1d6,0,30");
  await expect(page.locator(".import")).toContainText("The titles suggest the preset “d20”.");
  await button(page, "Use the preset “d20”").click();
  // Only a natural 20 hits, for 2d8 + 2.
  await expect(blow(page)).toContainText(/0\.[56] on average/);
  await expect(cell(page, "Who acts first (the highest)")).toHaveValue("d20");
  await button(page, "Undo").click();
  await expect(button(page, "Use the preset “d20”")).toBeVisible();
});

test("a wargame's profile is not asked for a column of damage", async ({ page, site }) => {
  await open(page, site, "Name,WS,S,T,W,A,Sv\nGuard,4+,3,3,1,1,5+\nOgre,3+,5,5,3,3,4+");
  await expect(page.locator(".import")).toContainText("The titles suggest the preset “Hit, wound, save”.");
  await expect(page.getByLabel("Column of damage")).toHaveCount(0);
});

test("a preset brings its stats and its chart, whose cells multiply a blow", async ({ page, site }) => {
  await open(page, site, BARE);
  await choose(page, "Start from a preset", "Monster battler");
  await cell(page, "Orc, type").fill("water");
  await cell(page, "Elf, type").fill("fire");
  await formula(page).fill("10 * types(a.type, b.type)");
  await expect(blow(page)).toContainText("20 on average");
  await cell(page, "water, fire").fill("3");
  await expect(blow(page)).toContainText("30 on average");
});

test("an effect is made in a form, and the replay shows it", async ({ page, site }) => {
  await open(page, site, ARMED);
  await unfold(page, "More on Orc");
  await page.getByLabel("Leaves an effect").check();
  await cell(page, "Name").fill("Venom");
  await cell(page, "Turns").fill("0");
  await expect(page.locator(".action").getByRole("alert")).toHaveText(/^Turns: 0 is out of range/);
  await expect(alerts(page)).toHaveCount(1);
  await cell(page, "Turns").fill("2");
  await cell(page, "Damage a turn").fill("3");

  await expect(page.locator(".traits")).toHaveText("Orc Venom");
  // The Elf loses 5, then 8 a turn.
  await expect(page.locator(".replayed")).toContainText("Orc beats Elf on turn 3");
  const turn = page.locator(".turns tbody tr").nth(2);
  await expect(turn).toContainText("suffers 3, deals 5");
  await turn.click();
  await expect(page.locator(".arena .effect")).toHaveText("Venom (2)");
});

test("the replay shows the dice of each blow", async ({ page, site }) => {
  await open(page, site, BARE);
  await formula(page).fill("2d6 + 1");
  const turn = page.locator(".turns tbody tr").nth(1);
  const action = turn.locator("td.text").first();
  await expect(action).toHaveText(/^deals \d+ 2d6: \d, \d$/);
  const [dealt, , , first, second] = (await action.textContent()).match(/\d+/g).map(Number);
  expect(dealt).toBe(first + second + 1);
  await turn.click();
  await expect(page.locator(".arena .die").first()).toHaveText(`2d6: ${first}, ${second}`);
});

test("an ability waits for its condition, and stops when its uses are spent", async ({ page, site }) => {
  await open(page, site, ARMED);
  await unfold(page, "More on Orc");
  await button(page, "Add an ability").click();
  await cell(page, "Ability 1, Damage").fill("1");
  await cell(page, "Ability 1, Cooldown").fill("1");
  await cell(page, "Used only when").fill("b.hp <");
  await expect(alerts(page)).toHaveText([/The formula stops short/]);
  await cell(page, "Used only when").fill("b.hp <= 10");
  await cell(page, "Uses in a fight").fill("1");
  await expect(page.locator(".turns tbody td:nth-child(3)")).toHaveText([
    "",
    "deals 5",
    "deals 5",
    "Ability 1, deals 1",
    "deals 5",
    "deals 5",
  ]);
});

test("stats grow with the level, and a goal can be set at several", async ({ page, site }) => {
  await open(page, site, ARMED);
  await unfold(page, "nothing grows");
  await choose(page, "Let a stat grow", "HP");
  await cell(page, "Elf, HP per level").fill("5");
  await page.getByRole("slider", { name: "Adjust Level" }).fill("11");
  await expect(page.locator(".arena .health b")).toHaveText(["60", "70"]);
  await expect(page.locator(".matchups h2")).toHaveText("Matchups, at level 11");
  await expect(page.locator("figcaption", { hasText: "Win rate by level, Orc against Elf" })).toBeVisible();

  await cell(page, "At these levels").fill("1, 6");
  // Both have 45 hit points at level 6.
  await expect(page.locator(".goal")).toContainText("0 of 2 at level 1; 2 of 2 at level 6");
  await button(page, "Let Balance change growth too").click();
  await expect(page.locator("summary", { hasText: "What may change" })).toContainText("HP per level");
});

test("a stat that is removed takes its growth with it", async ({ page, site }) => {
  const unit = (name) => ({ name, hp: 20, damage: 5, stats: { luck: 1 }, growth: { luck: 1 } });
  await embed(site, "duelab-balance", { classes: [unit("Orc"), unit("Elf")], goal: { kind: "targets" } });
  await cell(page, "Orc, luck").click();
  await unfold(page, "More on Orc");
  await button(page, "Remove the column luck").click();
  await expect(page.locator(".classes .sheet thead th")).toHaveText(["Class", "HP", "Damage"]);
  await expect(alerts(page)).toHaveCount(0);
});

test("Balance tunes a stat of the designer's own, and the matchup is explained by it", async ({ page, site }) => {
  const unit = (name, might) => ({ name, hp: 40, stats: { might } });
  await embed(site, "duelab-balance", {
    rules: { distance: 0, rows: 40, formula: "d6 + a.might", initiative: "d20" },
    classes: [unit("Orc", 6), unit("Elf", 3)],
    variables: { "stats.might": { min: 1, max: 9 } },
    goal: { kind: "targets", winRate: [45, 55] },
  });
  await expect(page.locator(".why tbody th.text")).toHaveText(["HP", "might"]);
  await button(page, "Balance").click();
  await expect(finding(page, "search")).toContainText("Goal met");
  await expect(cell(page, "Orc, might")).toHaveValue(await cell(page, "Elf, might").inputValue());
  await expect(page.locator(".inexact")).toHaveCount(0);
});

test("every card that shows a sampled figure gives its error", async ({ page, site }) => {
  const giant = (name) => ({ name, hp: 5000, drain: 10 });
  await embed(site, "duelab-balance", {
    rules: { distance: 0, rows: 60, formula: "uniform(1, 20) * 100 + d20" },
    classes: [giant("Orc"), { ...giant("Elf"), hp: 5500 }],
    variables: { hp: { min: 5000, max: 5500, step: 500 } },
    goal: { kind: "targets", field: { winRate: [47, 53] } },
  });
  await unfold(page, "Metagame");
  for (const card of ["standings", "matchups", "metagame", "duel", "why"]) {
    await expect(page.locator(`.card.${card}`)).toContainText(/within [\d.]+ points/, { timeout: 30_000 });
  }
  await page.locator(".matchups select").selectOption("duration");
  await expect(page.locator(".matchups .inexact")).toBeVisible();
});

test("a formula can be given to a duel that stands alone", async ({ page, site }) => {
  await site.blog('<duelab-duel example="little-mmo"></duelab-duel>');
  await unfold(page, "Change the numbers");
  await unfold(page, "Your own formula");
  await formula(page).fill("a.damage + d4");
  await expect(finding(page, "duel")).toContainText("of the time");
  await expect(alerts(page)).toHaveCount(0);
  await formula(page).press("Escape");
  await expect(formula(page)).toHaveValue("");
  await expect(finding(page, "duel")).not.toContainText("of the time");
});

for (const [locale, colorScheme, width, example] of [
  ["en", "light", 1280, "d20"],
  ["fr", "dark", 320, "jrpg"],
]) {
  test.describe(`${locale}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 900 }, reducedMotion: "reduce" });

    test(`axe finds nothing in the example ${example}, with its forms open`, async ({ page, site }) => {
      await site.playground(example);
      await page.locator(".traits button").last().click();
      await page.locator(".classes summary").last().click();
      await expect(page.locator(".action").first()).toBeVisible();
      await expect(page.locator(".stale")).toHaveCount(0, { timeout: 30_000 });
      await audit(page, width);
    });
  });
}
