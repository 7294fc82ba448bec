// A designer's patch, from a sheet of roles to a whole game.
import { inflateSync } from "node:zlib";
import { data, dice } from "../api/reference.mjs";
import { dialog, shareLink } from "./documents.mjs";
import { audit, button, cell, downloaded, drop, expect, exportAs, finding, numbers, test } from "./fixtures.mjs";

const tenRoles = String(data("ten-roles.csv"));

function wholeGame(count) {
  const roll = dice(count);
  const row = (_, index) =>
    `Unit ${index},${index % 50 === 0 ? "North" : "South"},${roll(90, 110)},1d6+${roll(7, 8)},secret ${index}`;
  return ["Name,Realm,HP,Damage,Remark", ...Array.from({ length: count }, row), ""].join("\n");
}

async function open(page, site, sheet) {
  await site.playground();
  await drop(page.locator(".balance"), "sheet.csv", sheet);
  await expect(finding(page, "import")).toContainText("classes imported");
  await button(page, "Done").click();
}

async function balance(page) {
  await button(page, "Balance").click();
  await expect(finding(page, "search")).toContainText("Goal met");
}

const lines = (page) => page.locator(".changes li > span");
const tiers = (page) => page.locator(".card.tiers");
const exported = async (page) => (await downloaded(page, () => exportAs(page, /CSV/))).split("\n");
const embed = (site, project) =>
  site.blog(`<duelab-balance><script type="text/plain">${JSON.stringify(project)}</script></duelab-balance>`);

test("ten roles get a patch in the sheet's notation, and a smaller one can be chosen", async ({ page, site }) => {
  await open(page, site, tenRoles);
  const before = await numbers(page);
  const changedCells = async () => (await numbers(page)).filter((text, index) => text !== before[index]).length;
  await button(page, "Balance").dblclick();
  await expect(finding(page, "search")).toContainText("Goal met");
  await expect(finding(page, "standings")).toContainText("10 of 10 classes on target");
  await expect(page.locator(".choice")).toHaveCount(3);
  const whole = await changedCells();
  await expect(lines(page)).toHaveCount(whole);
  for (const line of await lines(page).allTextContents()) {
    const [, name, from] = /^(\w+): (?:HP|Damage) (\S+) → \S+$/.exec(line);
    expect(tenRoles).toMatch(new RegExp(`^${name},.*,${from},`, "m"));
  }

  await page.getByRole("button", { name: /^Use this patch: Small/ }).click();
  await expect.poll(changedCells).toBeLessThan(whole);
  const small = await changedCells();
  await expect(lines(page)).toHaveCount(small);
  await button(page, "Undo").click();
  await expect(lines(page)).toHaveCount(whole);
  await button(page, "Redo").click();
  await page.reload();
  await expect(page.locator(".choice.chosen")).toContainText(`Small: ${small} change`);
});

test("a refused change is worked around, and the note copies as Markdown", async ({ page, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, site, "Name,HP,Damage\nOrc,100,8-14\nElf,80,8-14\nImp,90,8-14");
  await balance(page);
  const line = await lines(page).first().textContent();
  await button(page, `Refuse ${line}`).dblclick();
  await expect(page.locator(".changes s")).toHaveText([line]);
  await expect(finding(page, "search")).toContainText("Goal met");
  const kept = await lines(page).allTextContents();
  expect(kept).not.toContain(line);
  await button(page, "Copy as Markdown").click();
  const markdown = await page.evaluate(() => navigator.clipboard.readText());
  expect(markdown.replace(/ \([+−-]\d+%\)$/gm, "")).toBe(`## Patch note\n\n- ${kept.join("\n- ")}\n`);
});

test("a hard counter is named, and softening it gives its pair a target", async ({ page, site }) => {
  await open(page, site, tenRoles);
  await balance(page);
  const counter = page.locator(".counters li").first();
  const [, winner, loser] = /^(\w+) beats (\w+) >?(9\d|100)/.exec(await counter.textContent());
  await counter.getByRole("button").click();
  await page.getByText("1 pair set apart").click();
  await expect(cell(page, `${winner} against ${loser}, Win rate, Max`)).toHaveValue("85");
  await expect(finding(page, "search")).toContainText("of 11 targets met");
});

test("the field stays balanced around a number that is typed", async ({ page, site }) => {
  await open(page, site, "Name,HP,Damage\nOrc,100,8-14\nElf,100,8-14\nImp,100,8-14");
  await page.getByLabel("Keep balanced as I edit").check();
  await cell(page, "Orc, HP").fill("108");
  await expect(finding(page, "search")).toContainText("Goal met");
  await expect(finding(page, "standings")).toContainText("3 of 3 classes on target");
  await expect(cell(page, "Orc, HP")).toHaveValue("108");
  await expect(lines(page).nth(1)).toBeVisible();
});

const duellists = [
  { name: "Orc", hp: 100, damage: 5, dice: "d6" },
  { name: "Elf", hp: 90, damage: 5, dice: "d6" },
];

test("a length that the rules forbid is said at once, with the way out", async ({ page, site }) => {
  const goal = { kind: "targets", duration: [25, 30] };
  await embed(site, { classes: duellists, rules: { rows: 20 }, variables: { hp: { min: 50, max: 400 } }, goal });
  await expect(page.locator(".card.goal")).toContainText("the rules end them after 20 rows");
  await expect(button(page, "Balance")).toBeDisabled();
  await page.getByRole("button", { name: /^Let fights last/ }).click();
  await balance(page);
});

