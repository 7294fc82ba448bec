// Games of three, hidden information, and what a symmetric matrix gains.
import { data } from "../api/reference.mjs";
import { kuhnPoker } from "../api/regret.mjs";
import { button, cell, expect, finding, test } from "./fixtures.mjs";

const open = (page, name, text) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const place = (page, row, column) => page.locator(`.payoffs [data-place="${row} ${column}"]`);

test("a matrix gains a third player, is edited, survives a reload, and goes back to two", async ({ page, site }) => {
  const show = () => site.blog('<duelab-matrix example="prisoners" persist="x"></duelab-matrix>');
  await show();
  await button(page, "Add: Player").click();
  await expect(finding(page, "equilibria")).toHaveText("2 equilibria in pure strategies.");
  await place(page, 8, 3).fill("1, 1");
  await expect(page.getByRole("alert")).toContainText("as many payoffs as there are players, which is 3");
  await place(page, 8, 3).fill("1, 1, 0.25");
  await place(page, 2, 2).fill("Watch");
  await expect(page.locator(".found tbody td")).toHaveText(["Defect", "Defect", "Watch", "1, 1, 0.25"]);
  await expect(finding(page, "elimination")).toHaveText("Elimination alone solves the game: Defect, Defect, Watch.");
  await page.reload();
  await expect(place(page, 8, 3)).toHaveValue("1, 1, 0.25");
  await place(page, 2, 2).click();
  await button(page, "Remove: Player 3").click();
  await expect(cell(page, "Cooperate, Defect")).toHaveValue("0, 5");
});

test("three volunteers have a mixed equilibrium", async ({ page, site }) => {
  await site.blog('<duelab-matrix example="volunteers"></duelab-matrix>');
  await expect(page.locator(".equilibrium .figures tbody td")).toHaveText(Array(3).fill("1/2 Help + 1/2 Wait"));
});

test("numbers are shown as they were typed", async ({ page, site }) => {
  await site.blog(
    '<duelab-matrix><script type="text/plain">0.1, 0.25 | 3/10, 1/2\n0, 0 | 1, 1</script></duelab-matrix>',
  );
  await expect(page.locator(".equilibria .bimatrix tbody td").first()).toContainText("0.1, 0.25");
  await expect(place(page, 1, 2)).toHaveValue("3/10, 1/2");
});

test("chicken has a mediator, and a population settles at its mixed equilibrium", async ({ page, site }) => {
  await site.blog(
    '<duelab-matrix><script type="text/plain">| | Dove | Hawk |\n| Dove | 6, 6 | 2, 7 |\n| Hawk | 7, 2 | 0, 0 |</script></duelab-matrix>',
  );
  await expect(finding(page, "evolution")).toContainText("A population can settle at 2/3 Dove + 1/3 Hawk.");
  await page.getByText("With a mediator").click();
  await expect(page.locator(".bimatrix .chance")).toHaveText(["1/2", "1/4", "1/4"]);
  await page.getByLabel("Example").selectOption("rps");
  await expect(page.locator(".triangle .rest.borderline")).toHaveCount(1);
});

test("Kuhn poker and the signalling game are solved exactly, with beliefs on the tree", async ({ page, site }) => {
  await site.blog('<duelab-tree example="kuhn"></duelab-tree>');
  await expect(finding(page, "equilibrium")).toContainText("This equilibrium pays (−1/18, 1/18).It is exact");
  await expect(page.locator(".equilibrium tr", { hasText: "K, Bet" })).toContainText([/Call$/, /Call$/]);
  await expect(page.getByRole("img", { name: "The regret falls" })).toBeVisible();
  await page.getByLabel("Example").selectOption("signal");
  await expect(page.locator(".drawing .worth")).toHaveText(["belief 1/2", "belief 0", "belief 1/2", "belief 1"]);
  await cell(page, "Outline").fill("D [road]\n Exit: 0\n On: D [road]\n  Exit: 4\n  On: 1");
  await expect(page.getByRole("alert")).toContainText("D has forgotten");
});

test("a large tree starts folded, and is unfolded, zoomed and solved", async ({ page, site }) => {
  await site.blog("<duelab-tree></duelab-tree>");
  await open(page, "poker.txt", kuhnPoker(3));
  await expect(page.locator(".drawing .folded")).toHaveCount(48);
  await page.locator(".drawing .folded").first().click();
  await expect(page.locator(".drawing .folded")).toHaveCount(49);
  const width = async () => Number(await page.locator(".drawing").getAttribute("width"));
  const before = await width();
  await button(page, "Zoom out").click();
  expect(await width()).toBeLessThan(before);
  await expect(finding(page, "equilibrium")).toContainText("This equilibrium pays");
});

test("an empty threat is under the player who makes it, and a tree with long names is all in view", async ({
  page,
  site,
}) => {
  await site.blog(`<duelab-tree><script type="text/plain">
    players: Established incumbent, Hopeful newcomer
    Hopeful newcomer
      Stay out of the market: 2000, 0
      Enter the market boldly: Established incumbent
        Fight a long price war: -1000, -1000
        Share the market quietly: 1000, 1000
  </script></duelab-tree>`);
  await expect(page.locator(".found td:nth-child(2) .warn")).toHaveText(
    Array(2).fill(/empty threat: Fight a long price war/),
  );
  await expect(page.locator(".found td:nth-child(3) .warn")).toHaveCount(0);
  expect(await page.locator(".tree .scroller").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("Gambit's workspace opens, and the strategy page links to each widget", async ({ page, site }) => {
  await site.strategy();
  await page.getByRole("link", { name: "Tables" }).click();
  const matrix = page.locator("duelab-matrix");
  await expect(matrix.locator("[slot=title]")).toBeInViewport();
  await open(matrix, "game.gbt", data("faults/games/g-workspace.gbt"));
  await expect(place(matrix, 1, 1)).toHaveValue("1, 1");
});
