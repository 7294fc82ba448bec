// For each widget: a change that a reader makes, and how to see that it is there.
import { button, cell, expect, finding } from "./fixtures.mjs";

const choose = (scope, name, value) => scope.getByRole("combobox", { name, exact: true }).selectOption(value);

export const WORKS = {
  duel: {
    edit: (page) =>
      page
        .getByText("Change the numbers")
        .click()
        .then(() => cell(page, "Mage, HP").fill("77")),
    see: (page) => expect(finding(page, "duel")).toContainText("Mage beats Warrior on turn 11, with 27 HP left"),
  },
  balance: {
    async edit(page) {
      await cell(page, "Mage, HP").fill("77");
      await cell(page, "Mage, Class").fill('</script>"é');
    },
    see: (page) => expect(cell(page, '</script>"é, HP')).toHaveValue("77"),
  },
  battle: {
    async edit(page) {
      await cell(page, "Side B").fill("2 ogres");
      await cell(page, "Ogre, HP").fill("77");
    },
    async see(page) {
      await expect(cell(page, "Count of Ogre (Side B)")).toHaveValue("2");
      await expect(cell(page, "Ogre, HP")).toHaveValue("77");
    },
  },
  dice: {
    edit: (page) => cell(page, "Expression 1").fill("2d20kh1"),
    see: (page) => expect(finding(page, "odds")).toContainText("2d20kh1 rolls highest: it averages 13.8"),
  },
  blackjack: {
    edit: (page) => cell(page, "Rules of σ").fill("hit if me < 13\notherwise stand"),
    see: (page) => expect(cell(page, "Rules of σ")).toHaveValue("hit if me < 13\notherwise stand"),
  },
  casino: {
    edit: (page) => cell(page, "Rules of your chart").fill("hit if total < 17\notherwise stand"),
    see: (page) => expect(finding(page, "chart")).toContainText("The house keeps 5.68% of your bets."),
  },
  tictactoe: {
    edit: (page) => page.locator(".arrows button").first().click(),
    see: (page) => expect(finding(page, "walk")).toContainText("O to move"),
  },
  matrix: {
    edit: (page) => cell(page, "Opera, Football").fill("7, 1/3"),
    see: (page) => expect(cell(page, "Opera, Football")).toHaveValue("7, 1/3"),
  },
  tree: {
    edit: (page) => cell(page, "Outline").fill("Ann\n  Go: 4, 2\n  Stay: 1, 9"),
    see: (page) => expect(finding(page, "tree")).toContainText("(4, 2)"),
  },
  repeated: {
    edit: (page) => cell(page, "Name of this strategy").fill("Mirror"),
    see: (page) => expect(finding(page, "match")).toContainText("Mirror averages 0.99 a round"),
  },
  elo: {
    edit: (page) => cell(page, "Rating of B").fill("1200"),
    see: (page) => expect(finding(page, "game")).toContainText("50%"),
  },
  ratings: {
    edit: (page) =>
      page
        .locator(".toolbar input[type=file]")
        .setInputFiles({ name: "club.csv", mimeType: "text/csv", buffer: Buffer.from("Winner,Loser\nZoé,Max\n") }),
    see: (page) => expect(finding(page, "leaderboard")).toContainText("Zoé leads, at 1215"),
  },
  population: {
    edit: (page) => choose(page, "Players", "500"),
    see: (page) => expect(page.getByRole("combobox", { name: "Players" })).toHaveValue("500"),
  },
  ranking: {
    edit: (page) =>
      page
        .locator(".toolbar input[type=file]")
        .setInputFiles({ name: "list.txt", mimeType: "text/plain", buffer: Buffer.from("Tea\nCocoa") }),
    see: (page) => expect(page.locator(".question")).toContainText(/Tea.*Cocoa|Cocoa.*Tea/),
  },
  diplomacy: {
    async edit(page) {
      await choose(page, "Action", { label: "Go bankrupt" });
      await button(page, "Act next month").click();
    },
    see: (page) => expect(page.locator(".feed")).toContainText("Feb 1840Mexico went bankrupt."),
  },
};
