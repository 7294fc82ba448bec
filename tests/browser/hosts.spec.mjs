// Pages that have broken other widgets. In all of them the script is on another origin, under a sub-path.
import { cpSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { button, cell, expect, finding, test, watchJobs } from "./fixtures.mjs";
import { WORKS } from "./works.mjs";

const ALL = Object.keys(WORKS)
  .map((name) => `<duelab-${name} loading="eager"></duelab-${name}>`)
  .join("");
const script = (site) => `<script src="${site.folder}embed.js" async></script>`;
const allReady = (page) => expect(page.locator("body > [data-state=ready]")).toHaveCount(Object.keys(WORKS).length);
const sizes = (page) =>
  page
    .locator(".frame:not(.nested)")
    .evaluateAll((frames) => frames.map((frame) => `${frame.offsetWidth}×${frame.offsetHeight}`));

test("every widget looks the same under hostile CSS, and under a policy that forbids inline styles", async ({
  page,
  site,
}) => {
  await site.bare(script(site) + ALL);
  await allReady(page);
  // A battle's sentence may wrap otherwise while its figures still sharpen.
  await expect(page.locator("duelab-battle .precision[data-done]")).toBeVisible();
  await page.waitForTimeout(1500);
  const plain = await sizes(page);
  const css =
    "* { all: unset } html, body { display: block } head { display: none } body { margin: 8px; letter-spacing: 3px; line-height: 4; direction: rtl } html { font-size: 62.5% }";
  await site.bare(`${script(site)}<style>${css}</style><body>${ALL}`);
  await expect.poll(() => sizes(page)).toEqual(plain);
  await site.bare(script(site) + ALL, `default-src 'none'; script-src ${site.folder} 'wasm-unsafe-eval'`);
  await expect.poll(() => sizes(page)).toEqual(plain);
  const jobs = await watchJobs(page);
  await button(page, "Balance").click();
  await expect(finding(page, "search")).toContainText("Proved optimal");
  // The policy refuses workers too.
  expect((await jobs()).filter((job) => !job.endsWith("in the caller"))).toEqual([]);
  await button(page, "Embed").first().click();
  await expect(page.getByRole("dialog")).toHaveCSS("width", "600px");
});

test("a policy that forbids wasm is told which directive to add, and the fallback stays", async ({ page, site }) => {
  await site.bare(`${script(site)}<duelab-elo><p>One in eleven</p></duelab-elo>`, `script-src ${site.folder}`);
  await expect(page.getByRole("alert")).toContainText("add 'wasm-unsafe-eval' to its script-src");
  await expect(page.locator("duelab-elo")).toHaveAttribute("data-state", "error");
  await expect(page.getByText("One in eleven")).toBeVisible();
});

test("the script may come twice, and two widgets keep to themselves", async ({ page, site }) => {
  const asked = [];
  page.on("request", (request) => /-\w+\.js$/.test(request.url()) && asked.push(request.url()));
  await site.blog(`${script(site)}<duelab-elo></duelab-elo><duelab-elo lang="fr" theme="dark"></duelab-elo>`);
  await cell(page, "Rating of B").fill("1200");
  await expect(finding(page, "game")).toContainText(["50%", "9,09"]);
  expect(asked.length).toBeGreaterThan(0);
  expect(asked).toEqual([...new Set(asked)]);
});

test("a tag may be added later, moved, and shown from a hidden tab", async ({ page, site }) => {
  await site.blog(
    '<div id="tab" hidden><duelab-elo loading="eager"></duelab-elo><duelab-tree></duelab-tree></div><div id="side" style="width: 400px"></div>',
  );
  await expect(page.locator("duelab-elo")).toHaveAttribute("data-state", "ready");
  await page.locator("#tab").evaluate((tab) => tab.removeAttribute("hidden"));
  await expect(finding(page, "tree")).toBeVisible();
  const width = async () => (await page.locator(".game .chart > svg").boundingBox()).width;
  await expect.poll(width).toBeGreaterThan(500);
  await cell(page, "Rating of B").fill("1200");
  await page
    .locator("#side")
    .evaluate((side) => side.append(document.querySelector("duelab-elo"), document.createElement("duelab-ranking")));
  await expect.poll(width).toBeLessThan(400);
  await expect(finding(page, "game")).toContainText("50%");
  await page.locator("duelab-ranking").scrollIntoViewIfNeeded();
  await expect(page.locator("duelab-ranking")).toHaveAttribute("data-state", "ready");
});

test("children show while a widget loads, and then give way", async ({ page, site }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/widget-*.js", (route) => held.then(() => route.continue()));
  await site.blog("");
  await page.evaluate(() =>
    document.body.insertAdjacentHTML("beforeend", "<duelab-elo><p>One in eleven</p></duelab-elo>"),
  );
  await expect(page.locator("script[src*='widget-']")).toHaveCount(1);
  await expect(page.getByText("One in eleven")).toBeVisible();
  release();
  await expect(page.getByText("One in eleven")).toBeHidden();
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("children show, and a lesson reads as prose", async ({ page, site }) => {
    await site.blog("<duelab-elo><p>One in eleven</p></duelab-elo>");
    await expect(page.getByText("One in eleven")).toBeVisible();
    await page.goto(`${site.folder}lesson-rating.html`);
    await expect(page.getByText("Only the gap counts")).toBeVisible();
  });
});

test("where storage is refused, a widget works, and says that nothing is saved", async ({ page, site }) => {
  await page.addInitScript(() => {
    for (const store of ["localStorage", "indexedDB"])
      Object.defineProperty(window, store, { get: () => [][0].denied });
  });
  await site.playground();
  await cell(page, "Mage, HP").fill("77");
  await expect(finding(page, "duel")).toContainText("Mage beats Warrior");
  await expect(page.locator(".toolbar .notice")).toContainText("does not let your work be saved");
});

test("a page on file:// runs every widget from a copied folder", async ({ page }, info) => {
  cpSync("dist/site", info.outputPath("my site/duelab"), { recursive: true });
  writeFileSync(
    info.outputPath("my site/post.html"),
    `<!doctype html><script src="duelab/embed.js" async></script><body>${ALL}`,
  );
  await page.goto(pathToFileURL(info.outputPath("my site/post.html")).href);
  await allReady(page);
});
