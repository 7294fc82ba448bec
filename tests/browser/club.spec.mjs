import { readFileSync } from "node:fs";
import { records } from "./documents.mjs";
import { button, downloaded, expect, finding, test } from "./fixtures.mjs";

const field = (scope, name) => scope.getByLabel(name, { exact: true });
const fileOf = (name, content) => ({ name, mimeType: "", buffer: Buffer.from(content) });
const fault = (name) => fileOf(name, readFileSync(`tests/data/faults/logs/${name}`));
const boards = (page) => page.locator(".boards li");
const listed = (page) => page.locator(".adding li > span");
const exported = async (page) =>
  (await downloaded(page, () => button(page, "Export all the matches").click())).trim().split("\n");

async function importLog(page, file) {
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(field(page, "Match log")).toContainText(file.name);
}

async function pickFile(page, name, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles(file);
}

const SEASON = "Date,White,Black,Result\n2026-01-05,Ana,Ben,1-0\n2026-01-05,Cy,Di,1-0\n2026-01-12,Ana,Cy,1-0\n";

test.beforeEach(({ site }) => site.blog('<duelab-ratings persist="club"></duelab-ratings>'));

test("five newcomers play five rounds: everyone meets once and sits out once", async ({ page }) => {
  await field(page, "Match log").selectOption("none");
  await expect(finding(page, "battle")).toContainText("needs two players");
  await page.getByText("Who is here", { exact: true }).click();
  for (const name of ["Ana", "Ben", "Cy", "Di", "Eve"]) {
    await field(page, "Find or add a name").fill(name);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("checkbox", { name })).toBeChecked();
  }
  const byes = new Set();
  const pairs = new Set();
  for (let round = 1; round <= 5; round++) {
    await expect(finding(page, "battle")).toContainText("2 pairs");
    await expect(boards(page).first().getByRole("button").first()).toBeEnabled();
    const drawn = await boards(page).locator("> span").allTextContents();
    byes.add(await page.getByText(/sits out/).textContent());
    pairs.add(drawn.slice(0, 2).sort().join()).add(drawn.slice(2).sort().join());
    await button(page, `0-1 (${drawn[1]} beats ${drawn[0]})`).dblclick();
    await expect(finding(page, "leaderboard")).toContainText(`Matches: ${2 * round - 1}.`);
    if (round === 2) await page.reload();
    await expect(page.getByRole("heading", { name: `Round ${round}` })).toBeVisible();
    await expect(boards(page).locator("> span")).toHaveText(drawn);
    await button(page, `½ (${drawn[2]} draws with ${drawn[3]})`).click();
    await button(page, "Pair the next round").dblclick();
  }
  await expect(finding(page, "leaderboard")).toContainText("Matches: 10.");
  expect([byes.size, pairs.size]).toEqual([5, 10]);
});

test("only those who are here are paired, and a typed result goes to its board", async ({ page }) => {
  await importLog(page, fileOf("season.csv", SEASON));
  await page.getByText("Who is here", { exact: true }).click();
  for (const name of ["Ana", "Di"]) await page.getByRole("checkbox", { name }).uncheck();
  await expect(boards(page).locator("> span")).toHaveText(["Cy", "Ben"]);
  await downloaded(page, () => button(page, "Export the pairings").click());
  await field(page, "First side").fill("ben");
  await field(page, "Second side").fill("cy");
  await button(page, "The first won").click();
  await expect(page.getByRole("button", { name: "Ben beats Cy" })).toHaveAttribute("aria-pressed", "true");
  await button(page, "Remove Ben 1-0 Cy").click();
  await expect(finding(page, "battle")).toContainText("0 of 1");
});

test("an imported match is corrected or removed in place, which lasts and can be undone", async ({ page }) => {
  await importLog(page, fileOf("season.csv", SEASON));
  await button(page, "Correct Cy 1-0 Di").click();
  const form = page.locator("li .match-form");
  await field(form, "Second side").fill("cy");
  await button(form, "Save").click();
  await expect(form.getByRole("alert")).toContainText("twice");
  await field(form, "Second side").fill("Dee");
  await button(form, "A draw").click();
  await button(form, "Save").click();
  await expect(listed(page).nth(1)).toContainText("Cy ½-½ Dee");
  await button(page, "Remove Ana 1-0 Cy").dblclick();
  await expect(listed(page)).toHaveCount(2);
  await expect.poll(async () => JSON.stringify(await records(page, "histories"))).toContain('"number":4');
  await page.reload();
  expect((await exported(page)).slice(1)).toEqual(["2026-01-05,Ana,Ben,1", "2026-01-05,Cy,Dee,0.5"]);
  await button(page, "Undo").click();
  await expect(listed(page)).toHaveCount(3);
});

test("a file joins the season without the matches that it already has", async ({ page }) => {
  await importLog(page, fileOf("season.csv", SEASON));
  const week = fileOf("week.csv", "Jour;Vainqueur;Perdant\n12/01/2026;ana;Cy\n19/01/2026;Di;Ben");
  await pickFile(page, "Add a file", week);
  await expect(page.getByText(/1 match was added.*: 1\./)).toBeVisible();
  await expect(finding(page, "leaderboard")).toContainText("Matches: 4.");
  await pickFile(page, "Add a file", week);
  await expect(page.getByText(/0 matches were added.*: 2\./)).toBeVisible();
  await button(page, "Add those too").dblclick();
  await expect(finding(page, "leaderboard")).toContainText("Matches: 6.");

  await pickFile(page, "Add a file", fileOf("odd.csv", "X,Y\nEve,Flo"));
  const card = page.locator(".card.adding");
  await field(card, "X").selectOption("Winner");
  await field(card, "Y").selectOption("Loser");
  await expect(finding(page, "leaderboard")).toContainText("Matches: 7.");
});

