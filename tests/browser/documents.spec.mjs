// The menu of documents, and the browser's store.
import { data } from "../api/reference.mjs";
import {
  dialog,
  documentNames,
  importFile,
  openDocument,
  openMenu,
  records,
  shareLink,
  storesNothing,
} from "./documents.mjs";
import { audit, button, cell, downloaded, drop, expect, finding, paste, test, watchJobs } from "./fixtures.mjs";

test("an example shows no menu until it is edited; its document can be renamed, duplicated, exported and deleted", async ({
  page,
  site,
}) => {
  await site.playground("arena");
  await page.getByLabel("First class").selectOption({ label: "Ogre" });
  await expect(button(page, "Your work")).toHaveCount(0);
  await cell(page, "Ogre, HP").fill("301");
  await openMenu(page);
  await audit(page, 1280);
  await page.locator(".document input").fill("<b>Patch</b> 1");
  await page.keyboard.press("Enter");
  await button(page, "Duplicate <b>Patch</b> 1").dblclick();
  await expect(page.locator(".document")).toHaveCount(2);
  const file = await downloaded(page, () => button(page, "Export <b>Patch</b> 1").click());
  await button(page, "Delete <b>Patch</b> 1").dblclick();
  await button(page, "Delete").click();
  await expect(page.locator(".document")).toHaveCount(1);
  await expect(cell(page, "Mage, HP")).toHaveValue("50");
  await page.reload();
  await openMenu(page);
  await dialog(page)
    .locator("input[type=file]")
    .setInputFiles({ name: "again.duelab.json", mimeType: "application/json", buffer: Buffer.from(file) });
  await expect(cell(page, "Ogre, HP")).toHaveValue("301");
  expect(await documentNames(page)).toEqual(["again", "<b>Patch</b> 1 (2)"]);
});

test("undo, redo and the view survive a reload", async ({ page, site }) => {
  await site.playground("arena");
  const before = await cell(page, "Ogre, HP").inputValue();
  await cell(page, "Ogre, HP").fill("301");
  await cell(page, "Monk, HP").fill("99");
  await button(page, "Undo").click();
  await page.getByLabel("Second class").selectOption({ label: "Ogre" });
  await page.locator(".matchups select").selectOption("hpEdge");
  await page.reload();
  await expect(page.locator(".matchups select")).toHaveValue("hpEdge");
  await expect(finding(page, "duel")).toContainText("Ogre");
  await button(page, "Redo").click();
  await expect(cell(page, "Monk, HP")).toHaveValue("99");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(cell(page, "Ogre, HP")).toHaveValue(before);
});

test("without `persist`, documents last as long as the page, and nothing is stored", async ({ page, site }) => {
  await site.blog("<duelab-matrix></duelab-matrix>");
  await cell(page, "Opera, Football").fill("7, 7");
  await page.getByLabel("Example").selectOption("stag");
  await openDocument(page, "Battle of the sexes");
  await expect(cell(page, "Opera, Football")).toHaveValue("7, 7");
  expect(await storesNothing(page)).toBe(true);
});

test("a link stores nothing until it is kept, and is then one document more", async ({ page, site }) => {
  await site.blog('<duelab-duel example="arena"></duelab-duel>');
  const link = await shareLink(page);
  await site.playground();
  await cell(page, "Mage, HP").fill("77");
  await expect.poll(async () => (await records(page, "documents")).length).toBe(1);
  await page.goto(link);
  await expect(finding(page, "duel")).toContainText("Knight");
  expect(await records(page, "documents")).toHaveLength(1);
  await button(page, "Keep it with my work").dblclick();
  await expect(cell(page, "Ogre, HP")).toBeVisible();
  expect(await documentNames(page)).toEqual(["Arena (dice)", "Little MMO"]);
});

for (const [widget, work, names] of [
  ["matrix", { example: "stag", game: { title: "Mine", A: [[1]], B: [[2]] } }, ["Mine"]],
  ["tree", { example: "bluff", text: "Ann\n  Go: 4, 2" }, ["Your game"]],
  [
    "ratings",
    {
      source: "example",
      file: { name: "club.csv", bytes: "Winner,Loser\nZo\xe9,Max" },
      added: { example: [{ a: "A", b: "B", score: 1 }] },
      options: {},
    },
    ["club.csv", "A made-up club season"],
  ],
]) {
  test(`${widget}: what the first release set aside becomes a document, once, and is left in place`, async ({
    page,
    site,
  }) => {
    const [key, text] = [`duelab:${widget}:old`, JSON.stringify({ version: 1, ...work })];
    await site.blog("");
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
    for (let visit = 0; visit < 2; visit++) {
      await site.blog(`<duelab-${widget} persist="old"></duelab-${widget}>`);
      expect((await documentNames(page)).sort()).toEqual(names.toSorted());
    }
    expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe(text);
  });
}

