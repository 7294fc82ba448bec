// Names that look like markup, formulas or keys stay names, on the page and in all that it exports.
import { button, cell, downloaded, expect, exportAs, test } from "./fixtures.mjs";

const [MARKUP, FORMULA, KEY] = ["<img src=x onerror=alert(1)>", "=SUM(A1)&$_%", "__proto__"];

const upload = (page, text) =>
  page
    .locator(".toolbar input[type=file]")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

function expectInert(csv) {
  expect(csv).toContain(FORMULA);
  expect(csv).not.toMatch(/(^|[,\t])"?=/m);
}

async function expectDrawn(page, svg) {
  const read = (text) => {
    const drawing = new DOMParser().parseFromString(text, "image/svg+xml");
    return [drawing.querySelectorAll("parsererror, img").length, drawing.documentElement.textContent];
  };
  expect(await page.evaluate(read, svg)).toEqual([0, expect.stringContaining("<img")]);
  await expect(page.locator(".frame img")).toHaveCount(0);
}

test("in a roster", async ({ page, site }) => {
  await site.blog("<duelab-balance></duelab-balance>");
  for (const [old, name] of [
    ["Warrior", MARKUP],
    ["Mage", FORMULA],
    ["Healer", KEY],
  ])
    await cell(page, `${old}, Class`).fill(name);
  await expect(page.locator(".duel .finding")).toContainText(MARKUP);
  expectInert(await downloaded(page, () => exportAs(page, "CSV")));
  await expectDrawn(
    page,
    await downloaded(page, () => page.getByRole("button", { name: /Save as SVG: Health/ }).click()),
  );
});

test("in a matrix game", async ({ page, site }) => {
  await site.blog("<duelab-matrix></duelab-matrix>");
  await upload(page, `\t${MARKUP}\t${KEY}\n${FORMULA}\t1, 2\t0, 0\nb\t0, 0\t2, 1`);
  await expect(page.locator(".equilibria")).toContainText(KEY);
  expectInert(await downloaded(page, () => exportAs(page, /table/i)));
  await expectDrawn(page, await downloaded(page, () => exportAs(page, "Drawing")));
  expect(await downloaded(page, () => exportAs(page, "LaTeX"))).toContain(String.raw`SUM(A1)\&\$\_\%`);
});

test("in a match log and in a ranking", async ({ page, site }) => {
  for (const [tag, file] of [
    ["ratings", `Winner,Loser\n${MARKUP},${FORMULA}\n${KEY},${MARKUP}`],
    ["ranking", [MARKUP, FORMULA, KEY].join("\n")],
  ]) {
    await site.blog(`<duelab-${tag}></duelab-${tag}>`);
    await upload(page, file);
    await expect(page.locator(":is(.leaderboard, .order)")).toContainText(KEY);
    await expect(page.locator(".frame img")).toHaveCount(0);
    expectInert(await downloaded(page, () => button(page, "Export").first().click()));
  }
});

test("in a scenario", async ({ page, site }) => {
  await site.blog('<duelab-diplomacy view="design"></duelab-diplomacy>');
  await page.getByRole("combobox", { name: "Table" }).selectOption("countries");
  for (const [old, name] of [
    ["United States", MARKUP],
    ["Mexico", FORMULA],
    ["France", KEY],
  ])
    await cell(page, `${old}, Name`).fill(name);
  await button(page, "Play").click();
  await expect(page.locator(".map")).toContainText(KEY);
  await expect(page.locator(".world .finding")).toContainText(MARKUP);
  expectInert(await downloaded(page, () => exportAs(page, "Log")));
});
