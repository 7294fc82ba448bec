import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { records } from "./documents.mjs";
import { audit, button, cell, expect, test } from "./fixtures.mjs";

const fill = (name, text) => (scope) => cell(scope, name).fill(text);
const rules = (change) => async (scope) => {
  const field = scope.locator(".rules textarea");
  await field.fill(change(await field.inputValue()));
};
const choose = (scope, name, label) => scope.getByRole("combobox", { name, exact: true }).selectOption({ label });

/** Leaves heaps whose binary digits cancel out. */
async function winNim(scope) {
  for (let left = 12; left > 0; ) {
    const [saved] = await records(scope.page(), "histories");
    const { heaps, actions } = saved?.present ?? { heaps: [3, 4, 5], actions: [] };
    for (const action of actions) heaps[Math.floor(action / 10)] = action % 10;
    const sum = heaps.reduce((sum, heap) => sum ^ heap);
    const place = heaps.findIndex((heap) => (heap ^ sum) < heap);
    const taken = heaps[place] - (heaps[place] ^ sum);
    await scope.locator(".arrows button", { hasText: `${taken} from heap ${place + 1}` }).click();
    left = heaps.reduce((total, heap) => total + heap) - taken;
  }
}

/** For each exercise: a try that must not pass, and a solution. */
const LESSONS = {
  balance: {
    "fall-together": [fill("Knight, HP", "81"), fill("Knight, HP", "80")],
    "worst-duel": [fill("Cleric, Damage", "11"), fill("Cleric, Damage", "13")],
    "big-barbarian": [
      fill("Barbarian, HP", "200"),
      (scope) =>
        button(scope, "Lock")
          .click()
          .then(() => button(scope, "Balance").click()),
    ],
  },
  dice: {
    breakpoint: [fill("Lancer, Damage", "15"), fill("Lancer, Damage", "14")],
    "fine-tuning": [fill("Rogue, Hit %", "80"), fill("Rogue, Hit %", "77")],
    counters: [fill("Archer, Bonus vs pike", "1"), fill("Archer, Bonus vs pike", "3")],
  },
  strategy: {
    nim: [() => {}, winNim],
    "close-the-hole": [
      rules((text) => `stand if me = 16\n${text}`),
      rules((text) => text.replace("stand if me = 16\n", "").replace("me > 16", "me >= 16")),
    ],
    "three-rules": [rules(() => "hit if me < 17\notherwise stand"), rules((text) => `hit if me < opponent\n${text}`)],
  },
  equilibrium: {
    cooperation: [fill("Defect, Cooperate", "2, 0"), fill("Cooperate, Defect", "0, 2")],
    penalty: [fill("Left, Left", "4, 7"), fill("Left, Left", "5, 7")],
    threat: [
      fill("Outline", "Entrant\n  Out: 0, 2\n  In: Incumbent\n    Fight: -1, 1\n    Share: 1, 1"),
      fill("Outline", "Entrant\n  Out: 0, 2\n  In: Incumbent\n    Fight: -1, -1\n    Share: 1, -2"),
    ],
  },
  rating: {
    "one-in-four": [fill("Rating of B", "1600"), fill("Rating of B", "1690")],
    upset: [fill("K", "20"), fill("K", "22")],
    "best-k": [
      (scope) =>
        scope
          .getByText("Elo and its settings")
          .click()
          .then(() => cell(scope, "K").fill("100")),
      fill("K", "60"),
    ],
  },
  diplomacy: {
    "calm-them": [
      (scope) => button(scope, "Step back").click(),
      async (scope) => {
        await button(scope, "Step forward").click();
        for (let month = 0; month < 5; month++) {
          await choose(scope, "Action", "Improve relations");
          await button(scope, "Act next month").click();
        }
      },
    ],
    "win-them-over": [
      (scope) => button(scope, "Step forward").click(),
      async (scope) => {
        await button(scope, "Step back").click();
        await choose(scope, "Toward", "Austria");
        await choose(scope, "Action", "Declare rivalry");
        await button(scope, "Act next month").click();
      },
    ],
    "gentler-britain": [
      (scope) => choose(scope, "Table", "Boosts").then(() => cell(scope, "Economic imperialism, Times").fill("1")),
      fill("Economic imperialism, Times", "2"),
    ],
  },
};

