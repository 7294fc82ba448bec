// Ordinary slips, none of which may cost the reader any work.
import { data } from "../api/reference.mjs";
import { dialog, documentNames, importFile, openDocument, records } from "./documents.mjs";
import { button, cell, downloaded, drop, expect, finding, numbers, paste, test } from "./fixtures.mjs";

const SEASON = "Winner,Loser\nZoé,Max\nZoé,Ida\n";
const kept = (site, widget, attributes = "") =>
  site.blog(`<duelab-${widget} persist="x" ${attributes}></duelab-${widget}>`);
const choose = (scope, name, option) => scope.getByRole("combobox", { name, exact: true }).selectOption(option);
const nameField = (page, side) => page.locator(".adding input[list]").nth(side);

async function typeResult(page, winner, loser) {
  await nameField(page, 0).fill(winner);
  await nameField(page, 1).fill(loser);
  await button(page, "The first won").click();
  await expect(page.locator(".adding li").first()).toContainText(winner);
}

async function importSeason(page, site) {
  await kept(site, "ratings");
  await importFile(page, "season.csv", SEASON);
  await expect(finding(page, "leaderboard")).toContainText("Zoé leads");
}

test("ratings: a wrong file, or two lines pasted into a name field, leave the season as it is", async ({
  page,
  site,
}) => {
  await importSeason(page, site);
  await importFile(page, "shopping.csv", "Item,Price\nMilk,2\n");
  await expect(page.getByText("“shopping.csv” was not imported")).toBeVisible();
  await paste(nameField(page, 0), "Ann\nBob");
  await expect(finding(page, "leaderboard")).toContainText("Zoé leads");
  await page.reload();
  await expect(finding(page, "leaderboard")).toContainText("Zoé leads");
  expect(await documentNames(page)).toEqual(["season.csv"]);
});

test("ratings: typed results stay with their log when another file is imported", async ({ page, site }) => {
  await importSeason(page, site);
  await typeResult(page, "Kim", "Max");
  await importFile(page, "later.csv", `${SEASON}Ida,Lou\n`);
  await expect(page.locator(".adding li").first()).toContainText("Ida 1-0 Lou");
  await expect(finding(page, "leaderboard")).toContainText("Matches: 3.");
  await openDocument(page, "season.csv");
  await expect(page.locator(".adding li").first()).toContainText("Kim 1-0 Max");
});

test("ratings: Ctrl+Z in a name field undoes the typing, not the last result", async ({ page, site }) => {
  await importSeason(page, site);
  await typeResult(page, "Kim", "Max");
  await nameField(page, 0).pressSequentially("Lou");
  await page.keyboard.press("Control+z");
  await expect(nameField(page, 0)).not.toHaveValue("Lou");
  await expect(page.locator(".adding li").first()).toContainText("Kim 1-0 Max");
});

test("ratings: a period of 0 gives way to the default, with a note, and can be mended after a reload", async ({
  page,
  site,
}) => {
  await kept(site, "ratings", 'system="glicko2"');
  const period = cell(page, "Period, in days");
  await page.locator(".leaderboard summary").click();
  await period.fill("0");
  await expect(page.locator(".ratings > .notice")).toContainText("The default is used meanwhile");
  await page.reload();
  await expect(finding(page, "leaderboard")).toContainText("leads");
  await expect(page.locator(".ratings > .notice")).not.toContainText("options.");
  await page.locator(".leaderboard summary").click();
  await period.fill("7");
  await expect(page.locator(".ratings > .notice")).toHaveCount(0);
});

test("ratings: a log of 3 MB survives a change in a second tab, and a reload", async ({ page, site, context }) => {
  await kept(site, "ratings");
  await importFile(page, "big.csv", `Winner,Loser\n${"Owls,Foxes\n".repeat(280_000)}`);
  await expect(finding(page, "leaderboard")).toContainText("Matches: 280,000.");
  const other = await context.newPage();
  await other.goto(page.url());
  await typeResult(other, "Kim", "Max");
  await expect(finding(page, "leaderboard")).toContainText("Matches: 280,001.");
  await page.reload();
  await expect(finding(page, "leaderboard")).toContainText("Matches: 280,001.");
});

test("matrix and tree: editing an example leaves one's own game alone", async ({ page, site }) => {
  await kept(site, "matrix");
  await importFile(page, "mine.txt", "9,8 7,6\n5,4 3,2");
  await expect(page.locator(".payoffs input").nth(4)).toHaveValue("9, 8");
  await page.getByLabel("Example").selectOption("sexes");
  await cell(page, "Opera, Football").fill("1, 1");
  await openDocument(page, "mine.txt");
  await expect(page.locator(".payoffs input").nth(4)).toHaveValue("9, 8");

  await kept(site, "tree");
  await cell(page, "Outline").fill("Ann\n  Mine: 4, 2");
  const [name] = await documentNames(page);
  await page.getByLabel("Example").selectOption("bluff");
  await cell(page, "Outline").fill("Bob\n  Other: 1, 1");
  await openDocument(page, name);
  await expect(cell(page, "Outline")).toHaveValue("Ann\n  Mine: 4, 2");
});

