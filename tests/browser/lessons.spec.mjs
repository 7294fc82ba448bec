import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { audit, button, cell, expect, test } from "./fixtures.mjs";

/**
 * Acts on an exercise in both languages at once. A control is found by its English name, and its twin is at the same
 * place in the French widget.
 */
class Twins {
  constructor(english, french) {
    Object.assign(this, { english, french });
  }

  async both(control) {
    const place = await control.evaluate((own) => [
      own.localName,
      [...own.getRootNode().querySelectorAll(own.localName)].indexOf(own),
    ]);
    const twin = await this.french
      .locator("[persist]")
      .evaluateHandle((host, [tag, index]) => host.shadowRoot.querySelectorAll(tag)[index], place);
    return [control, twin.asElement()];
  }

  async fill(name, text) {
    for (const field of await this.both(cell(this.english, name))) await field.fill(text);
  }

  async rewrite(change) {
    for (const field of await this.both(this.english.locator("textarea").first()))
      await field.fill(change(await field.inputValue()));
  }

  async click(control) {
    for (const own of await this.both(typeof control === "string" ? button(this.english, control) : control))
      await own.click();
  }

  open(title) {
    return this.click(this.english.locator("summary", { hasText: title }));
  }

  async choose(name, label) {
    const list = this.english.getByRole("combobox", { name, exact: true });
    const value = await list.evaluate((own, label) => [...own.options].find(({ text }) => text === label).value, label);
    for (const own of await this.both(list)) await own.selectOption({ value });
  }
}

const fill = (name, text) => (twins) => twins.fill(name, text);
const rewrite = (change) => (twins) => twins.rewrite(change);
const choose = (name, label) => (twins) => twins.choose(name, label);
const click = (name) => (twins) => twins.click(name);
const inTurn =
  (...steps) =>
  async (twins) => {
    for (const step of steps) await step(twins);
  };

/** Plays to the end. A perfect move leaves heaps whose binary digits cancel out. */
async function playNim(scope, isPerfect) {
  const moves = scope.locator(".arrows button");
  while ((await moves.count()) > 0) {
    const takes = (await moves.allTextContents()).map((text) => text.match(/\d+/g).slice(0, 2).map(Number));
    const heaps = [1, 2, 3].map((heap) => takes.filter(([, own]) => own === heap).length);
    const sum = heaps.reduce((sum, heap) => sum ^ heap);
    const best = takes.findIndex(([taken, heap]) => (sum ^ heaps[heap - 1] ^ (heaps[heap - 1] - taken)) === 0);
    await moves.nth(isPerfect ? best : 0).click();
  }
}

const nim =
  (isPerfect) =>
  async ({ english, french }) => {
    for (const scope of [english, french]) await playNim(scope, isPerfect);
  };
const startAgain = (twins) => twins.click(button(twins.english.locator("[persist]"), "Start again"));
const improve = inTurn(choose("Action", "Improve relations"), click("Act next month"));

