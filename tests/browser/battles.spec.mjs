// The page of battles, as a game master, a designer of armies and a board gamer use it.
import { data } from "../api/reference.mjs";
import { audit, button, cell, downloaded, drop, expect, exportAs, finding, paste, test } from "./fixtures.mjs";

const [INFANTRY, CHEAP_FIRST, DEAR_FIRST] = JSON.parse(data("battles.json"));
const RATS = "Name,HP,Damage,Cost\nHero,30,5,30\nRat,20,1,10\nBat,10,1,10";

const percent = (chance) => `${(100 * chance).toFixed(1)}%`;
const choose = (page, name, value) => page.getByRole("combobox", { name, exact: true }).selectOption(value);

async function open(page, site, example) {
  await page.goto(`${site.folder}battle.html`);
  await expect(finding(page, "odds")).toBeVisible();
  if (example) await page.locator(".toolbar select").selectOption(example);
}

async function openOn(site, { battle }) {
  await site.blog(`<duelab-battle><script type="application/json">${JSON.stringify(battle)}</script></duelab-battle>`);
}

/** The cards that take many battles wait until they are seen. */
async function scrollThrough(page) {
  for (const card of await page.locator(".card").all()) await card.scrollIntoViewIfNeeded();
}

test("a board game's odds are exact, and follow the order of losses", async ({ page, site }) => {
  await openOn(site, CHEAP_FIRST);
  await expect(finding(page, "odds")).toContainText(`Side A wins ${percent(CHEAP_FIRST.result.win)} of battles`);
  await expect(page.locator(".precision")).toHaveText("Exact");
  await button(page, "Move Tank (Side A) up the list").click();
  await expect(cell(page, "Side A")).toHaveValue("5 Tank, 7 Raider");
  await expect(finding(page, "odds")).toContainText(`Side B wins ${percent(DEAR_FIRST.result.loss)} of battles`);
});

test("the least count that reaches a target is found, and can be taken", async ({ page, site }) => {
  await openOn(site, INFANTRY);
  await cell(page, "Count of Raider (Side A)").fill("5");
  // Twelve raiders win 58.8%, and one fewer is worth more than four points.
  await cell(page, "To win, in %").fill("58");
  await expect(finding(page, "how-many")).toContainText("It takes 12 × Raider for side A to win 58% of battles");
  await button(page, "Take 12").click();
  await expect(finding(page, "odds")).toContainText(percent(INFANTRY.result.win));
});

test("a side is typed or stepped, and a slip loses nothing", async ({ page, site }) => {
  await open(page, site);
  await expect(page.locator(".precision")).toContainText("Estimated, to ±0.2 points");
  await cell(page, "Side B").fill("an ogre and 6 goblins");
  await expect(page.locator(".falls").last().locator("li")).toHaveCount(7);
  await button(page, "One fewer Goblin (Side B)").click();
  await expect(cell(page, "Side B")).toHaveValue("Ogre, 5 Goblin");
  await cell(page, "Side B").fill("Ogre, 5 Gobblin");
  await expect(page.locator(".sides .bad")).toContainText("Did you mean “Goblin”");
  await cell(page, "Side B").press("Escape");
  await expect(cell(page, "Side B")).toHaveValue("Ogre, 5 Goblin");
  await cell(page, "Count of Goblin (Side B)").fill("1000");
  await expect(page.getByRole("alert")).toHaveText("This side has 1001 fighters, and the limit is 1000.");
  await expect(page.locator(".odds .badge")).toHaveText("Out of date");
  await button(page, "Undo").click();
  await button(page, "Remove Ogre (Side B)").dblclick();
  await expect(cell(page, "Side B")).toHaveValue("5 Goblin");
  await cell(page, "Goblin, Class").fill("Kobold");
  await expect(cell(page, "Side B")).toHaveValue("5 Kobold");
  await page.reload();
  await expect(cell(page, "Side B")).toHaveValue("5 Kobold");
});

test("a sheet is pasted, bought by a budget, and watched to its end", async ({ page, site }) => {
  await open(page, site);
  await paste(page.locator("body"), RATS);
  await expect(cell(page, "Side A")).toHaveValue("Hero");
  await page.getByText("Rules of the fight").click();
  await cell(page, "Starting distance").fill("0");
  await cell(page, "Budget of each side").fill("30");
  await expect(cell(page, "Side B")).toHaveValue("30 gold of Rat");
  await expect(cell(page, "Count of Rat (Side B)")).toHaveValue("3");
  // The hero needs 12 turns, and takes 3 + 2 + 1 in each four of them.
  await expect(finding(page, "odds")).toContainText("Side A wins 100% of battles, and someone on side A falls in 0%");
  await expect(page.getByRole("row", { name: "Value lost" })).toContainText("30 of 30");
  await expect(page.locator(".told")).toHaveText("Side A wins this one on turn 12, with 1 of 1 standing.");
  await page.locator(".stepper input").fill("4");
  await expect(page.locator(".story")).toContainText("Hero: hits Rat 1 for 5.");
  await expect(page.locator(".story")).toContainText("Rat 1 falls.");
  await expect(page.locator(".battlefield .fallen")).toHaveCount(1);
  // With their wounds shared, all three strike for ten turns.
  await choose(page, "Side A aims at", "spread");
  await expect(finding(page, "odds")).toContainText("Side B wins 100%");
});

