// Random sequences of what readers do. Each piece of work is known by the last mark that was typed into it, and at the end
// every mark must be found again through the menu. Run it with a large `STEPS` and another `SEED` to look further.
import { data, dice } from "../api/reference.mjs";
import { dialog, importFile, openMenu } from "./documents.mjs";
import { button, drop, expect, test } from "./fixtures.mjs";

const STEPS = Number(process.env.STEPS ?? 14);

const type = async (field, text) => {
  await field.fill(text);
  await field.blur();
};
const unfold = (summary) => summary.evaluate((element) => Object.assign(element.parentElement, { open: true }) && null);
const texts = (locator) => locator.evaluateAll((all) => all.map((one) => one.value ?? one.textContent).join("|"));
const field = (selector, prefix = "") => ({
  enter: (page, mark) => type(page.locator(selector).first(), prefix + mark),
  read: (page) => texts(page.locator(selector)),
});
const lastExample = (page) => page.getByLabel("Example").selectOption({ index: 2 });
const intoToolbar = (text) => (page, mark) => importFile(page, `${mark}.txt`, text(mark));
const ontoRoster = (text) => (page, mark) => drop(page.locator(".balance"), `${mark}.csv`, text(mark));
const NONSENSE = () => "\u0000\u0001 not for this widget";

/** `enter` makes one edit that leaves a mark, a number, and `read` gives text that holds the marks on show. */
const WIDGETS = {
  balance: {
    ...field('.classes input[data-place="0 1"]'),
    example: lastExample,
    importGood: ontoRoster((mark) => `Name,HP,Damage\nOrc,${mark},90\nElf,500,90`),
    importBad: ontoRoster(NONSENSE),
  },
  duel: {
    ...field('.sheet input[data-place="0 1"]'),
    prepare: (page) => unfold(page.locator("summary", { hasText: "Change the numbers" })),
  },
  blackjack: {
    ...field(".rules textarea", "otherwise stand # "),
    importBad: intoToolbar(NONSENSE),
  },
  matrix: {
    ...field('.payoffs input[data-place="1 1"]', "0, "),
    example: lastExample,
    importGood: intoToolbar((mark) => `0,${mark} 1,1\n1,1 2,2`),
    importBad: intoToolbar(NONSENSE),
  },
  tree: {
    ...field(".outline textarea", "Ann\n  Go: 0, "),
    example: lastExample,
    importGood: intoToolbar((mark) => `Bob\n  Stay: 0, ${mark}`),
    importBad: intoToolbar(NONSENSE),
  },
  elo: field("input.number"),
  ratings: {
    async enter(page, mark) {
      await page.locator(".adding input[list]").first().fill(String(mark));
      await page.locator(".adding input[list]").last().fill("Max");
      await button(page, "The first won").click();
    },
    read: async (page) => `${await page.locator(".adding li, .leaderboard .finding").allTextContents()}`,
    example: (page) => page.locator(".toolbar select").first().selectOption("example"),
    importGood: intoToolbar((mark) => `Winner,Loser\n${`${mark},Ida\n`.repeat(30)}`),
    importBad: intoToolbar(() => "Item,Price\nMilk,2"),
  },
  ranking: {
    ...field(".question textarea", "Tea\n"),
    prepare: (page) => unfold(page.locator(".question summary")),
    importGood: intoToolbar((mark) => `Cocoa\nNo ${mark}`),
    importBad: intoToolbar(() => "Alone"),
  },
  diplomacy: {
    ...field('.design input[data-place="0 0"]', "Rule "),
    prepare: (page) => button(page, "Design").click(),
    async example(page) {
      await button(page, "Play").first().click();
      await page.locator(".stories fieldset button").nth(2).click();
    },
    importBad: intoToolbar(NONSENSE),
  },
  // These two take no text, so their marks are read from the event `change`.
  population: {
    async enter(page) {
      await page.locator(".toolbar .tools > .button").click();
      return page.evaluate(() => `"seed":${detail.seed},`);
    },
  },
  tictactoe: {
    async enter(page) {
      const moves = page.locator(".arrows button");
      await ((await moves.count()) > 0 ? moves.last() : button(page, "Start again")).click();
      return page.evaluate(() => `"actions":${JSON.stringify(detail.actions)}`);
    },
  },
  dice: { ...field(".expression textarea", "d6 + "), example: lastExample },
  battle: {
    ...field('.classes input[data-place="0 1"]'),
    example: lastExample,
    importGood: ontoRoster((mark) => `Name,HP,Damage\nOrc,${mark},90\nElf,500,90`),
    importBad: ontoRoster(NONSENSE),
  },
};

