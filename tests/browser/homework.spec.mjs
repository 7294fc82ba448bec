// A teacher sets a worksheet, students answer it, and the teacher marks the class.
import { readFileSync } from "node:fs";
import { data } from "../api/reference.mjs";
import { audit, button, cell, expect, finding, test } from "./fixtures.mjs";

const exercise = (page, rank) => page.locator(".card.exercise").nth(rank - 1);
const verdict = (page, rank) => exercise(page, rank).locator(".verdict");
const linkOn = async (page) => {
  await expect(cell(page, "Link")).toHaveValue(/#answers=/);
  return cell(page, "Link").inputValue();
};
const asFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function saved(page, name) {
  const download = page.waitForEvent("download");
  await button(page, name).click();
  return readFileSync(await (await download).path(), "utf8");
}

/** Sets a question on a tag's work, and ends on the teacher's worksheet. */
async function set(page, site, tag, question) {
  await site.blog(tag);
  await button(page, "Share").first().click();
  await page.getByText("Set it as an exercise").click();
  await page.goto(await page.getByRole("link", { name: question }).getAttribute("href"));
  await expect(page.getByRole("combobox", { name: "Question" }).last().locator("option:checked")).toContainText(
    question,
  );
}

async function openAsStudent(page) {
  await button(page, "2. Hand out").click();
  await page.goto(await linkOn(page));
}

async function expectCheck(page, rank, text) {
  await button(exercise(page, rank), "Check").click();
  await expect(verdict(page, rank)).toContainText(text);
}

test("a worksheet goes out by link, hides its solutions, and comes back as a table of marks", async ({
  page,
  site,
  context,
}) => {
  await set(page, site, "<duelab-matrix></duelab-matrix>", "Find every equilibrium");
  await set(page, site, '<duelab-dice expression="2d6"></duelab-dice>', "Give the chance of at least");
  await cell(page, "Title").fill("Week 3");
  await cell(page, "Total").fill("11");
  await expect(page.locator(".key")).toContainText(["3/5 Opera + 2/5 Football", "8.33%"]);
  await page.reload();
  await expect(page.locator(".card.exercise")).toHaveCount(2);
  await audit(page, 1280);
  await button(page, "2. Hand out").click();
  const link = await linkOn(page);

  const student = await context.newPage();
  await student.goto(link);
  await expect(exercise(student, 1)).toContainText("Opera");
  await expect(student.locator(".homework")).not.toContainText(/3\/5|8\.33|Answer:/);
  await cell(student, "Your name").fill("=Zoé");
  const type = async (rank, chances) => {
    for (const [name, text] of Object.entries(chances)) await cell(student, `Equilibrium ${rank}, ${name}`).fill(text);
  };
  await type(1, { "Ann, Opera": "1", "Bob, Football": "1" });
  await expectCheck(student, 1, "Not yet. In your equilibrium 1: Ann would rather play Football.");
  await button(exercise(student, 1), "Start again").click();
  await type(1, { "Ann, Opera": "1", "Bob, Opera": "100%" });
  await button(student, "Another equilibrium").dblclick();
  await type(2, { "Ann, Football": "1", "Bob, Football": "1" });
  await expectCheck(student, 1, "There is at least one more equilibrium.");
  await expect(button(student, "Explore the solution")).toHaveCount(0);
  await button(student, "Another equilibrium").click();
  await type(3, { "Ann, Opera": "3/5", "Ann, Football": "0,4", "Bob, Opera": "40%", "Bob, Football": ".6" });
  await expectCheck(student, 1, "Solved.");
  await cell(student, "Your answer").fill("1/6");
  await student.keyboard.press("Enter");
  await student.reload();
  await expect(verdict(student, 2)).toHaveText("Not yet. That is too high.");
  await audit(student, 1280);
  await button(student, "Explore the solution").click();
  await expect(finding(student, "equilibria")).toContainText("3 extreme");
  const file = await saved(student, "Save as a file");
  await button(student, "Another student").click();
  await cell(student, "Your name").fill("Max");
  await cell(student, "Your answer").fill("8.3%");
  const secondLink = await linkOn(student);

  await button(page, "3. Mark").click();
  // A student who rewrites the question in the file gains nothing.
  const forged = file.replace('"value":11', '"value":10');
  await page
    .locator(".marking input[type=file]")
    .setInputFiles([asFile("zoe.json", forged), asFile("again.json", forged), asFile("cat.txt", "miaow")]);
  await page.locator(".marking textarea").fill(`Dear teacher,\n<${secondLink}>\nMax`);
  await expect(page.locator(".marks tbody tr")).toHaveText([/=Zoé\s*✓✗1 \/ 2/, /Max\s*–✓1 \/ 2/]);
  await expect(page.getByRole("alert")).toContainText("cat.txt");
  await audit(page, 1280);
  expect((await saved(page, "Save as CSV")).split(/\r?\n/).slice(0, 3)).toEqual([
    "\ufeffStudent,Exercise 1,Exercise 2,Solved",
    "'=Zoé,1,0,1",
    "Max,,1,1",
  ]);
  await button(page, "Your work").click();
  await expect(page.locator("dialog .document")).toHaveCount(1);
});

test("students get their own numbers, the key has each one's answer, and a file opens as a student", async ({
  page,
  site,
}) => {
  await set(page, site, "<duelab-elo></duelab-elo>", "Give the new rating");
  await page.getByLabel("Each student gets different numbers").check();
  await button(page, "2. Hand out").click();
  await page.locator(".printing textarea").fill("Ada King\nAlan Turing");
  await page.getByLabel("With the answers").check();
  await expect(page.locator(".paper-sheet .key")).toHaveCount(2);
  const [first, second] = await page.locator(".paper-sheet section").allTextContents();
  expect(first).not.toBe(second);
  const [, a, b] = /rated (\d+) and B (\d+)/.exec(first).map(Number);
  const right = a + 30 * (1 - 1 / (1 + 10 ** ((b - a) / 400)));
  expect(Number(/Answer: ([\d.]+)/.exec(first)[1])).toBeCloseTo(right, 3);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".homework .button:visible")).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });
  await page
    .locator(".toolbar input[type=file]")
    .setInputFiles(asFile("sheet.json", await saved(page, "Save as a file")));
  await cell(page, "Your name").fill("king ada");
  await expect(page.locator(".card.exercise")).toHaveCount(0);
  await button(page, "Begin").click();
  await cell(page, "Your answer").fill(String(Math.round(right)));
  await expectCheck(page, 1, "Solved.");
});

