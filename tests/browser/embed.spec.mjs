import { readFileSync } from "node:fs";
import { data } from "../api/reference.mjs";
import { storesNothing } from "./documents.mjs";
import { button, cell, expect, finding, test } from "./fixtures.mjs";

test("both tags work bare on a hostile page, tell it of changes, and store nothing", async ({ page, site }) => {
  await site.blog(`<style>html { font-size: 62.5% } body { color: red; font: italic 30px serif; text-align: center }</style>
    <duelab-duel></duelab-duel><duelab-balance></duelab-balance>
    <script>addEventListener("change", ({ detail }) => { document.title = detail.project.classes[1].hp })</script>`);
  const [duel, balance] = [page.locator("body > duelab-duel"), page.locator("duelab-balance")];
  await expect(balance).toHaveAttribute("data-state", "ready");
  await expect(balance.locator(".finding").first()).toHaveCSS("font-size", "18px");
  await expect(balance.locator(".finding").first()).toHaveCSS("font-style", "normal");
  await cell(balance, "Mage, HP").fill("77");
  await expect(page).toHaveTitle("77");
  await button(page, "Balance").click();
  await expect(finding(page, "search")).toContainText("Proved optimal");
  await expect(duel.locator(".finding")).toHaveText("Warrior against Mage: both fall on turn 11.");
  expect(await storesNothing(page)).toBe(true);
});

test("a duel takes its data from a child script, and follows its attributes", async ({ page, site }) => {
  await site.blog(`<duelab-duel a="Elf"><script type="text/plain">
    Name, HP, Damage
    Orc, 30, 5
    Elf, 20, 10
  </script></duelab-duel>`);
  await expect(finding(page, "duel")).toHaveText("Elf beats Orc on turn 3, with 5 HP left.");
  await page.locator("duelab-duel").evaluate((host) => host.setAttribute("lang", "fr"));
  await expect(finding(page, "duel")).toHaveText("Elf bat Orc au tour 3, avec encore 5 PV.");
  await page.locator("duelab-duel").evaluate((host) => host.setAttribute("b", "Ork"));
  await expect(page.locator("duelab-duel")).toHaveAttribute("data-state", "error");
  await expect(page.getByRole("alert")).toContainText("La classe « Ork » n’existe pas");
});

test("a fight with dice replays from its seed, beside its distributions", async ({ page, site }) => {
  await site.blog(
    ["7", "7", "8"].map((seed) => `<duelab-duel src="units.csv" seed="${seed}"></duelab-duel>`).join(""),
    { "/units.csv": data("units.csv") },
  );
  await expect(page.getByRole("img", { name: /over all fights/ })).toHaveCount(6);
  const [first, same, other] = await page.locator(".turns tbody").allTextContents();
  expect(same).toBe(first);
  expect(other).not.toBe(first);
});

test("a missing file is an error that names it", async ({ page, site }) => {
  await site.blog('<duelab-balance src="gone.csv"></duelab-balance>');
  await expect(page.locator("duelab-balance")).toHaveAttribute("data-state", "error");
  await expect(page.getByRole("alert")).toContainText("“gone.csv” could not be fetched (HTTP 404)");
});

test("a tag that is removed and put back keeps its work", async ({ page, site }) => {
  await site.blog("<duelab-balance></duelab-balance>");
  await cell(page, "Mage, HP").fill("77");
  await page.locator("duelab-balance").evaluate(async (host) => {
    host.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(host);
  });
  await expect(cell(page, "Mage, HP")).toHaveValue("77");
  await expect(finding(page, "duel")).toContainText("Mage beats Warrior");
});

for (const name of ["README.md", "docs/embedding.md"]) {
  test(`the two lines of ${name} work`, async ({ page, site }) => {
    const [, lines] = /^```html\n(.*?)^```/ms.exec(readFileSync(name, "utf8"));
    await site.blog("", { "/units.csv": data("units.csv") });
    await site.bare(lines.replace("https://example.org/duelab/", site.folder));
    await expect(page.locator("body > [data-state]")).toHaveAttribute("data-state", "ready");
  });
}