test("a game of three is typed in, and read from a file", async ({ page }) => {
  await importLog(page, fault("ffa-scores.csv"));
  await expect(listed(page)).toContainText(["1. Pim, 2. Rua, 3. Ines, 4. Odo"]);
  await button(page, "Add a side").click();
  for (const [label, name] of Object.entries({ "First side": "Odo", "Second side": "Pim", "Side 3": "Tam" })) {
    await field(page, label).fill(name);
  }
  await field(page, "Side 3’s place").selectOption("1st");
  await button(page, "Add the game").click();
  await expect(listed(page).first()).toContainText("1. Odo, 1. Tam, 3. Pim");
});

test("columns and the order of dates are corrected after the import", async ({ page }) => {
  await page
    .locator("input[type=file]")
    .setInputFiles(fileOf("log.csv", "Date,Winner,Loser,Sport\n01/02/2026,Ana,Ben,Go\n02/01/2026,Ben,Ana,Darts"));
  await button(page, "The day comes first").click();
  await expect(finding(page, "leaderboard")).toContainText("Ana leads");
  await expect(page.getByText("These columns are not read: Sport.")).toBeVisible();
  await page.getByText("What each column holds").click();
  await field(page, "Order of the dates").selectOption("monthFirst");
  await expect(finding(page, "leaderboard")).toContainText("Ben leads");
  await field(page, "Sport").selectOption("Skill");
  await field(page, "Skill").selectOption("Go");
  await expect(finding(page, "leaderboard")).toContainText(/Ana leads.*Matches: 1\./);
});

test("a workbook that counts from 1904 keeps its dates", async ({ page }) => {
  await importLog(page, fault("x-1904-libreoffice.xlsx"));
  await expect(listed(page).last()).toContainText("2024-03-04");
});

test("a newcomer is ranked apart, idle players can be hidden, and an export names its system", async ({ page }) => {
  await importLog(page, fault("newcomer-leads.csv"));
  await field(page, "System").selectOption("bradley-terry");
  await expect(page.locator(".leaderboard .error-bar")).toHaveCount(5);
  await expect(finding(page, "leaderboard")).toContainText("Ines leads");
  await expect(page.locator(".leaderboard .apart + tr")).toContainText("Tam");
  expect(await downloaded(page, () => button(page, "Export").click())).toMatch(/\n1,Tam,.*,yes,1,Bradley-Terry/);

  await importLog(page, fault("glicko-idle.csv"));
  await field(page, "Show").selectOption("366");
  await expect(page.locator(".leaderboard tbody th")).toHaveText(["Cy", "Di"]);
});

test("the round and the standings are each printed alone", async ({ page }) => {
  await importLog(page, fileOf("season.csv", SEASON));
  await expect(finding(page, "battle")).toContainText("2 pairs");
  await page.evaluate(() => {
    window.print = () => {};
  });
  const paper = page.locator("duelab-printout section");
  for (const [name, text] of Object.entries({
    "Print the round": /Round 1.*1Ana\s*Di/s,
    "Print the leaderboard": /Elo.*1Ana1230/s,
  })) {
    await button(page, name).click();
    await page.emulateMedia({ media: "print" });
    await expect(paper).toContainText(text);
    await expect(page.locator("duelab-ratings")).toBeHidden();
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    await expect(page.locator("duelab-ratings")).toBeVisible();
    await page.emulateMedia({ media: "screen" });
  }
});

test("long names are not cut on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await importLog(page, fileOf("names.csv", "Winner,Loser\nLiverpool FC,Everton"));
  await field(page, "System").selectOption("glicko2");
  await expect(page.locator(".leaderboard .error-bar")).toHaveCount(2);
  expect(await button(page, "Liverpool FC").evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
});

test("classes are shown net of skill, beside what a roster predicts, and feed the metagame", async ({ page }) => {
  await field(page, "Match log").selectOption("ladder");
  await expect(finding(page, "classes")).toContainText(/Barbarian is the strongest.*would pick (Druid|Sentinel)/);
  await expect(page.locator(".classes .matrix")).toHaveCount(2);
  await page.getByText("Metagame", { exact: true }).click();
  await expect(page.getByText(/Rational players would pick \d of the 6/)).toBeVisible();

  await pickFile(
    page,
    "Compare with a roster",
    fileOf("units.csv", "Name,HP,Damage\nbarbarian,10,1\nDruid,10,9\nImp,1,1"),
  );
  const predicted = page.getByRole("group", { name: "As the duel lab predicts" });
  await expect(predicted.locator(".tile")).toHaveText(["0", "100"]);
  await pickFile(page, "Compare with a roster", fileOf("other.csv", "Name,HP,Damage\nOrc,10,1\nElf,10,9"));
  await expect(page.getByRole("alert")).toContainText("fewer than two");
});

test("a roster that Balance has saved predicts a log with its names", async ({ page, site }) => {
  await site.blog('<duelab-balance persist="game"></duelab-balance>');
  await button(page, "Import").click();
  await page.locator("input[type=file]").setInputFiles(fileOf("mine.csv", "Name,HP,Damage\nOrc,10,1\nElf,10,9"));
  await expect.poll(async () => (await records(page, "documents")).length).toBe(1);
  await site.blog('<duelab-ratings persist="game"></duelab-ratings>');
  await importLog(page, fileOf("log.csv", "p1,class1,p2,class2,winner\nAna,Orc,Ben,Elf,Ana\nBen,Orc,Ana,Elf,Ben"));
  await expect(field(page, "Roster of the prediction")).toContainText("mine");
  await expect(page.getByRole("group", { name: "As the duel lab predicts" }).locator(".tile")).toHaveText(["0", "100"]);
});