const ROSTER = "Name,HP,Damage,Hit %\nOrc,60,10,70\nElf,30,10,70";
const BATTLE = JSON.stringify({
  classes: [{ name: "Guard", hp: 10, damage: 10, hitChance: 50 }],
  rules: { rows: 60, distance: 0, ties: "first" },
  sides: [[{ class: "Guard", count: 1 }], [{ class: "Guard", count: 2 }]],
});
const inline = (tag, text) => `<duelab-${tag}><script type="text/plain">${text}</script></duelab-${tag}>`;
const tick =
  (...names) =>
  async (scope) => {
    for (const name of names) await scope.getByLabel(name, { exact: true }).check();
  };
const fill = (fields) => async (scope) => {
  for (const [name, text] of Object.entries(fields)) await cell(scope, name).fill(text);
};

/** For each question: a tag, what the teacher adjusts, why no answer is not yet right, and a solution. */
const QUESTIONS = {
  "Find the pure equilibria": [
    '<duelab-matrix example="volunteers"></duelab-matrix>',
    {},
    "one more",
    tick("Help, Wait, Wait", "Wait, Help, Wait", "Wait, Wait, Help"),
  ],
  "Find the dominated strategies": [
    '<duelab-matrix example="prisoners"></duelab-matrix>',
    {},
    "one more",
    tick("Ann: Cooperate", "Bob: Cooperate"),
  ],
  "Find the outcome of backward induction": [
    '<duelab-tree example="centipede"></duelab-tree>',
    {},
    "Type an answer",
    fill({ Ann: "2", Bob: "0" }),
  ],
  "Give the value of the game": [
    '<duelab-tree example="kuhn"></duelab-tree>',
    {},
    "Type an answer",
    fill({ "Your answer": "-1/18" }),
  ],
  "so that a cell is an equilibrium": [
    '<duelab-matrix example="prisoners"></duelab-matrix>',
    {},
    "Ann would rather play Defect",
    fill({ "Cooperate, Cooperate": "5, 5" }),
  ],
  "so that a strategy is dominated": [
    "<duelab-matrix></duelab-matrix>",
    {},
    "still a best reply",
    fill({ "Opera, Opera": "-1, 2" }),
  ],
  "so that it ends another way": [
    "<duelab-tree></duelab-tree>",
    {},
    "Entrant would rather play In",
    fill({ Outline: "Entrant\n Out: 2, 2\n In: Incumbent\n  Fight: -1, -1\n  Share: 1, 1" }),
  ],
  "nearly optimal": [
    "<duelab-blackjack></duelab-blackjack>",
    {},
    "no action yet",
    (scope) => scope.locator(".rules textarea").fill("hit if me < opponent\nhit if me < 17\notherwise stand"),
  ],
  "cuts the house edge": [
    '<duelab-casino example="dealer"></duelab-casino>',
    { "House edge (%), at most": "1.5" },
    "The house edge is 5.676%",
    fill({ "Rules of your chart": JSON.parse(data("casino.json")).strategies[2].text }),
  ],
  "wins the tournament": [
    '<duelab-repeated strategies="cooperator defector"></duelab-repeated>',
    {},
    "Its lead",
    async (scope) => {
      await button(scope, "State").click();
      await scope.getByLabel("After CD in state 1").selectOption({ label: "2" });
      await scope.getByLabel("After DD in state 2").selectOption({ label: "2" });
    },
  ],
  "Balance this roster by hand": [inline("balance", ROSTER), {}, "points from 50%", fill({ "Elf, HP": "60" })],
  "Give a win rate": [inline("duel", ROSTER.replace("30", "60")), {}, "Type an answer", fill({ "Your answer": "1/2" })],
  "Tune this battle by hand": [
    inline("battle", BATTLE),
    { "Wins (%), at most": "70" },
    "Side A wins",
    fill({ "Count of Guard (Side B)": "1" }),
  ],
  "Give the mean": [
    '<duelab-dice expression="2d6+1"></duelab-dice>',
    {},
    "Type an answer",
    fill({ "Your answer": "8" }),
  ],
};

