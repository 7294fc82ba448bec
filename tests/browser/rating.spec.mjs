import { data } from "../api/reference.mjs";
import { records } from "./documents.mjs";
import { button, cell, downloaded, expect, finding, paste, test } from "./fixtures.mjs";

const field = (scope, name) => scope.getByLabel(name, { exact: true });
const choose = (scope, name, text) =>
  scope.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("the calculator opens on 1200 against 1600 and follows typing", async ({ page, site }) => {
  await site.blog("<duelab-elo></duelab-elo>");
  await expect(finding(page, "game")).toContainText("9.09%");
  await expect(page.locator(".card.outcomes")).toContainText("+27.27");
  await cell(page, "Rating of B").fill("1200");
  await expect(page.locator(".card.outcomes")).toContainText(/\+15\D+1215/);
});

test("a club imports a log, adds a result, keeps both, and exports ratings and pairings", async ({ page, site }) => {
  await site.blog('<duelab-ratings persist="club"></duelab-ratings>');
  await expect(page.getByText("are made up")).toBeVisible();
  await choose(page, "club.csv", "Winner;Loser\nAnt;Bee\nCat;Doe");
  await expect(page.locator(".card.leaderboard")).toContainText("2 pools");
  await field(page, "First side").fill("Cat");
  await field(page, "Second side").fill("Ant");
  await button(page, "The first won").click();
  await expect(finding(page, "leaderboard")).toContainText("Cat leads, at 1230");
  await page.reload();
  await expect(finding(page, "leaderboard")).toContainText("Cat leads, at 1230");
  expect(await downloaded(page, () => button(page, "Export").click())).toMatch(/1,Cat,1230[.0]*,,2,0,0/);
  expect(await downloaded(page, () => button(page, "Export the pairings").click())).toMatch(/Cat,(Bee|Doe)/);
  for (const system of ["glicko2", "trueskill", "weng-lin", "bradley-terry"]) {
    const before = await finding(page, "leaderboard").textContent();
    await field(page, "System").selectOption(system);
    await expect(finding(page, "leaderboard")).not.toHaveText(before);
    await expect(finding(page, "leaderboard")).toContainText("Cat leads");
  }
});

test("a wrong log is refused with its line, and an ambiguous date is asked about", async ({ page, site }) => {
  await site.blog("<duelab-ratings></duelab-ratings>");
  await paste(page.locator(".card.leaderboard"), "Winner\tLoser\n\nBee\tbee");
  await expect(page.getByText(/3.*against themselves/)).toBeVisible();
  await choose(page, "club.csv", "date,winner,loser\n02/01/2020,Ant,Bee\n01/02/2020,Bee,Ant");
  await button(page, "The day comes first").click();
  await expect(finding(page, "leaderboard")).toContainText("Bee leads");
});

test("a long leaderboard draws few rows, and finds any player", async ({ page, site }) => {
  const rows = Array.from({ length: 20_000 }, (_, index) => `w${index},l${index}`);
  await site.blog('<duelab-ratings src="/log.csv"></duelab-ratings>', {
    "/log.csv": `winner,loser\n${rows.join("\n")}`,
  });
  await expect(page.locator(".card.leaderboard")).toContainText("40,000");
  expect(await page.locator(".card.leaderboard button").count()).toBeLessThan(100);
  await field(page, "Find a player").fill("l19999");
  await button(page, "l19999").click();
  await expect(finding(page, "player")).toContainText(/l19999 .* at 1185/);
});

test("a population starts level, and fair pairing gives fewer lopsided games", async ({ page, site }) => {
  await site.blog('<duelab-population players="500"></duelab-population>');
  const [rounds, sentence] = [page.locator("input[type=range]"), page.locator(".finding")];
  await rounds.fill("0");
  await expect(sentence).toContainText("Everyone starts at 1200");
  await rounds.press("End");
  await expect(sentence).toContainText("round 400");
  const [, random, fair] = (await sentence.textContent()).match(/\d+/g).map(Number);
  expect(fair).toBeLessThan(random / 4);
});

test("consistent answers sort a list, and survive a reload", async ({ page, site }) => {
  await site.blog('<duelab-ranking persist="list"><script type="text/plain">3\n1\n4\n2</script></duelab-ranking>');
  const choices = page.locator(".card.question").getByRole("button", { name: /^\d$/ });
  for (let answer = 1; answer <= 10; answer++) {
    await expect(choices).toHaveCount(2);
    await choices.filter({ hasText: (await choices.allTextContents()).sort()[0] }).click();
    await expect(page.locator(".card.order")).toContainText(`After ${answer} answer`);
  }
  await page.reload();
  const csv = await downloaded(page, () => button(page, "Export").click());
  expect(
    csv
      .trim()
      .split("\n")
      .slice(1)
      .map((row) => row.split(",")[1]),
  ).toEqual(["1", "2", "3", "4"]);
});