for (const [lesson, exercises] of Object.entries(LESSONS)) {
  test(`${lesson}: from a folder, each exercise refuses a wrong try and takes a solution`, async ({ page }) => {
    await page.goto(pathToFileURL(`dist/site/lesson-${lesson}.html`).href);
    await expect(page.locator("article[lang=en] .exercise")).toHaveCount(3);
    for (const [name, [wrong, right]] of Object.entries(exercises)) {
      const scope = page.locator(`article[lang=en] [data-exercise=${name}]`);
      await expect(scope.locator(".verdict"), name).toContainText("Not yet.");
      await wrong(scope);
      await page.waitForTimeout(300);
      await expect(scope.locator(".verdict"), name).toContainText("Not yet.");
      await right(scope);
      await expect(scope.locator(".verdict"), name).toContainText("Solved.");
    }
  });
}

test("a prediction hides its answer until a choice is made, except on paper", async ({ page, site }) => {
  await page.goto(`${site.folder}lesson-rating.html`);
  const [answer, later] = [page.getByText("Only the gap counts"), page.getByText("Good players climb")];
  await expect(answer).toBeHidden();
  await button(page, "About once in 400.").click();
  await expect(answer).toBeVisible();
  await expect(page.locator(".said").first()).toHaveText("Not this time.");
  await expect(later).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(later).toBeVisible();
  await expect(page.locator("article[lang=en] duelab-population .chart").first()).toBeVisible();
});

test("an exercise's link shows it alone, in the teacher's language; it is kept, and can start again", async ({
  page,
  site,
}) => {
  await page.goto(`${site.folder}lesson-rating.html#exercise=upset&lang=fr`);
  await expect(page.locator(".exercise:visible")).toHaveCount(1);
  await expect(page.locator(".predict:visible")).toHaveCount(0);
  await cell(page, "K").fill("22");
  await page.reload();
  await expect(page.locator(".verdict:visible")).toContainText("Réussi.");
  await button(page, "Recommencer").click();
  await expect(page.locator(".verdict:visible")).toContainText(/Pas encore.*27,3/);
});

test("both languages have the same predictions, exercises and widgets", () => {
  const frame = (lang, name) =>
    readFileSync(`www/site/prose/${lang}/${name}`, "utf8").match(/^(:::|```).*|^#+ |\{\d\}/gm);
  for (const name of readdirSync("www/site/prose/en")) expect(frame("fr", name)).toEqual(frame("en", name));
});

test.describe("in French, in the dark, on a phone", () => {
  test.use({ locale: "fr", colorScheme: "dark", viewport: { width: 360, height: 800 } });

  for (const name of ["learn", "embed", ...Object.keys(LESSONS).map((lesson) => `lesson-${lesson}`)]) {
    test(`${name}: every widget is ready, and axe finds nothing`, async ({ page, site }) => {
      await page.goto(`${site.folder}${name}.html`);
      for (const choice of await page.locator("article[lang=fr] .predict > ol > li:first-child > button").all())
        await choice.click();
      const tags = page.locator(
        "xpath=//article[@lang='fr']//*[starts-with(name(), 'duelab-') or starts-with(name(), 'DUELAB-')]",
      );
      expect(await tags.count()).toBeGreaterThanOrEqual({ learn: 0, embed: 11 }[name] ?? 4);
      for (const tag of await tags.all()) {
        await tag.scrollIntoViewIfNeeded();
        await expect(tag).toHaveAttribute("data-state", "ready");
      }
      for (const verdict of await page.locator("article[lang=fr] .verdict").all())
        await expect(verdict).toContainText(/^Pas encore\. (?!Autre|Corrigez)/);
      await audit(page, 360);
    });
  }
});