for (const [question, [tag, terms, reason, solve]] of Object.entries(QUESTIONS)) {
  test(`${question}: it is set, refused unanswered, solved, and kept through a reload`, async ({ page, site }) => {
    await set(page, site, tag, question);
    await fill(terms)(page);
    await openAsStudent(page);
    await expectCheck(page, 1, reason);
    await solve(exercise(page, 1));
    await expectCheck(page, 1, "Solved.");
    await page.reload();
    await expect(verdict(page, 1)).toHaveText("Solved.");
  });
}

test("a worksheet that has changed since it went out names those who answered the old one", async ({
  page,
  site,
  context,
}) => {
  await set(page, site, '<duelab-dice expression="3d6"></duelab-dice>', "Give the chance of at least");
  await button(page, "2. Hand out").click();
  const blank = await saved(page, "Save as a file");
  const student = await context.newPage();
  await student.goto(await linkOn(page));
  await cell(student, "Your name").fill("Zoé");
  await cell(student, "Your answer").fill("62.5%");
  await expectCheck(student, 1, "Solved.");
  const files = [asFile("zoe.json", await saved(student, "Save as a file")), asFile("sheet.json", blank)];
  await button(page, "3. Mark").click();
  await page.locator(".marking input[type=file]").setInputFiles(files);
  await expect(page.locator(".marks tbody tr")).toHaveText([/Zoé\s*✓/]);
  await expect(page.getByRole("alert")).toContainText("sheet.json: This is a blank worksheet");
  await expect(page.locator(".marking .notice")).toHaveCount(0);
  await button(page, "1. Write").click();
  await cell(page, "Total").fill("11");
  await button(page, "3. Mark").click();
  await expect(page.locator(".marking .notice")).toContainText(/another version.*Zoé/);
  await button(page, "Open their version").click();
  await expect(page.locator(".marks tbody tr")).toHaveText([/Zoé\s*✓/]);
});

