import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { test as base, expect } from "@playwright/test";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Serves the built site under /lab/, and `pages` by their paths. */
async function serve(pages) {
  const server = createServer(({ url }, response) => {
    try {
      const body =
        pages.get(url)?.body ??
        pages.get(url) ??
        (url === "/favicon.ico" ? "" : readFileSync(`dist/site/${/^\/lab\/([\w.-]+)$/.exec(url)[1]}`));
      response
        .writeHead(200, { "content-type": TYPES[extname(url)] ?? "text/plain", ...pages.get(url)?.headers })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}

export const test = base.extend({
  /** Opens the playground, or a blog on another origin. A test fails if the page throws, logs anything, or asks any other origin. */
  site: async ({ page }, use) => {
    const [pages, noise] = [new Map(), []];
    const [lab, blog] = [await serve(new Map()), await serve(pages)];
    page.on("pageerror", (error) => noise.push(error.stack));
    let expected = /404/;
    page.on("console", (message) => expected.test(message.text()) || noise.push(message.text()));
    page.on("request", (request) => {
      const url = request.url();
      if (/^https?:/.test(url) && ![lab.origin, blog.origin].includes(new URL(url).origin)) noise.push(url);
    });
    const address = `${lab.origin}/lab/index.html`;
    await use({
      address,
      expectNoise(pattern) {
        expected = pattern;
      },
      folder: `${lab.origin}/lab/`,
      /** A page on the blog's origin, with no script of ours unless it has one. A policy's refusals are not noise. */
      async bare(body, policy) {
        if (policy) expected = /Content Security Policy/;
        const headers = policy && { "content-security-policy": policy };
        pages.set("/bare.html", { body: `<!doctype html><html lang="en"><title>Post</title>${body}`, headers });
        await page.goto(`${blog.origin}/bare.html`);
      },
      async playground(example) {
        await page.goto(address);
        await expect(page.locator("duelab-duel")).toHaveAttribute("data-state", "ready");
        if (example) await page.locator(".toolbar select").first().selectOption(example);
      },
      async strategy() {
        await page.goto(address.replace("index", "strategy"));
        for (const name of ["repeated", "tree", "matrix", "tictactoe", "casino", "blackjack"]) {
          await page.locator(`duelab-${name}`).scrollIntoViewIfNeeded();
          await expect(page.locator(`duelab-${name}`)).toHaveAttribute("data-state", "ready");
        }
      },
      async ratings() {
        await page.goto(address.replace("index", "ratings"));
        for (const name of ["ranking", "population", "ratings", "elo"]) {
          await page.locator(`duelab-${name}`).scrollIntoViewIfNeeded();
          await expect(page.locator(`duelab-${name}`)).toHaveAttribute("data-state", "ready");
        }
      },
      async diplomacy() {
        await page.goto(address.replace("index", "diplomacy"));
        await expect(page.locator("duelab-diplomacy")).toHaveAttribute("data-state", "ready");
      },
      async blog(body, files = {}) {
        for (const [path, text] of Object.entries(files)) pages.set(path, text);
        pages.set(
          "/post.html",
          `<!doctype html><html lang="en"><title>Post</title><script src="${lab.origin}/lab/embed.js" async></script>${body}`,
        );
        await page.goto(`${blog.origin}/post.html`);
      },
    });
    lab.close();
    blog.close();
    expect(noise).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const cell = (page, name) => page.getByRole("textbox", { name, exact: true });
export const finding = (page, card) => page.locator(`.${card} .finding`);
export const numbers = (page) =>
  page.locator(".classes .sheet input").evaluateAll((inputs) => inputs.map(({ value }) => value));

export async function paste(target, text) {
  await target.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true, cancelable: true }),
    );
  }, text);
}

export async function drop(target, name, text) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

/** From now on, notes each job of the engine that ends, such as "island in worker 1". Gives a way to read them. */
export async function watchJobs(page) {
  await page.evaluate(() => {
    window.jobs = new Set();
    const note = (list) => list.getEntries().map(({ name }) => jobs.add(name.replace("duelab ", "")));
    new PerformanceObserver(note).observe({ type: "measure" });
  });
  return () => page.evaluate(() => [...jobs].sort());
}

export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return readFileSync(await download.path(), "utf8");
}

export { expect };

export async function exportAs(scope, name) {
  await button(scope, "Export").click();
  await scope.getByRole("button", { name }).click();
}

/** Axe finds nothing, and the page does not scroll sideways. */
export async function audit(page, width) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });

  const { violations } = await page.evaluate(() => axe.run({ rules: { "target-size": { enabled: true } } }));
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} ${target} ${failureSummary}`),
    ),
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
}