test("a long import shows its stage, and can be stopped and started again", async ({ page, site }) => {
  test.slow();
  await site.blog("<duelab-ratings></duelab-ratings>");
  await expect(finding(page, "leaderboard")).toContainText("leads");
  await choose(page, "long.csv", `winner,loser\n${"Ant,Bee\n".repeat(2_000_000)}`);
  await expect(page.getByText("Reading the matches…")).toBeVisible();
  await button(page, "Stop").dispatchEvent("click");
  await button(page, "Start again").click();
  await expect(finding(page, "leaderboard")).toContainText("Ant leads", { timeout: 90_000 });
});

const pick = (page, name, buffer) =>
  page.locator(".toolbar input[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(buffer) });

test("the columns of a log with unknown titles can be explained, and stay so", async ({ page, site }) => {
  await site.blog('<duelab-ratings persist="club"></duelab-ratings>');
  await pick(page, "club.csv", "Red;Blue;R;B\nZoé;Max;3;5\n");
  await expect(page.getByRole("alert")).toContainText("don’t give two sides");
  for (const [name, label] of Object.entries({
    Red: "First side",
    Blue: "Second side",
    R: "First side’s score",
    B: "Second side’s score",
  }))
    await page.getByRole("combobox", { name, exact: true }).selectOption({ label });
  await expect(finding(page, "leaderboard")).toContainText("Max leads, at 1215");
  await expect.poll(async () => (await records(page, "documents")).length).toBe(1);
  await page.reload();
  await expect(finding(page, "leaderboard")).toContainText("Max leads, at 1215");
});

test("an import that was refused can be given up", async ({ page, site }) => {
  await site.blog("<duelab-ratings></duelab-ratings>");
  await pick(page, "club.csv", "Red;Blue;R;B\nZoé;Max;3;5\n");
  await page.getByRole("button", { name: "Cancel the import" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByRole("combobox", { name: "Red", exact: true })).toHaveCount(0);
  await expect(finding(page, "leaderboard")).toContainText("leads");
});

test("things to rank come from a column of a workbook", async ({ page, site }) => {
  await site.blog("<duelab-ranking></duelab-ranking>");
  await pick(page, "units.xlsx", data("units.xlsx"));
  await page.getByRole("combobox", { name: "Sheet" }).selectOption("2");
  await expect(page.locator(".order")).toContainText(/Hydra.*Lich/);
  await expect(page.locator(".order")).not.toContainText(/Balance pass|Name/);
});

test("a ranking says when its order has settled", async ({ page, site }) => {
  await site.blog('<duelab-ranking src="/drinks.csv"></duelab-ranking>', {
    "/drinks.csv": "Drink,Price\nc,1\na,2\nb,3",
  });
  const choices = page.locator(".choice");
  for (let answer = 1; answer <= 3 && !(await finding(page, "question").textContent()).includes("settled"); answer++) {
    await choices.filter({ hasText: (await choices.allTextContents()).sort()[0] }).click();
    await expect(page.locator(".card.order")).toContainText(`After ${answer} answer`);
  }
  await expect(finding(page, "question")).toContainText("The order has settled");
  await expect(page.locator(".card.order li > span")).toHaveText(["a", "b", "c"]);
});

test("the sentence over many games says what the gap really does", async ({ page, site }) => {
  await site.blog('<duelab-elo a="1800" b="1200"></duelab-elo>');
  await field(page, "How often A wins").selectOption("0.75");
  await expect(finding(page, "many")).toContainText("shrinks");
  await cell(page, "Rating of A").fill("1200");
  await expect(finding(page, "many")).toContainText("pulls ahead");
});

test("the error of K goes when its field is restored", async ({ page, site }) => {
  await site.blog("<duelab-elo></duelab-elo>");
  for (const key of ["Escape", "Tab"]) {
    await cell(page, "K").fill("-5");
    await expect(page.getByRole("alert")).toBeVisible();
    await cell(page, "K").press(key);
    await expect(cell(page, "K")).toHaveValue("30");
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("a league is at 0% exactly when it has no bar", async ({ page, site }) => {
  await site.blog('<duelab-population players="5000"></duelab-population>');
  await field(page, "How leagues are cut").selectOption("rating");
  for (const frame of ["0", "2", "10"]) {
    await page.locator("input[type=range]").fill(frame);
    await expect(page.getByText(`Round ${4 * Number(frame)}`, { exact: true })).toBeVisible();
    const heights = await page
      .locator(".chart")
      .first()
      .locator(".series path")
      .evaluateAll((bars) =>
        bars.map((bar) =>
          [...bar.getAttribute("d").matchAll(/ ([\d.]+)V([\d.]+)/g)].reduce(
            (sum, [, base, top]) => sum + (base - top),
            0,
          ),
        ),
      );
    const shares = await page.locator(".leagues").first().locator("small").allTextContents();
    expect(shares.map((share) => share.startsWith("0%"))).toEqual(heights.map((height) => height < 1e-3));
  }
});