test("a store that fills up says so, keeps what it had, and catches up when there is room", async ({ page, site }) => {
  await site.playground();
  await cell(page, "Mage, HP").fill("77");
  const stored = async () => (await records(page, "histories"))[0]?.present.work.project.classes[1].hp;
  await expect.poll(stored).toBe(77);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...given) {
      if (isFull && this.name === "views") throw new DOMException("", "QuotaExceededError");
      return put.apply(this, given);
    };
  });
  await cell(page, "Mage, HP").fill("88");
  await expect(page.locator(".toolbar .notice")).toContainText("no room left");
  expect(await stored()).toBe(77);
  await page.getByLabel("Example").selectOption("arena");
  await openDocument(page, "Little MMO");
  await expect(cell(page, "Mage, HP")).toHaveValue("88");
  await page.evaluate(() => Object.assign(window, { isFull: false }));
  await cell(page, "Mage, HP").fill("99");
  await expect(page.locator(".toolbar .notice")).toHaveCount(0);
  expect(await stored()).toBe(99);
  expect(await records(page, "documents")).toHaveLength(1);
});

test("two tabs that miss each other's news both keep their work", async ({ page, site, context }) => {
  await context.addInitScript(() => Object.assign(BroadcastChannel.prototype, { postMessage() {} }));
  await site.playground();
  await cell(page, "Mage, HP").fill("77");
  const other = await context.newPage();
  await other.goto(site.address);
  await expect(cell(other, "Mage, HP")).toHaveValue("77");
  await cell(other, "Healer, HP").fill("11");
  await expect.poll(async () => JSON.stringify(await records(other, "histories"))).toContain('"hp":11');
  await cell(page, "Warrior, HP").fill("22");
  await expect(page.locator(".toolbar .notice")).toContainText("Both versions are kept");
  const health = (await records(page, "histories")).map(({ present }) =>
    present.work.project.classes.map(({ hp }) => hp).join(),
  );
  expect(health.sort()).toEqual(["22,77,50,50", "50,77,11,50"]);
});

test("a log is read and rated in a worker", async ({ page, site }) => {
  await site.blog("<duelab-ratings></duelab-ratings>");
  const jobs = await watchJobs(page);
  await importFile(page, "club.csv", "Winner,Loser\nZoé,Max\n");
  await expect(finding(page, "leaderboard")).toContainText("Zoé leads");
  expect(await jobs()).toEqual(expect.arrayContaining(["readLog in worker 1", "rate in worker 1"]));
  expect((await jobs()).filter((job) => job.endsWith("the caller"))).toEqual([]);
});

test("the home page takes a sheet that is dropped or pasted anywhere on it", async ({ page, site }) => {
  await site.playground();
  await drop(page.locator("footer"), "roles.csv", data("ten-roles.csv").toString());
  await expect(finding(page, "import")).toContainText("10 classes imported");
  await paste(page.locator("body"), "Name\tHP\tDamage\nOrc\t30\t5\nElf\t20\t10");
  await expect(finding(page, "import")).toContainText("2 classes imported");
  expect(await documentNames(page)).toEqual(["Orc, Elf", "roles.csv"]);
});

test("pictures are kept as JPEG, or as PNG where they are see-through", async ({ page, site }) => {
  await site.blog("<duelab-ranking></duelab-ranking>");
  const files = [];
  for (const [name, width] of Object.entries({ solid: 8, clear: 4 })) {
    const url = await page.evaluate((width) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 8, height: 8 });
      canvas.getContext("2d").fillRect(0, 0, width, 8);
      return canvas.toDataURL();
    }, width);
    files.push({ name: `${name}.png`, mimeType: "image/png", buffer: Buffer.from(url.split(",")[1], "base64") });
  }
  await page.locator(".toolbar input[type=file]").setInputFiles(files);
  await expect(page.locator(".order li", { hasText: "solid" }).locator("img")).toHaveAttribute(
    "src",
    /^data:image\/jpeg/,
  );
  await expect(page.locator(".order li", { hasText: "clear" }).locator("img")).toHaveAttribute(
    "src",
    /^data:image\/png/,
  );
});