test("a name is not changed by a slip, and brings its answers back on a shared computer", async ({ page, site }) => {
  const sign = async (name) => {
    await cell(page, "Your name").fill(name);
    await page.keyboard.press("Enter");
  };
  await set(page, site, "<duelab-elo></duelab-elo>", "Give the new rating");
  await page.getByLabel("Each student gets different numbers").check();
  await openAsStudent(page);
  await sign("Zoé");
  const question = await exercise(page, 1).locator(".finding").textContent();
  await cell(page, "Your answer").fill("1234");
  await sign("Zoé Martin");
  await expect(page.getByRole("alert")).toContainText("other numbers");
  await button(page, "Keep “Zoé”").click();
  await expect(exercise(page, 1).locator(".finding")).toHaveText(question);
  await button(page, "Another student").click();
  await sign("Max");
  await expect(cell(page, "Your answer")).toHaveValue("");
  await page.reload();
  await button(page, "Another student").click();
  await sign("zoe");
  await expect(cell(page, "Your answer")).toHaveValue("1234");
});

test("a casino exercise states its house rules, and does not point at the wrong cells", async ({ page, site }) => {
  await set(page, site, '<duelab-casino example="dealer" decks="2"></duelab-casino>', "cuts the house edge");
  await openAsStudent(page);
  await expect(exercise(page, 1)).toContainText("2 decks · Blackjack pays 3 to 2");
  await expect(finding(page, "chart")).toBeVisible();
  await expect(page.getByText("wrong cells cost")).toBeHidden();
  const corner = (square) => getComputedStyle(square, "::after").display;
  expect(await page.locator(".wrong").first().evaluate(corner)).toBe("none");
  await expect(page.locator(".wrong .unseen").first()).toHaveCSS("display", "none");
});

test("an exercise that is solved from the start is pointed out before it goes out", async ({ page, site }) => {
  await set(page, site, '<duelab-repeated strategies="defector cooperator"></duelab-repeated>', "wins the tournament");
  await button(page, "2. Hand out").click();
  await expect(page.locator(".hand-out")).toContainText("Exercise 1. This is solved before");
  await expect(page.locator(".paper-sheet")).toContainText("One who defects alone gets 5, and the other 0.");
});

test("answers to another worksheet are named, and a cut link says so", async ({ page, site }) => {
  const { file, link } = JSON.parse(data("format-1/answers.json"));
  await page.goto(`${site.folder}homework.html`);
  await button(page, "3. Mark").click();
  await page.locator(".marking input[type=file]").setInputFiles(asFile("a.json", file));
  await expect(page.locator(".marking .notice")).toContainText("another worksheet, such as “Week 1”: Zoé");
  await button(page, "Open that worksheet").click();
  await expect(page.locator(".marks tbody tr")).toHaveText([/Zoé\s*✓1 \/ 1/]);
  await page.goto(site.folder + link);
  await expect(verdict(page, 1)).toHaveText("Solved.");
  await page.goto(site.folder + link.slice(0, -9));
  await expect(page.getByRole("alert")).toBeVisible();
});

test.describe("in French, in the dark, on a phone", () => {
  test.use({ locale: "fr", colorScheme: "dark", viewport: { width: 360, height: 800 } });

  test("the example is handed out and answered", async ({ page, site }) => {
    await page.goto(`${site.folder}homework.html`);
    await expect(page.locator(".key").first()).toContainText("2/3 Cerf + 1/3 Lièvre");
    await audit(page, 360);
    await button(page, "2. Distribuer").click();
    await audit(page, 360);
    await page.goto(await page.getByRole("link", { name: "Essayer en élève" }).getAttribute("href"));
    await cell(page, "Votre réponse").fill("16,7 %");
    await button(exercise(page, 2), "Vérifier").click();
    await expect(verdict(page, 2)).toHaveText("Réussi.");
    await audit(page, 360);
  });
});