test("matrix: a row or a block of payoffs that is pasted keeps the rest, and the names", async ({ page, site }) => {
  await kept(site, "matrix");
  await paste(cell(page, "Opera, Opera"), "5, 5\t6, 6");
  await expect(cell(page, "Opera, Football")).toHaveValue("6, 6");
  await expect(cell(page, "Football, Football")).toHaveValue("2, 3");
  await paste(cell(page, "Opera, Opera"), "1, 1\t2, 2\n3, 3\t4, 4");
  await expect(cell(page, "Football, Football")).toHaveValue("4, 4");
});

test("opening a saved file leaves one's own work alone", async ({ page, site }) => {
  await kept(site, "elo");
  await cell(page, "Rating of B").fill("1777");
  await button(page, "Share").click();
  const buffer = Buffer.from(JSON.parse(data("format-1/elo.json")).file);
  await dialog(page)
    .locator("input[type=file]")
    .setInputFiles({ name: "theirs.json", mimeType: "application/json", buffer });
  await expect(cell(page, "Rating of B")).toHaveValue("1200");
  await page.reload();
  await openDocument(page, "1200 – 1600");
  await expect(cell(page, "Rating of B")).toHaveValue("1777");
});

test("blackjack: painting a cell of Optimal makes a copy, and Optimal stays optimal", async ({ page, site }) => {
  await kept(site, "blackjack");
  await choose(page, "Strategy", { label: "Optimal" });
  const rules = await cell(page, "Rules of Optimal").inputValue();
  await page.locator(".grids td[data-cell], .grids td[tabindex]").first().click();
  await expect(cell(page, "Rules of Optimal, edited")).toHaveValue(/# painted/);
  await choose(page, "Strategy", { label: "Optimal" });
  await expect(cell(page, "Rules of Optimal")).toHaveValue(rules);
});

test("diplomacy: a scenario survives stories, and edits of them", async ({ page, site }) => {
  await kept(site, "diplomacy");
  const design = async (name) => {
    await button(page, "Design").click();
    await choose(page, "Table", "countries");
    await page.locator(".design input").first().fill(name);
    await button(page, "Play").first().click();
    await page.locator(".stories fieldset button").nth(1).click();
  };
  await design("Atlantis");
  await design("Lemuria");
  await openDocument(page, "Mexico");
  await button(page, "Design").click();
  await expect(page.locator(".design input").first()).toHaveValue("Atlantis");
});

test("diplomacy: years that run are kept, and a change of country says that it starts again", async ({
  page,
  site,
}) => {
  await kept(site, "diplomacy");
  const date = page.locator(".stepper .position");
  await page.locator(".stepper").getByRole("button", { name: "Play" }).click();
  await expect(date).toHaveText(/(Apr|May|Jun|Jul|Aug) 1840/);
  await button(page, "Design").click();
  await page.reload();
  await button(page, "Play").first().click();
  await expect(date).not.toHaveText(/(Jan|Feb|Mar) 1840/);
  const reached = await date.textContent();
  await choose(page, "You play", "Brazil");
  await expect(page.locator(".move .notice")).toContainText("starts the history again");
  await button(page, "Undo").click();
  await expect(date).toHaveText(reached);
});

test("balance: the patch note survives a reload, and a second search still starts from the sheet", async ({
  page,
  site,
}) => {
  await site.playground();
  await drop(page.locator(".balance"), "pair.csv", "Name,HP,Damage\nOrc,100,1d6+4\nElf,80,1d6+4");
  await expect(finding(page, "import")).toContainText("2 classes imported");
  const origins = () =>
    page
      .locator(".changes li > span")
      .evaluateAll((lines) => lines.map((line) => / (\S+) →/.exec(line.textContent)?.[1]));
  for (let search = 0; search < 2; search++) {
    await button(page, "Balance").click();
    await expect(finding(page, "search")).toContainText("Goal met");
    await page.reload();
    await expect(page.locator(".changes li").first()).toBeVisible();
    for (const from of await origins()) expect(["100", "80", "1d6+4"]).toContain(from);
  }
});

test("balance: a goal comes back as it was left", async ({ page, site }) => {
  await site.playground("skirmish");
  const goal = page.locator(".card.goal");
  const shown = () => goal.locator("input.number").evaluateAll((inputs) => inputs.map(({ value }) => value));
  const before = await shown();
  await choose(goal, "Goal", "score");
  await choose(goal, "Goal", "targets");
  await expect.poll(shown).toEqual(before);
});

test("balance: correcting a column keeps edits and locks", async ({ page, site }) => {
  await site.playground();
  await drop(page.locator(".balance"), "pair.csv", "Name,HP,Damage,Defense\nOrc,100,9,2\nElf,50,9,1");
  await cell(page, "Elf, HP").fill("64");
  await button(page, "Lock").click();
  await page.getByLabel("Defense").selectOption("armor");
  await expect(cell(page, "Orc, Armour")).toHaveValue("2");
  await expect(cell(page, "Elf, HP")).toHaveValue("64");
  await expect(cell(page, "Elf, HP")).toHaveAttribute("title", /locked/i);
});

test("balance: refusing a change keeps the cell's own bounds", async ({ page, site }) => {
  const unit = { damage: 4, dice: "1d6" };
  const project = {
    classes: [
      { name: "Orc", hp: 100, ...unit },
      { name: "Elf", hp: 50, ...unit },
    ],
    rules: { distance: 0, rows: 40 },
    cells: [{ class: "Elf", stat: "hp", min: 40, max: 120 }],
    goal: { kind: "targets", winRate: [40, 60] },
  };
  await site.blog(
    `<duelab-balance><script type="application/json">${JSON.stringify(project)}</script></duelab-balance>`,
  );
  await button(page, "Balance").click();
  await page.getByRole("button", { name: /^Refuse/ }).click();
  await expect(page.locator(".changes s")).toBeVisible();
  await button(page, "Export").click();
  const saved = JSON.parse(await downloaded(page, () => page.getByRole("button", { name: /JSON/ }).click()));
  expect(saved.cells).toEqual([{ ...project.cells[0], locked: true }]);
});

test("balance: Escape leaves a cell as it was, and Undo during a search takes back the search alone", async ({
  page,
  site,
}) => {
  await site.playground("arena");
  const before = await cell(page, "Knight, Damage").inputValue();
  await cell(page, "Knight, Damage").selectText();
  await page.keyboard.type("3d");
  await page.keyboard.press("Escape");
  await expect(cell(page, "Knight, Damage")).toHaveValue(before);
  await cell(page, "Monk, Hit %").fill("1");
  const edited = await numbers(page);
  await button(page, "Balance").click();
  await expect(button(page, "Stop")).toBeVisible();
  await button(page, "Undo").click();
  await expect(button(page, "Stop")).toHaveCount(0);
  expect(await numbers(page)).toEqual(edited);
});

test("ranking: adding a thing or mending a name keeps every answer", async ({ page, site }) => {
  await kept(site, "ranking");
  const winner = await page.locator(".choice").first().textContent();
  await page.locator(".choice").first().click();
  await page.locator(".question summary").click();
  const list = page.locator(".question textarea");
  await list.fill(`${await list.inputValue()}\nKumquat`);
  await expect(finding(page, "order")).toContainText(winner);
  await list.blur();
  await list.fill((await list.inputValue()).replace(winner, "Mended"));
  await expect(finding(page, "order")).toContainText(/Mended.*1 answer/);
});

test("duel: the class that the tag names may be renamed", async ({ page, site }) => {
  await kept(site, "duel", 'example="arena" a="Monk" b="Knight"');
  await page.getByText("Change the numbers").click();
  await cell(page, "Knight, Class").fill("Sir");
  await page.reload();
  await expect(finding(page, "duel")).toContainText(/Monk.*Sir|Sir.*Monk/);
});

test("two tags on one `persist` follow each other, in two languages, and after one has been away", async ({
  page,
  site,
}) => {
  await site.blog(
    '<duelab-elo persist="x" id="en"></duelab-elo><duelab-elo persist="x" lang="fr" id="fr" loading="eager"></duelab-elo>',
  );
  const [english, french] = [page.locator("#en input.number"), page.locator("#fr input.number")];
  await expect(french.first()).toHaveValue("1200");
  await english.first().fill("1111");
  await expect(french.first()).toHaveValue("1111");
  const away = await page.locator("#en").evaluateHandle((host) => host.parentNode.removeChild(host));
  await french.nth(1).fill("2222");
  await away.evaluate((host) => document.body.append(host));
  await expect(english.nth(1)).toHaveValue("2222");
  await english.nth(2).fill("12");
  await expect(french.nth(2)).toHaveValue("12");
  expect((await records(page, "histories")).map(({ present }) => present)).toEqual([{ a: 1111, b: 2222, k: 12 }]);
});

test("damaged work that fills the old store is never written over", async ({ page, site }) => {
  await site.blog("");
  await page.evaluate(() => localStorage.setItem("duelab:elo:x", "{".padEnd(4_000_000, "?")));
  await kept(site, "elo");
  await expect(page.locator(".toolbar .notice")).toContainText("could not be read");
  await cell(page, "Rating of B").fill("1777");
  await page.reload();
  await expect(cell(page, "Rating of B")).toHaveValue("1777");
  expect(await page.evaluate(() => localStorage.getItem("duelab:elo:x").length)).toBe(4_000_000);
});