/** For each exercise: a try that must not pass, and a solution. */
const LESSONS = {
  balance: {
    "fall-together": [fill("Knight, HP", "81"), fill("Knight, HP", "80")],
    "worst-duel": [fill("Cleric, Damage", "11"), fill("Cleric, Damage", "13")],
    "big-barbarian": [fill("Barbarian, HP", "200"), inTurn(click("Lock"), click("Balance"))],
  },
  dice: {
    breakpoint: [fill("Lancer, Damage", "14.5"), fill("Lancer, Damage", "14")],
    "fine-tuning": [fill("Rogue, Hit %", "80"), fill("Rogue, Hit %", "77")],
    counters: [fill("Archer, Bonus vs pike", "1"), fill("Archer, Bonus vs pike", "3")],
  },
  encounter: {
    "even-odds": [fill("Count of Goblin (Side B)", "8"), fill("Count of Goblin (Side B)", "7")],
    "scary-but-safe": [fill("Ogre, HP", "30"), fill("Ogre, HP", "40")],
    mercy: [
      fill("Count of Goblin (Side B)", "3"),
      async (twins) => {
        await twins.fill("Count of Goblin (Side B)", "5");
        for (const list of await twins.both(twins.english.getByRole("combobox", { name: "Side B aims at" })))
          await list.selectOption("random");
      },
    ],
  },
  strategy: {
    nim: [inTurn(click("Let it start"), nim(false)), inTurn(startAgain, nim(true))],
    "close-the-hole": [
      rewrite((text) => `stand if me = 16\n${text}`),
      rewrite((text) => text.replace("stand if me = 16\n", "").replace("> 16", ">= 16")),
    ],
    "three-rules": [
      rewrite(() => "hit if me < 17\notherwise stand"),
      rewrite((text) => `hit if me < opponent\n${text}`),
    ],
  },
  equilibrium: {
    cooperation: [fill("Defect, Cooperate", "2; 0"), fill("Cooperate, Defect", "0; 2")],
    penalty: [fill("Left, Left", "4; 7"), fill("Left, Left", "5; 7")],
    threat: [rewrite((text) => text.replace(/1\s*$/, "-1")), rewrite((text) => text.replace(/-1$/, "-2"))],
  },
  bluffing: {
    "bigger-bet": [
      rewrite((text) => text.replace(/2([,;]) -2/, "3$1 -3")),
      rewrite((text) => text.replace(/-2([,;]) 2/, "-3$1 3")),
    ],
    "never-call": [
      rewrite((text) => text.replace("1/2", "2/3").replace("1/2", "1/3")),
      rewrite((text) => text.replace("2/3", "4/5").replace("1/3", "1/5")),
    ],
    "open-hand": [rewrite((text) => text.replaceAll("[", "[x ")), rewrite((text) => text.replace(/ \[.*\]/g, ""))],
  },
  cooperation: {
    "long-shadow": [choose("Mean length of a match", "2 rounds"), choose("Mean length of a match", "5 rounds")],
    forgive: [fill("Chance to cooperate in state 2", "0.9"), fill("Chance to cooperate in state 2", "1/5")],
    foothold: [inTurn((twins) => twins.open("First generation"), fill("Tit for tat", "6")), fill("Tit for tat", "7")],
  },
  rating: {
    "one-in-four": [fill("Rating of B", "1600"), fill("Rating of B", "1690")],
    upset: [fill("K", "20"), fill("K", "22")],
    "best-k": [
      async (twins) => {
        await twins.open("Elo and its settings");
        await expect(button(twins.english, "Find the best K")).toBeHidden();
        await twins.fill("K", "100");
      },
      fill("K", "60"),
    ],
  },
  diplomacy: {
    "calm-them": [click("Step back"), inTurn(click("Step forward"), ...Array(5).fill(improve))],
    "win-them-over": [
      click("Step forward"),
      inTurn(
        click("Step back"),
        choose("Toward", "Austria"),
        choose("Action", "Declare rivalry"),
        click("Act next month"),
      ),
    ],
    "gentler-britain": [
      inTurn(choose("Table", "Boosts"), fill("Economic imperialism, Times", "1")),
      fill("Economic imperialism, Times", "2"),
    ],
  },
};

for (const [lesson, exercises] of Object.entries(LESSONS)) {
  test(`${lesson}: from a folder, in both languages, each exercise refuses a wrong try and takes a solution`, async ({
    page,
    context,
  }) => {
    test.setTimeout(150_000);
    const pages = { en: page, fr: await context.newPage() };
    for (const [lang, own] of Object.entries(pages))
      await own.goto(`${pathToFileURL(`dist/site/lesson-${lesson}.html`).href}#lang=${lang}`);
    await expect(page.locator("article[lang=en] .exercise")).toHaveCount(3);
    for (const [name, [wrong, right]] of Object.entries(exercises)) {
      const twins = new Twins(
        ...Object.entries(pages).map(([lang, own]) => own.locator(`article[lang=${lang}] [data-exercise=${name}]`)),
      );
      const expectVerdicts = async (english, french) => {
        await expect(twins.english.locator(".verdict"), name).toContainText(english);
        await expect(twins.french.locator(".verdict"), name).toContainText(french);
      };
      await expectVerdicts("Not yet.", "Pas encore.");
      await wrong(twins);
      await page.waitForTimeout(400);
      await expectVerdicts("Not yet.", "Pas encore.");
      await right(twins);
      await expectVerdicts("Solved.", "Réussi.");
    }
  });
}

test("progress and predictions are kept for both languages, shown on the Learn page, and can be forgotten", async ({
  page,
  site,
}) => {
  await page.goto(`${site.folder}lesson-rating.html`);
  await button(page, "About once in 11.").click();
  await cell(page.locator("[data-exercise=upset]"), "K").fill("22");
  await expect(page.locator("article[lang=en] [data-exercise=upset] .kicker")).toContainText("done");
  await page.reload();
  await page.locator("#language").click();
  await expect(page.locator("article[lang=fr] .said").first()).toHaveText("Oui.");
  await expect(page.locator("article[lang=fr] [data-exercise=upset] .kicker")).toContainText("fait");
  await page.goto(`${site.folder}learn.html`);
  await expect(page.locator(".done:visible:not(:empty)")).toHaveText(["1 sur 3 réussis"]);
  await button(page, "Oublier ma progression").click();
  await expect(page.locator(".done:not(:empty)")).toHaveCount(0);
});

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
      expect(await tags.count()).toBeGreaterThanOrEqual({ learn: 0, embed: 15 }[name] ?? 4);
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
