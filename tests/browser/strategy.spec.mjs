import { data } from "../api/reference.mjs";
import { button, cell, downloaded, expect, exportAs, finding, paste, test } from "./fixtures.mjs";

const situation = (page, me, opponent) => page.locator(".painting").first().locator(`[data-place="${me} ${opponent}"]`);
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test.describe("blackjack", () => {
  test.beforeEach(({ site }) => site.blog("<duelab-blackjack></duelab-blackjack>"));

  test("it opens on the hole at 16, and once that is closed proves that σ dominates σ′", async ({ page }) => {
    await expect(finding(page, "rules")).toContainText("There is a hole at 16: no rule covers 15 situations.");
    await expect(page.locator(".painting .gap")).toHaveCount(15);
    await expect(page.locator(".painting .overlap")).toHaveCount(10);
    await button(page, "Stand there").click();
    await expect(page.locator(".painting .gap")).toHaveCount(0);
    await expect(page.locator(".worth tbody td")).toHaveText(["−7.49", "−4.03", "−1.14", "+4.03"]);
    await expect(page.locator(".versus")).toContainText("σ dominates σ′.");
    await page.getByText("An opponent that favours σ").click();
    await button(page.locator(".versus"), "Last step").click();
    await expect(page.locator(".versus .hand", { hasText: "σ′" })).toContainText("bust");
  });

  test("the grids follow the typing, and an error takes the caret to its word", async ({ page }) => {
    const rules = cell(page, "Rules of σ");
    await rules.fill("hit if me < 21\nhit if me < 3");
    await expect(finding(page, "rules")).toContainText("There is a hole at 21");
    await expect(page.locator(".rules")).toContainText("Line 2 can never fire.");
    await rules.fill("hit if me < 21\nstand if oponent > 3");
    await page.getByRole("button", { name: /Line 2, column 10.*Did you mean “opponent”/ }).click();
    expect(
      await rules.evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd)),
    ).toBe("oponent");
    await expect(page.locator(".grids .badge")).toHaveText("Out of date");
  });

  test("a stroke paints one rule above the typed ones, and the keyboard takes it back", async ({ page }) => {
    const rules = cell(page, "Rules of σ");
    const typed = await rules.inputValue();
    await situation(page, 16, 2).hover();
    await page.mouse.down();
    for (const opponent of [3, 4]) await situation(page, 16, opponent).hover();
    await page.mouse.up();
    await expect(page.locator(".painting .gap")).toHaveCount(12);
    expect((await rules.inputValue()).replace(/^stand if .* # painted\n/, "")).toBe(typed);
    await button(page, "Undo").click();
    await situation(page, 16, 2).focus();
    for (const key of ["ArrowDown", " "]) await page.keyboard.press(key);
    await expect(situation(page, 15, 2)).toHaveText("S");
    await page.keyboard.press(" ");
    await expect(rules).toHaveValue(typed);
  });

  test("a class's files join the round robin, and the reader can play one", async ({ page }) => {
    await page
      .locator("input[type=file]")
      .setInputFiles([file("reckless.txt", "otherwise hit"), file("<i>gap.txt", "hit if me < 4")]);
    await expect(page.locator(".league tbody th")).toHaveText(["1. Optimal", "2. Dealer", "3. σ′", "4. reckless"]);
    await expect(page.locator(".league")).toContainText("σ, <i>gap");
    await page.getByLabel("Who plays").selectOption("first");
    await button(page, "Stand").click();
    await expect(page.locator(".deal")).toContainText("You win.");
  });
});

test("tic-tac-toe shows the value of each action, and a perfect strategy punishes an edge", async ({ page, site }) => {
  await site.blog("<duelab-tictactoe></duelab-tictactoe>");
  const square = (name) => button(page.locator(".here"), name);
  await square("Centre").click();
  await expect(page.locator(".arrows b")).toHaveText([
    "Draw",
    "X wins",
    "Draw",
    "X wins",
    "X wins",
    "Draw",
    "X wins",
    "Draw",
  ]);
  await page.getByLabel("Opponent").selectOption("perfect");
  await square("Top").click();
  for (let marks = 3; marks < 9 && (await page.locator(".arrows li").count()) > 0; marks += 2)
    await page.locator(".arrows button").first().click();
  await expect(page.locator(".omega")).toHaveText("ω = (+1, −1)");
});

test("Nim is played by taking matches", async ({ page, site }) => {
  await site.blog('<duelab-tictactoe game="nim" heaps="1 2" opponent="perfect"></duelab-tictactoe>');
  await button(page.locator(".here"), "1 from heap 2").click();
  await page.locator(".here button.match").click();
  await expect(finding(page, "walk")).toContainText("The game is over: First wins.");
});

