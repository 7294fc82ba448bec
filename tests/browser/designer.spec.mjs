import { data } from "../api/reference.mjs";
import {
  button,
  cell,
  downloaded,
  drop,
  expect,
  exportAs,
  finding,
  numbers,
  paste,
  test,
  watchJobs,
} from "./fixtures.mjs";

const sheet = String(data("units.csv"));

async function aimAtTheImpossible(page) {
  await cell(page, "Win rate, Min").fill("50");
  await cell(page, "Win rate, Max").fill("50");
}

test("a dropped sheet is explained, corrected, balanced, and given back with only its changes", async ({
  page,
  site,
}) => {
  await site.playground();
  await drop(page.locator(".balance"), "units.csv", sheet);
  await expect(finding(page, "import")).toContainText("3 classes imported");
  await expect(cell(page, "Duelist, Damage")).toHaveValue("8-12");
  await expect(page.locator(".sheet th")).toHaveText(["Class", "HP", "Damage", "Cooldown", "Armour", "Hit %"]);
  await expect(page.locator(".import .notice")).toContainText("“Defense” means different things");
  await page.getByLabel("Defense").selectOption("armor");
  await expect(cell(page, "Warden, Armour")).toHaveValue("2");
  await button(page, "Done").click();
  await page.getByRole("combobox", { name: "Goal" }).selectOption("targets");
  await button(page, "Balance").click();
  await expect(finding(page, "search")).toContainText("Goal met");
  const exported = await downloaded(page, () => exportAs(page, /CSV/));
  const [before, after] = [sheet, exported.replace("\ufeff", "")].map((text) => text.split(/[;\n]/));
  expect(after).toHaveLength(before.length);
  await expect(page.locator(".changes li")).toHaveCount(after.filter((text, index) => text !== before[index]).length);
});

test("ten roles are dropped on the page, and balanced on every core", async ({ page, site }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }));
  await site.playground();
  await drop(page.locator(".balance"), "ten-roles.csv", data("ten-roles.csv").toString());
  await expect(finding(page, "import")).toContainText("10 classes imported");
  await button(page, "Done").click();
  const before = await numbers(page);
  const jobs = await watchJobs(page);
  await button(page, "Balance").click();
  await expect(page.locator(".changes li").first()).toBeVisible();
  const islands = (await jobs()).filter((job) => job.startsWith("island"));
  expect(islands).toEqual([1, 2, 3].map((worker) => `island in worker ${worker}`));
  expect(page.workers()).toHaveLength(3);
  expect(await numbers(page)).not.toEqual(before);
});

test("a workbook opens on its first roster, with a choice of sheet", async ({ page, site }) => {
  await site.playground();
  await button(page, "Import").click();
  await page.locator("input[type=file]").setInputFiles("tests/data/units.xlsx");
  await expect(cell(page, "Fusilière, Hit %")).toHaveValue("75");
  await page.getByLabel("Sheet", { exact: true }).selectOption({ label: "Bosses" });
  await expect(cell(page, "Hydra, HP")).toHaveValue("900");
});

test("a sheet pasted with a bad cell names it, and replaces nothing until it is mended", async ({ page, site }) => {
  await site.playground();
  await paste(cell(page, "Warrior, HP"), "Name\tHP\tDamage\nOrc\t30\t5\nElf\tlots\t7\nImp\t9\t2");
  await expect(page.getByRole("alert")).toContainText("Line 3, column 2: “HP” needs a number, not “lots”.");
  await expect(cell(page, "Warrior, HP")).toBeVisible();
  await cell(page, "Your sheet, as text").fill(
    "| Name | HP | Damage |\n|---|---|---|\n| Orc | 30 | 5 |\n| Elf | 20 | 7 |",
  );
  await expect(cell(page, "Elf, HP")).toHaveValue("20");
});

test("an exported project opens again whole", async ({ page, site }) => {
  await site.playground("skirmish");
  await cell(page, "Archer, Damage").fill("2d4+3");
  await expect(page.getByLabel("Example")).toHaveValue("own");
  const exportProject = () => downloaded(page, () => exportAs(page, /JSON/));
  const json = await exportProject();
  expect(JSON.parse(json).classes[2]).toMatchObject({ damage: 3, dice: "2d4" });
  await page.getByLabel("Example").selectOption("arena");
  await paste(page.locator(".balance"), json);
  await expect(finding(page, "import")).toContainText("6 classes imported");
  expect(JSON.parse(await exportProject())).toEqual(JSON.parse(json));
});

