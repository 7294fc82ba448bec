import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { data, dice } from "../api/reference.mjs";
import { records, storesNothing } from "./documents.mjs";
import { audit, button, cell, downloaded, expect, finding, test } from "./fixtures.mjs";
import { WORKS } from "./works.mjs";

const field = (page, name) => page.getByRole("dialog").getByLabel(name, { exact: true });
const stateOf = (packet) =>
  deflateSync(typeof packet === "string" ? packet : JSON.stringify(packet)).toString("base64url");
const openFile = (page, buffer) =>
  page.locator("dialog input[type=file]").setInputFiles({ name: "work.json", mimeType: "application/json", buffer });

for (const [widget, { edit, see }] of Object.entries(WORKS)) {
  const tag = `<duelab-${widget}></duelab-${widget}>`;
  const family = widget === "battle" ? "balance" : widget;

  test(`${widget}: a link, a snippet, an iframe and a file each carry the reader's state`, async ({ page, site }) => {
    await site.blog(tag);
    await edit(page);
    await see(page);
    await button(page, "Share").click();
    const link = await field(page, "Link").inputValue();
    const file = await downloaded(page, () => button(page, "Save as a file").click());
    await page.keyboard.press("Escape");
    await button(page, "Embed").click();
    const [snippet, iframe] = [
      await field(page, "Two lines of HTML").inputValue(),
      await field(page, "An iframe").inputValue(),
    ];
    expect(await storesNothing(page)).toBe(true);
    expect([link.startsWith(site.folder), snippet.split("\n").length]).toEqual([true, 2]);

    await page.goto(link);
    await see(page);
    await site.bare(snippet);
    await see(page);
    await site.bare(iframe);
    await see(page.frameLocator("iframe"));
    await site.blog(tag);
    await button(page, "Share").click();
    await openFile(page, Buffer.from(file));
    await see(page);
  });

  test(`${widget}: a link, a file and a save of format 1 open whole`, async ({ page, site }) => {
    const { link, file, saved } = JSON.parse(data(`format-1/${widget}.json`));
    await page.goto(site.folder + link);
    await see(page);
    await site.blog(tag);
    await button(page, "Share").click();
    await openFile(page, Buffer.from(file));
    await see(page);
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`duelab:${family}:kept`, saved]);
    await site.blog(tag.replace(">", ' persist="kept">'));
    await see(page);
  });
}

test("a link leaves one's own work alone, keeps the reader's changes, and shows the teacher's words as text", async ({
  page,
  site,
}) => {
  await site.playground();
  await cell(page, "Mage, HP").fill("66");
  await page.getByLabel("Example").selectOption("arena");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("won’t work for anyone else");
  await page.getByText("Set it as an exercise").click();
  await page.locator("textarea.prose").fill("<b>Nerf</b> the knight & tell me how");
  await audit(page, 1280);
  const link = await field(page, "Link").inputValue();
  expect(await downloaded(page, () => button(page, "Save as a file").click())).not.toContain("Mage");
  const own = await records(page, "histories");

  await page.goto(link);
  await expect(page.locator(".task")).toHaveText("<b>Nerf</b> the knight & tell me how");
  const changed = async () => (await page.evaluate(() => location.href)) !== link;
  await cell(page, "Knight, HP").fill("111");
  await expect.poll(changed).toBe(true);
  await page.waitForTimeout(700);
  await page.reload();
  await expect(cell(page, "Knight, HP")).toHaveValue("111");
  expect(await records(page, "histories")).toEqual(own);
});

test("a link opens on the fight that was open", async ({ page, site }) => {
  await site.blog('<duelab-duel example="arena" a="Monk" b="Ogre" seed="9"></duelab-duel>');
  const turns = await page.locator(".turns tbody").textContent();
  await button(page, "Share").click();
  await page.goto(await field(page, "Link").inputValue());
  await expect(finding(page, "duel")).toContainText(/Monk.*Ogre|Ogre.*Monk/);
  await expect(page.locator(".turns tbody")).toHaveText(turns);
});

test("from a folder it warns, and takes the address of a host", async ({ page }) => {
  await page.goto(pathToFileURL("dist/site/ratings.html").href);
  await button(page, "Embed").first().click();
  await expect(page.getByRole("dialog")).toContainText("a folder on your machine");
  await page.getByText("Address of Duelab").click();
  await page.locator("dialog input[type=url]").fill("https://example.org/games");
  await expect(field(page, "Two lines of HTML")).toHaveValue(/^<script src="https:\/\/example.org\/games\/embed.js"/);
  await expect(page.locator("dialog .notice")).toHaveCount(0);
});

