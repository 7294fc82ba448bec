import { audit, button, cell, expect, finding, test } from "./fixtures.mjs";

const tag = (attributes = "", inside = "") => `<duelab-dice ${attributes}>${inside}</duelab-dice>`;
const script = (text) => `<script type="text/plain">${text}</script>`;

async function figures(page, result) {
  await page.locator(".odds details").evaluate((details) => details.setAttribute("open", ""));
  return page
    .locator(".figures tbody tr", { has: page.getByRole("rowheader", { name: result, exact: true }) })
    .locator("td")
    .allTextContents();
}

test("untouched, it compares two ways to roll an ability score", async ({ page, site }) => {
  await site.blog(tag());
  await expect(finding(page, "odds")).toHaveText("4d6kh3 rolls highest: it averages 12.24, against 10.5 for 3d6.");
  // An 18 comes once in 216 rolls of three dice, and 21 times in 1,296 rolls of four.
  expect(await figures(page, "18")).toEqual(["0.46%", "0.46%", "1.62%", "1.62%"]);
  expect((await figures(page, "11")).slice(0, 2)).toEqual(["12.5%", "50%"]);
});

test("a mistake shows its column, keeps what was typed, and dims the last answer", async ({ page, site }) => {
  await site.blog(tag('expression="2d6"'));
  const field = cell(page, "Expression 1");
  await field.fill("2d6 + flor(1)");
  await expect(page.getByRole("alert")).toContainText(/^Column 7: .*Did you mean “floor”\?/);
  await expect(page.locator(".odds .stale .finding")).toContainText("2d6 averages 7");
  await page.keyboard.press("Escape");
  await expect(field).toHaveValue("2d6");
  await field.fill("2d6 + flor(1)");
  await page.getByRole("alert").getByRole("button").click();
  await page.keyboard.type("floor");
  await expect(finding(page, "odds")).toContainText("2d6 + floor(1) averages 8, and gives 4 to 12");
  await expect(page.locator(".stale")).toHaveCount(0);
});

test("expressions are added, removed and brought back, and the page is told", async ({ page, site }) => {
  await site.blog(tag('expression="d12"'));
  await page.evaluate(() => addEventListener("change", ({ detail }) => detail && Object.assign(window, { detail })));
  await button(page, "Compare another").dblclick();
  await page.keyboard.type("2d6");
  await expect.poll(() => page.evaluate(() => window.detail)).toEqual({ expressions: ["d12", "2d6"] });
  await button(page, "Remove expression 1").click();
  await expect(cell(page, "Expression 1")).toBeFocused();
  await expect(finding(page, "odds")).toContainText("2d6 averages 7");
  await button(page, "Undo").click();
  await expect(finding(page, "odds")).toContainText("against 6.5 for d12");
});

test("a click or Enter rolls every expression, until one changes", async ({ page, site }) => {
  await site.blog(tag("", script("d4 + 100\n3d1")));
  await button(page, "Roll").click();
  await expect(page.locator(".rolled b")).toHaveText([/^10[1-4]$/, "3"]);
  await cell(page, "Expression 2").fill("5d1");
  await expect(page.locator(".rolled")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(page.locator(".expressions [role=status]")).toContainText("5d1 rolled 5.");
});

test("many results are grouped, and extreme ones still draw", async ({ page, site }) => {
  await site.blog(tag('expression="d1000"'));
  await expect(page.locator(".odds")).toContainText("grouped in steps of 20");
  expect(await figures(page, "500")).toEqual(["2%", "50.1%"]);
  for (const text of ["7", "1 / 3", "d% <= 35", "d6 / 7", "10^17 + 16 * d6", "10^308 * dF", "d6 / 10^8", "10^300"]) {
    await cell(page, "Expression 1").fill(text);
    await expect(finding(page, "odds")).toContainText(text);
    expect(await page.locator(".odds").innerHTML(), text).not.toMatch(/NaN|Infinity|∞/);
  }
});

test("a tag with a mistake says where it is", async ({ page, site }) => {
  await site.blog(tag("", script("d6\n2d6r1")));
  await expect(page.locator("duelab-dice")).toHaveAttribute("data-state", "error");
  await expect(page.getByRole("alert")).toContainText("Line 2, column 4");
});

for (const [width, colorScheme, locale] of [
  [320, "dark", "fr"],
  [1280, "light", "en"],
]) {
  test.describe(`at ${width} px, ${colorScheme}, in ${locale}`, () => {
    test.use({ viewport: { width, height: 800 }, colorScheme, locale });

    test("the playground's page is accessible with everything open", async ({ page, site }) => {
      await page.goto(`${site.folder}dice.html`);
      await page.locator(".toolbar select").selectOption("weapons");
      await cell(page, "Expression 1").fill("10d6>=4");
      await page.keyboard.press("Enter");
      for (const summary of await page.locator("summary").all()) await summary.click();
      await audit(page, width);
      await cell(page, "Expression 2").fill("2d6 +");
      await audit(page, width);
    });
  });
}