test("the solver keeps an accepted change and works around a refused one", async ({ page, site }) => {
  await site.playground("skirmish");
  await button(page, "Balance").click();
  await expect(page.locator(".side h3")).toHaveText([/Before.* of 15/, /After 15 of 15/]);
  await expect(page.locator(".search")).toContainText(/Fragile:|Robust:/);
  const lines = await page.locator(".changes li > span").allTextContents();
  const [, name, stat, from] = /^(\w+): (\w+) (\S+) →/.exec(lines[0]);
  await button(page, `Accept ${lines.at(-1)}`).click();
  await button(page, `Refuse ${lines[0]}`).click();
  await expect(page.locator(".changes s")).toHaveText(lines[0]);
  await expect(finding(page, "search")).toContainText("Goal met");
  await expect(cell(page, `${name}, ${stat}`)).toHaveValue(from);
  await expect(button(page, `Accept ${lines.at(-1)}`)).toHaveAttribute("aria-pressed", "true");
});

test("a goal out of reach shows what is missed, and the lock that is in the way", async ({ page, site }) => {
  const classes = [
    { name: "Orc", hp: 90, damage: 5, dice: "d6" },
    { name: "Elf", hp: 40, damage: 5, dice: "d6" },
  ];
  const cells = [
    { class: "Orc", stat: "hp", locked: true },
    { class: "Elf", stat: "hp", locked: true },
  ];
  const project = {
    classes,
    cells,
    rules: { rows: 60, distance: 0 },
    variables: { hp: { min: 60, max: 100 } },
    goal: { kind: "targets", winRate: [45, 55] },
  };
  await site.blog(`<duelab-balance><script type="text/plain">${JSON.stringify(project)}</script></duelab-balance>`);
  await button(page, "Balance").click();
  await expect(page.locator(".shortfall")).toContainText("Orc against Elf");
  await expect(page.locator(".shortfall")).toContainText("the tightest band reached is");
  await page.locator(".shortfall li", { hasText: "Unlock Elf, HP" }).getByRole("button").click();
  await expect(finding(page, "search")).toContainText("Goal met");
});

test("a matchup is explained by steps, breakpoints and a sweep", async ({ page, site }) => {
  await site.playground();
  // 50 HP fall in five blows of 10, and in four from 13 up; one more point of health takes a sixth blow.
  await expect(page.locator(".why .figures tr", { hasText: "Damage" })).toContainText("+3 saves 1 turn");
  await expect(page.locator(".why .figures tr", { hasText: "HP" })).toContainText("+1 lasts 1 turn longer");
  await page.getByLabel("Figure shown").selectOption("winRate");
  await page.getByLabel("Stat to sweep").selectOption("damage");
  const rates = (damage) =>
    page.locator(".why .chart tr", { has: page.getByRole("rowheader", { name: damage, exact: true }) }).locator("td");
  await expect(rates("9")).toHaveText(["0%", "0%", "0%"]);
  await expect(rates("12")).toHaveText(["50%", "50%", "50%"]);
  await expect(rates("13")).toHaveText(["100%", "100%", "100%"]);
});

test("editing during a search drops it, and leaves no result looking current", async ({ page, site }) => {
  await site.playground("arena");
  await aimAtTheImpossible(page);
  await button(page, "Balance").click();
  await expect(page.locator(".search")).toContainText("Best so far");
  await cell(page, "Ogre, HP").fill("345");
  const edited = await numbers(page);
  await expect(finding(page, "search")).toContainText("The search was dropped");
  await page.waitForTimeout(500);
  expect(await numbers(page)).toEqual(edited);
  await expect(page.locator(".patch")).toHaveCount(0);
});

test("Stop gives the best so far, and a later edit marks it as out of date", async ({ page, site }) => {
  await site.playground("arena");
  await aimAtTheImpossible(page);
  await button(page, "Balance").click();
  await expect(page.locator(".search")).toContainText("Best so far");
  await button(page, "Stop").click();
  await expect(finding(page, "search")).toContainText("Stopped");
  await cell(page, "Ogre, HP").fill("499");
  for (const card of ["search", "patch"]) await expect(page.locator(`.${card} .badge`)).toHaveText("Out of date");
  await expect(page.locator(".shortfall")).toHaveCount(0);
  await expect(page.getByRole("button", { name: /^Refuse/ }).first()).toBeDisabled();
});