test("a cut, newer, foreign, misshapen or swollen state is refused, with its reason", async ({ page, site }) => {
  const elo = { version: 1, widget: "elo", a: 1, b: 2, k: 3 };
  const cases = [
    [stateOf(elo).slice(0, -3), "damaged, or cut short"],
    ["!?", "damaged, or cut short"],
    [stateOf("null"), "damaged, or cut short"],
    [stateOf({ ...elo, a: "x" }), "damaged, or cut short"],
    [stateOf({ ...elo, version: 2 }), "format version 2"],
    [stateOf({ ...elo, widget: "tree" }), "another widget: “tree”"],
    [stateOf(" ".repeat(200e6)), "over 2 MB"],
  ];
  await site.blog(cases.map(([state]) => `<duelab-elo loading="eager" state="${state}"></duelab-elo>`).join(""));
  await expect(page.getByRole("alert")).toContainText(cases.map(([, reason]) => reason));
  await page.goto(`${site.folder}view.html#widget=constructor`);
  await expect(page.locator(".task")).toContainText("names no widget");
});

test("an iframe fits its content where the host has embed.js, and scrolls where it has not", async ({ page, site }) => {
  const iframe = `<iframe src="${site.folder}frame.html#widget=elo&lang=fr" width="100%" height="200" frameborder="0"></iframe>`;
  const spare = () => page.frames()[1].evaluate(() => document.documentElement.scrollHeight - innerHeight);
  await site.blog(iframe);
  await expect(finding(page.frameLocator("iframe"), "game")).toContainText("chances");
  await expect.poll(spare).toBe(0);
  await site.bare(iframe);
  await page.frameLocator("iframe").locator(".many").scrollIntoViewIfNeeded();
  expect(await page.frames()[1].evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("full screen is in large type, and a handle still follows the pointer", async ({ page, site }) => {
  await site.blog("<duelab-elo></duelab-elo>");
  const small = await finding(page, "game").boundingBox();
  await button(page, "Full screen, in large type").click();
  await expect.poll(async () => (await button(page, "Undo").boundingBox()).height).toBeGreaterThan(50);
  expect((await finding(page, "game").boundingBox()).height).toBeGreaterThan(1.25 * small.height);
  const handles = page.locator(".game .handle");
  await handles.first().hover({ trial: true });
  const [one, other] = [await handles.first().boundingBox(), await handles.last().boundingBox()];
  await page.mouse.move(one.x + one.width / 2, one.y + one.height / 2);
  await page.mouse.down();
  await page.mouse.move(other.x + other.width / 2, one.y, { steps: 3 });
  await expect(finding(page, "game")).toContainText(/(49|50|51)(\.\d+)?%/);
});

test("a state with one value spoilt opens or is refused, and never meets a bug", async ({ page, site }) => {
  const trials = Number(process.env.TRIALS ?? 12);
  test.setTimeout(trials * 15_000);
  const roll = dice(Number(process.env.SEED ?? 3));
  const spoilt = [null, 0, -1, 0.5, 1e9, "", "constructor", "<b>", [], [null], {}, true];
  const places = (value) =>
    Object.entries(value).flatMap(([key, item]) => [
      [value, key],
      ...(item && typeof item === "object" ? places(item) : []),
    ]);
  await site.blog("<main></main>");
  const faults = [];
  for (const widget of Object.keys(WORKS)) {
    for (let trial = 0; trial < trials; trial++) {
      const packet = JSON.parse(JSON.parse(data(`format-1/${widget}.json`)).file);
      const all = places(packet).slice(2);
      const [holder, key] = all[roll(0, all.length - 1)];
      holder[key] = spoilt[roll(0, spoilt.length - 1)];
      await page
        .locator("main")
        .evaluate(
          (main, html) => main.setHTMLUnsafe(html),
          `<duelab-${widget} state="${stateOf(packet)}"></duelab-${widget}>`,
        );
      await expect(page.locator("main > [data-state]"), `${widget} ${key}`).toHaveCount(1);
      const text = await page.locator("main .frame").first().innerText();
      if (/met a bug|NaN|undefined|\[object/.test(text))
        faults.push(`${widget}: ${key} = ${JSON.stringify(holder[key])}`);
    }
  }
  expect(faults).toEqual([]);
});

test("a log that is too large for a link says so, and offers the file", async ({ page, site }) => {
  await site.blog('<duelab-ratings src="big.csv"></duelab-ratings>', {
    "/big.csv": `Winner,Loser\n${"Owls,Foxes\n".repeat(150_000)}`,
  });
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("too much for a link");
  await expect(button(page, "Save as a file")).toBeEnabled();
  await expect(field(page, "Link")).toHaveCount(0);
});