test("two hundred a side are drawn apart from each other, and told by class", async ({ page, site }) => {
  await site.blog('<duelab-battle example="clash" a="200 spearmen" b="120 swordsmen, 80 crossbowmen"></duelab-battle>');
  const fighters = page.locator(".battlefield .fighter");
  await expect(fighters).toHaveCount(400);
  const places = await fighters.evaluateAll((all) => all.map(({ style }) => style.translate));
  expect(new Set(places).size).toBe(400);
  await page.locator(".stepper input").fill("1");
  await expect(page.locator(".story")).toContainText("Spearman (Side A): 200 walk.");
});

test("tuning changes the monsters alone, and Balance has the same roster", async ({ page, site }) => {
  await open(page, site);
  const party = () =>
    page
      .locator(".classes tbody tr")
      .evaluateAll((rows) =>
        rows.slice(0, 4).flatMap((row) => [...row.querySelectorAll("input")].map(({ value }) => value)),
      );
  const before = await party();
  await button(page, "Tune").dblclick();
  await expect(finding(page, "tuning")).toContainText("Goal met", { timeout: 30_000 });
  await expect(page.locator(".battle-standings .good")).toBeVisible();
  await expect(page.locator(".changes li").first()).toContainText(/Ogre|Goblin/);
  expect(await party()).toEqual(before);
  await button(page, "Tune").click();
  await expect(finding(page, "tuning")).toContainText("Already on target");
  await cell(page, "Ogre, AC").fill("13");
  await page.getByRole("link", { name: "Balance" }).click();
  await expect(cell(page, "Ogre, AC")).toHaveValue("13");
  await cell(page, "Ogre, Class").fill("Troll");
  await page.getByRole("link", { name: "Battles" }).click();
  await expect(cell(page, "Side B")).toHaveValue("Troll, 4 Goblin");
});

test("armies of equal cost are compared, opened and priced", async ({ page, site }) => {
  await open(page, site);
  await drop(page.locator(".battle"), "units.csv", "Name,HP,Damage,Cost\nTwin,40,2,100\nOther twin,40,2,400");
  await cell(page, "Budget of an army").fill("2000");
  const tile = page.locator(".armies .tile").first();
  await expect(tile).toHaveText(/^\+[89]\d%$/);
  await tile.click();
  await expect(cell(page, "Side B")).toHaveValue("2000 gold of Other twin");
  await button(page, "Find even prices").click();
  // Two classes that are alike are worth the same, and prices keep their geometric mean.
  await expect(cell(page, "Twin, Cost")).toHaveValue("200");
  await expect(cell(page, "Other twin, Cost")).toHaveValue("200");
  await expect(tile).toHaveText("0%");
});

test("an exported battle opens again, and a project's battles are shown in Balance", async ({ page, site }) => {
  await open(page, site, "invasion");
  await cell(page, "Side A").fill("9 raiders");
  const text = await downloaded(page, () => exportAs(page, "The battle and its classes"));
  await page.locator(".toolbar select").selectOption("clash");
  await drop(page.locator(".battle"), "battle.json", text);
  await expect(cell(page, "Side A")).toHaveValue("9 Raider");

  const { classes, rules, sides } = INFANTRY.battle;
  const project = { classes, rules, goal: { kind: "targets", battles: [{ sides, winRate: [70, 80] }] } };
  await site.blog(
    `<duelab-balance><script type="application/json">${JSON.stringify(project)}</script></duelab-balance>`,
  );
  await cell(page, "Guard, Class").fill("Sentry");
  await expect(page.locator(".battle-standings tbody tr")).toContainText("12 Raider against 8 Sentry59%, off target");
});

test("a side that a tag misspells is refused by its attribute", async ({ page, site }) => {
  await site.blog('<duelab-battle b="3 Orges"></duelab-battle>');
  await expect(page.locator("duelab-battle")).toHaveAttribute("data-state", "error");
  await expect(page.getByRole("alert")).toContainText("Orges");
});

for (const [locale, colorScheme, width, example] of [
  ["en", "light", 1280, "clash"],
  ["fr", "dark", 320, "dungeon"],
  ["fr", "light", 320, "invasion"],
]) {
  test.describe(`${locale}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 900 }, reducedMotion: "reduce" });

    test("axe finds nothing and the page does not scroll sideways", async ({ page, site }) => {
      await open(page, site, example);
      await scrollThrough(page);
      await page.locator(".how-many select").scrollIntoViewIfNeeded();
      await expect(finding(page, "how-many")).toBeVisible({ timeout: 30_000 });
      await page.locator(".stepper input").fill("5");
      await audit(page, width);
    });
  });
}