for (const [index, [name, widget]] of Object.entries(WIDGETS).entries()) {
  test(`${name}: after any sequence of steps, all that was entered can be reached`, async ({
    page: first,
    site,
    context,
  }) => {
    test.setTimeout(90_000 + STEPS * 3000);
    const roll = dice(Number(process.env.SEED ?? 7) + index);
    await context.addInitScript(() =>
      addEventListener("change", ({ detail }) => detail && Object.assign(window, { detail })),
    );
    await site.blog(`<duelab-${name} persist="x"></duelab-${name}>`);
    const tabs = [first];
    let page = first;
    const read = widget.read ?? ((page) => page.evaluate(() => JSON.stringify(window.detail ?? {})));
    const settle = async () => {
      await expect(page.locator("body > [data-state]")).toHaveAttribute("data-state", "ready");
      await page.waitForTimeout(150);
      await widget.prepare?.(page);
    };
    const marks = [];
    /** An edit after Undo drops what was undone, as in any editor. So the test redoes first. */
    let undone = 0;
    const redoAll = async () => {
      for (; undone > 0; undone--) await button(page, "Redo").click().then(settle);
    };
    const mark = async (enter) => {
      const number = 1001 + marks.length;
      const left = (await enter(page, number)) ?? number;
      await expect.poll(() => read(page)).toContain(String(left));
      marks.push(String(left));
    };
    const canUndo = async () => (await button(page, "Undo").count()) > 0 && button(page, "Undo").isEnabled();
    const steps = {
      edit: () => mark(widget.enter),
      "edit again": () => mark(widget.enter),
      example: widget.example && (() => widget.example(page)),
      "good import": widget.importGood && (() => mark(widget.importGood)),
      "bad import": widget.importBad && (() => widget.importBad(page, "wrong")),
      async "open a file"() {
        await button(page, "Share").click();
        const buffer = Buffer.from(JSON.parse(data(`format-1/${name}.json`)).file);
        await dialog(page)
          .locator("input[type=file]")
          .setInputFiles({ name: "theirs.json", mimeType: "application/json", buffer });
        await expect(dialog(page)).toHaveCount(0);
      },
      async undo() {
        if (!(await canUndo())) return;
        await button(page, "Undo").click();
        undone += 1;
      },
      reload: () => page.reload(),
      async "other tab"() {
        if (tabs.length < 2) await tabs[tabs.push(await context.newPage()) - 1].goto(first.url());
        page = tabs.find((tab) => tab !== page);
        await page.bringToFront();
      },
    };
    const names = Object.keys(steps).filter((step) => steps[step]);
    const taken = ["edit", ...Array.from({ length: STEPS }, () => names[roll(0, names.length - 1)])];
    for (const step of taken) {
      await settle();
      if (step !== "undo") await redoAll();
      await steps[step]();
    }
    await settle();
    await redoAll();

    // A fresh visit opens each document, and goes back through its history.
    let found = "";
    await page.reload();
    await openMenu(page);
    const count = await page.locator(".document").count();
    const labels = await page.locator(".document input").evaluateAll((inputs) => inputs.map(({ value }) => value));
    expect(new Set(labels).size).toBe(count);
    for (const label of labels) {
      await page.reload();
      await openMenu(page);
      await button(page, `Open ${label}`).click();
      await expect(dialog(page)).toHaveCount(0);
      for (let step = 0; step <= marks.length; step++) {
        await settle();
        found += await read(page);
        if (marks.every((left) => found.includes(left))) return;
        await page.locator(".frame > div").first().dispatchEvent("keydown", { key: "z", ctrlKey: true });
      }
    }
    expect(
      marks.filter((left) => !found.includes(left)),
      taken.join(", "),
    ).toEqual([]);
  });
}
