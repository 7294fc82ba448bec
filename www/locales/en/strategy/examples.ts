import { kuhnPoker } from "../../kuhn-poker.js";

/** The example games. Events give them in English, whatever the language on show. */
export const examples = {
  matrices: {
    sexes: ["Battle of the sexes", "Ann / Bob\tOpera\tFootball\nOpera\t3;2\t0;0\nFootball\t0;0\t2;3"],
    prisoners: ["Prisoner’s dilemma", "Ann / Bob\tCooperate\tDefect\nCooperate\t3;3\t0;5\nDefect\t5;0\t1;1"],
    stag: ["Stag hunt", "Ann / Bob\tStag\tHare\nStag\t4;4\t0;3\nHare\t3;0\t3;3"],
    chicken: ["Chicken", "Ann / Bob\tSwerve\tStraight\nSwerve\t0;0\t-1;1\nStraight\t1;-1\t-10;-10"],
    pennies: ["Matching pennies", "Even / Odd\tHeads\tTails\nHeads\t1;-1\t-1;1\nTails\t-1;1\t1;-1"],
    rps: [
      "Rock, paper, scissors",
      "Ann / Bob\tRock\tPaper\tScissors\nRock\t0;0\t-1;1\t1;-1\nPaper\t1;-1\t0;0\t-1;1\nScissors\t-1;1\t1;-1\t0;0",
    ],
    prices: [
      "Price war (elimination)",
      "Inn / Tavern\tLow\tMiddle\tHigh\nLow\t10;10\t14;12\t14;15\nMiddle\t12;14\t20;20\t28;15\nHigh\t15;14\t15;28\t25;25",
    ],
    hedge: [
      "Beaten by a mix (2×3)",
      "Striker / Keeper\tLeft\tCentre\tRight\nLeft\t0;4\t3;1\t4;0\nRight\t4;0\t3;1\t1;3",
    ],
    volunteers: [
      "Who will help? (three players)",
      "Ann\tBob\tCy\tPayoffs\nHelp\tHelp\tHelp\t3;3;3\nHelp\tHelp\tWait\t3;3;4\nHelp\tWait\tHelp\t3;4;3\nHelp\tWait\tWait\t3;4;4\nWait\tHelp\tHelp\t4;3;3\nWait\tHelp\tWait\t4;3;4\nWait\tWait\tHelp\t4;4;3\nWait\tWait\tWait\t0;0;0",
    ],
  } as Record<
    "sexes" | "prisoners" | "stag" | "chicken" | "pennies" | "rps" | "prices" | "hedge" | "volunteers",
    [title: string, text: string]
  >,
  trees: {
    entry: [
      "Market entry (an empty threat)",
      "Entrant\n  Out: 0, 2\n  In: Incumbent\n    Fight: -1, -1\n    Share: 1, 1\n",
    ],
    centipede: [
      "Centipede",
      "Ann\n  Take: 2, 0\n  Pass: Bob\n    Take: 1, 3\n    Pass: Ann\n      Take: 4, 2\n      Pass: 3, 5\n",
    ],
    ultimatum: [
      "Ultimatum (a tie)",
      "Ann\n  Half: Bob\n    Yes: 5, 5\n    No: 0, 0\n  Nothing: Bob\n    Yes: 10, 0\n    No: 0, 0\n",
    ],
    bluff: [
      "A bluff (chance, hidden card)",
      "chance\n  Ace 1/2: Ann\n    Bet: Bob [bet]\n      Call: 2, -2\n      Fold: 1, -1\n    Check: 1, -1\n  Two 1/2: Ann\n    Bet: Bob [bet]\n      Call: -2, 2\n      Fold: 1, -1\n    Check: -1, 1\n",
    ],
    signal: [
      "A show of strength (signalling)",
      "chance\n  Strong 1/3: Firm\n    Cut prices: Rival [cut]\n      Attack: 1, 0\n      Stay out: 3, 1\n    Hold prices: Rival [held]\n      Attack: 0, 0\n      Stay out: 2, 1\n  Weak 2/3: Firm\n    Cut prices: Rival [cut]\n      Attack: 0, 1\n      Stay out: 2, 0\n    Hold prices: Rival [held]\n      Attack: 1, 1\n      Stay out: 3, 0\n",
    ],
    kuhn: [
      "Kuhn poker",
      kuhnPoker({
        chance: "chance",
        players: ["Ann", "Bob"],
        cards: ["J", "Q", "K"],
        check: "Check",
        bet: "Bet",
        fold: "Fold",
        call: "Call",
        separator: ", ",
      }),
    ],
  } as Record<"entry" | "centipede" | "ultimatum" | "bluff" | "signal" | "kuhn", [title: string, text: string]>,
};