test("a band for all pairs that is not centred is explained", async ({ page, site }) => {
  await embed(site, { classes: duellists, goal: { kind: "targets", winRate: [45, 55] } });
  await cell(page, "Win rate, Max").fill("80");
  await expect(page.locator(".goal .notice")).toContainText("is not centred on 50");
});

test("Little MMO with too little health is advised to raise that bound", async ({ page, site }) => {
  const project = JSON.parse(data("../../www/engine/examples/little-mmo.json"));
  project.variables.hp.max = 35;
  project.variables.damage.min = 15;
  await embed(site, project);
  await button(page, "Balance").click();
  const advice = page.locator(".shortfall li", { hasText: "Widen HP" });
  await expect(advice).toContainText("meets the goal");
  await advice.getByRole("button").click();
  await expect(finding(page, "search")).toContainText("Proved optimal");
});

test("a part of a whole game is picked by an unread column, patched, and exported whole", async ({ page, site }) => {
  const sheet = wholeGame(300);
  await open(page, site, sheet);
  await expect(finding(page, "tiers")).toContainText("Every pair has met");
  await cell(page, "Filter by Realm").fill("north");
  await button(page, "Select these 6").click();
  await expect(tiers(page).getByRole("status")).toHaveText("6 of 300 shown; 6 selected");
  await balance(page);
  const changed = new Set((await lines(page).allTextContents()).map((line) => line.split(":")[0]));
  const before = sheet.split("\n");
  const after = await exported(page);
  expect(after).toHaveLength(before.length);
  expect(after.filter((row, index) => row !== before[index]).map((row) => row.split(",")[0])).toEqual([...changed]);
});

test("a class of a selection is renamed, added and removed in the whole game", async ({ page, site, context }) => {
  const sheet = wholeGame(300);
  await open(page, site, sheet);
  await cell(page, "Unit 1, HP").click();
  await page.locator(".classes .sheet input").nth(3).fill("Hero");
  await expect.poll(async () => (await exported(page))[2]).toBe(sheet.split("\n")[2].replace("Unit 1", "Hero"));
  await button(page, "Add a class").click();
  await expect(tiers(page).getByRole("status")).toHaveText("301 of 301 shown; 13 selected");
  await cell(page, "Unit 2, HP").click();
  await page.getByText("More on Unit 2").click();
  await button(page, "Remove Unit 2").click();
  await expect(lines(page)).toHaveText([/^Hero: .*Unit 1 → Hero$/, /: new class$/, "Unit 2: removed"]);
  const rows = await exported(page);
  expect(rows.filter((row) => /^Unit 2,|secret 2$/.test(row))).toEqual([]);
  expect(rows).toHaveLength(302);

  const other = await context.newPage();
  await other.goto(site.address);
  await expect(tiers(other).getByRole("status")).toHaveText("300 of 300 shown; 12 selected");
  await button(other, "Undo").click();
  await expect(tiers(page).getByRole("status")).toHaveText("301 of 301 shown; 13 selected");
});

for (const field of ["Filter by Realm", "Search the classes"]) {
  test(`a link holds the unread column that “${field}” uses, and no other`, async ({ page, site }) => {
    await open(page, site, wholeGame(300));
    await expect(finding(page, "tiers")).toContainText("Every pair has met");
    await cell(page, field).fill("north");
    const names = tiers(page).locator("tbody th");
    await expect(names).toHaveCount(6);
    const shown = await names.allTextContents();
    await button(page, "Share").click();
    await expect(dialog(page)).toContainText("filtered by are included either way");
    await button(dialog(page), "Close").click();
    const link = await shareLink(page);
    expect(String(inflateSync(Buffer.from(/state=([\w-]+)/.exec(link)[1], "base64url")))).not.toMatch(/secret|Remark/);
    await page.goto(link);
    await expect(names).toHaveText(shown);
  });
}

test("a selection too large for the metagame says so, and the sweep draws a few rivals", async ({ page, site }) => {
  await open(page, site, wholeGame(70));
  await page.locator(".metagame summary").click();
  await expect(page.locator(".metagame")).toContainText("takes up to 64 classes");
  await expect(page.locator(".why")).toContainText("against some of the classes");
  await cell(page, "Unit 0, HP").fill("77");
  await expect(lines(page)).toHaveText([/^Unit 0: HP \d+ → 77$/]);
});

for (const [width, colorScheme] of [
  [360, "dark"],
  [1280, "light"],
]) {
  test(`a patch and a tier list pass axe at ${width} px, ${colorScheme}`, async ({ page, site }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await site.playground();
    await page.getByRole("button", { name: /^Try a roster with roles/ }).click();
    await balance(page);
    await expect(page.locator(".choice.chosen")).toBeVisible();
    await expect(page.locator(".stale")).toHaveCount(0);
    await audit(page, width);
    await drop(page.locator(".balance"), "game.csv", wholeGame(300));
    await expect(finding(page, "tiers")).toContainText("Every pair has met");
    await expect(page.locator(".stale")).toHaveCount(0);
    await audit(page, width);
    const { x, width: across } = await page.locator(".rate > span:not(.track)").first().boundingBox();
    expect(x + across).toBeLessThan(width);
  });
}