test.describe("matrix", () => {
  test.beforeEach(({ site }) => site.blog('<duelab-matrix example="prices"></duelab-matrix>'));

  test("elimination goes step by step with its reasons, and equilibria follow a cell", async ({ page }) => {
    await expect(finding(page, "elimination")).toHaveText("Elimination alone solves the game: Middle, Middle.");
    await expect(page.locator(".reason")).toContainText("For Inn, Middle strictly dominates Low. 12 > 10 against Low");
    await button(page, "Last step").click();
    await expect(page.locator(".elimination tbody td:not(.gone)")).toHaveText(["20, 20"]);
    await cell(page, "High, High").fill("30; 59/2");
    await expect(finding(page, "equilibria")).toContainText("2 pure, 1 mixed");
    await cell(page, "High, High").fill("30");
    await expect(page.getByRole("alert")).toContainText("“30” is not a pair of payoffs");
    await expect(page.locator(".equilibria .badge")).toHaveText("Out of date");
  });

  test("a pasted game has its 75 equilibria, and goes out to Gambit and back", async ({ page }) => {
    const { A, B } = JSON.parse(data("bimatrix.json")).find(({ id }) => id === "von-stengel-6x6");
    await paste(
      cell(page, "Low, Low"),
      A.map((cells, row) => cells.map((first, col) => `(${first};${B[row][col]})`).join("\t")).join("\n"),
    );
    await expect(page.locator(".found tbody tr")).toHaveCount(75);
    const nfg = await downloaded(page, () => exportAs(page, /Gambit/));
    expect(await downloaded(page, () => exportAs(page, /SVG/))).toMatch(/^<svg.*xmlns=.*1303104/s);
    await page.getByLabel("Example").selectOption("stag");
    await expect(page.getByRole("img", { name: /Best replies/ }).locator("circle")).toHaveCount(3);
    await page.locator("input[type=file]").setInputFiles(file("game.nfg", nfg));
    await expect(page.locator(".found tbody tr")).toHaveCount(75);
  });

  test("a large game shows its progress and stops", async ({ page }) => {
    const payoff = (index) => (index * index * 7919 + index * 104729) % 997;
    await paste(
      cell(page, "Low, Low"),
      Array.from({ length: 20 }, (_, row) =>
        Array.from({ length: 20 }, (_, col) => `${payoff(20 * row + col)}, ${payoff(500 + 20 * row + col)}`).join("\t"),
      ).join("\n"),
    );
    await expect(page.locator(".equilibria")).toContainText(/Vertices visited: [1-9]/);
    await button(page, "Stop").click();
    await expect(finding(page, "equilibria")).toContainText("there may be more");
  });
});

test("a tree is drawn as it is typed, solved step by step, and its empty threat is marked", async ({ page, site }) => {
  await site.blog(`<duelab-tree><script type="text/plain">
      Entrant
        Out: 0, 2
        In: Incumbent
          Fight: -1, -1
          Share: 1, 1
    </script></duelab-tree>`);
  await expect(finding(page, "tree")).toHaveText("Backward induction gives (1, 1).");
  await expect(page.locator(".found tr", { hasText: "empty threat" })).toContainText(["Fight"]);
  await button(page, "Step back").click();
  await expect(page.locator(".reason")).toContainText("Incumbent chooses Share");
  const outline = cell(page, "Outline");
  await outline.press("Control+End");
  await page.keyboard.type("\nSell: ");
  await expect(page.getByRole("alert")).toContainText("Line 6");
  await page.keyboard.type("5, 1");
  await expect(page.locator(".drawing .tied")).toHaveText("Sell");
  expect(await downloaded(page, () => exportAs(page, /LaTeX/))).toContain("\\begin{forest}");
  const efg = await downloaded(page, () => exportAs(page, /Gambit/));
  await page.getByLabel("Example").selectOption("bluff");
  await expect(page.locator(".drawing .set")).toHaveCount(1);
  await page.locator("input[type=file]").setInputFiles(file("game.efg", efg));
  await expect(outline).toHaveValue(/ {4}Sell: 5, 1/);
});

test("the metagame picks rock, paper and scissors alike, and never a weaker twin", async ({ page, site }) => {
  await site.blog(`<duelab-balance><script type="text/plain">
    Name,HP,Damage,Tags,Bonus vs rock,Bonus vs paper,Bonus vs scissors
    Rock,100,10,rock,,,10
    Paper,100,10,paper,10,,
    Scissors,100,10,scissors,,10,
    Pebble,90,10,rock,,,10
  </script></duelab-balance>`);
  await page.getByText("Metagame", { exact: true }).click();
  await expect(page.locator(".metagame .gauge")).toHaveText(["33.3%", "33.3%", "33.3%", "0%"]);
  await expect(page.locator(".metagame tr", { hasText: "Pebble" })).toContainText("dominated by Rock");
});

test("the strategy page keeps its work through a reload", async ({ page, site }) => {
  await site.strategy();
  await button(page, "Stand there").click();
  await cell(page, "Opera, Football").fill("7, 7");
  await cell(page, "Outline").fill("Ann\n  Go: 4, 2");
  await site.strategy();
  await expect(cell(page, "Rules of σ")).toHaveValue(/otherwise stand/);
  await expect(cell(page, "Opera, Football")).toHaveValue("7, 7");
  await expect(finding(page, "tree")).toHaveText("Backward induction gives (4, 2).");
});

test("a file of rules that is too large is refused on the page", async ({ page, site }) => {
  await site.blog("<duelab-blackjack></duelab-blackjack>");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.alloc(1_000_001, " ") });
  await expect(page.getByRole("alert")).toContainText("over 1 MB");
});
