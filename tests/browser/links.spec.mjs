// A link shows the sender's screen, and holds nothing else.
import { inflateSync } from "node:zlib";
import { dialog, importFile, shareLink } from "./documents.mjs";
import { button, cell, drop, expect, finding, test } from "./fixtures.mjs";

const packetIn = (link) => inflateSync(Buffer.from(/state=([\w-]+)/.exec(link)[1], "base64url")).toString();
const linkField = (page) => dialog(page).getByLabel("Link", { exact: true });

async function expectOnlyWhenTicked(page, column, secret) {
  await button(page, "Share").click();
  const link = await linkField(page).inputValue();
  expect(packetIn(link)).not.toContain(secret);
  expect(packetIn(link)).not.toContain(column);
  await dialog(page)
    .getByLabel(new RegExp(`whole file.*: ${column}\\.`))
    .check();
  await expect.poll(async () => packetIn(await linkField(page).inputValue())).toContain(secret);
  return link;
}

test("a log's unread columns only travel when the sender ticks the box that names them", async ({ page, site }) => {
  await site.blog("<duelab-ratings></duelab-ratings>");
  await importFile(
    page,
    "club.csv",
    "Date,Winner,Loser,Parent email\n2026-01-09,Zoé,Max,kim@example.org\n2026-01-02,Max,Zoé,\n",
  );
  await expect(finding(page, "leaderboard")).toContainText("Zoé leads");
  const table = await page.locator(".leaderboard tbody").textContent();
  await page.goto(await expectOnlyWhenTicked(page, "Parent email", "kim@example.org"));
  await expect(page.locator(".leaderboard tbody")).toHaveText(table);
});

test("so do a sheet's", async ({ page, site }) => {
  await site.playground();
  await drop(
    page.locator(".balance"),
    "pair.csv",
    "Name,HP,Damage,Internal notes\nOrc,100,8-12,cut in March\nElf,50,9,\n",
  );
  await expect(finding(page, "import")).toContainText("2 classes");
  await page.goto(await expectOnlyWhenTicked(page, "Internal notes", "cut in March"));
  await expect(cell(page, "Orc, Damage")).toHaveValue("8-12");
});

test("the link of an example does not hold the game that was edited before", async ({ page, site }) => {
  await site.blog("<duelab-matrix></duelab-matrix>");
  await cell(page, "Opera, Football").fill("4321, 1");
  await page.getByLabel("Example").selectOption("stag");
  expect(packetIn(await shareLink(page))).not.toContain("4321");
});

const VIEWS = {
  "a measure": [
    '<duelab-balance example="arena">',
    ".matchups",
    (page) => page.locator(".matchups select").selectOption("hpEdge"),
  ],
  "a patch note": [
    "<duelab-balance>",
    ".search .finding",
    (page) =>
      button(page, "Balance")
        .click()
        .then(() => expect(finding(page, "search")).toContainText("optimal")),
  ],
  "weak dominance": [
    '<duelab-matrix><script type="text/plain">1,1 0,0\n1,1 2,1</script>',
    ".elimination",
    (page) => page.getByLabel("Weak dominance too").check(),
  ],
  "a player": [
    "<duelab-ratings>",
    ".player .finding",
    (page) => page.locator(".leaderboard tbody button").nth(3).click(),
  ],
  "a move stepped back": [
    "<duelab-tictactoe>",
    ".walk .finding",
    async (page) => {
      for (const move of [0, 0]) await page.locator(".arrows button").nth(move).click();
      await button(page, "Step back").click();
    },
  ],
};

for (const [choice, [tag, selector, choose]] of Object.entries(VIEWS)) {
  test(`a link shows ${choice} as the sender left it`, async ({ page, site }) => {
    await site.blog(tag);
    await expect(page.locator(".finding").first()).toBeVisible();
    await page.waitForTimeout(500);
    const untouched = await page.locator(selector).allTextContents();
    await choose(page);
    await expect.poll(() => page.locator(selector).allTextContents()).not.toEqual(untouched);
    const link = await shareLink(page);
    const shown = await page.locator(selector).textContent();
    await page.goto(link);
    await expect(page.locator(selector)).toHaveText(shown);
  });
}

test("a link that is cut anywhere says so, and the dialog remembers what was typed in it", async ({ page, site }) => {
  await site.blog('<duelab-elo persist="x" a="1500"></duelab-elo>');
  await button(page, "Share").click();
  await page.getByText("Set it as an exercise").click();
  await page.locator("textarea.prose").fill("Make it even");
  await page.getByText("Address of Duelab").click();
  await page.locator("dialog input[type=url]").fill(`${site.folder}embed.js`);
  await page.reload();
  const link = await shareLink(page);
  expect(link).toContain("task=Make+it+even");
  const state = link.indexOf("&state=");
  for (const end of [link.indexOf("#") + 9, state - 4, state, state + 4, state + 7, state + 30, link.length - 2]) {
    await page.goto("about:blank");
    await page.goto(link.slice(0, end));
    await expect(page.getByText(/cut short/).first()).toBeVisible();
    await expect(page.locator(".finding")).toHaveCount(0);
  }
});

test("a tag fills its column in a centred flex or grid parent", async ({ page, site }) => {
  const parents = [
    "display: flex; flex-direction: column; align-items: center",
    "display: flex; justify-content: center",
    "display: grid; place-items: center",
  ];
  await site.blog(
    parents
      .map((style) => `<div style="width: 700px; ${style}"><duelab-elo loading="eager"></duelab-elo></div>`)
      .join(""),
  );
  await expect(page.locator("[data-state=ready]")).toHaveCount(3);
  expect(await page.locator("duelab-elo").evaluateAll((tags) => tags.map((tag) => tag.offsetWidth))).toEqual([
    700, 700, 700,
  ]);
});
