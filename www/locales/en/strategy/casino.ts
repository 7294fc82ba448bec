import type { ChartCell } from "../../../generated/types.js";

const card = (face: number) => (face === 11 ? "A" : String(face));

const hands = {
  hard: (total: number) => `Hard ${total}`,
  soft: (total: number) => `Soft ${total}`,
  pair: (face: number) => (face === 11 ? "A pair of aces" : `A pair of ${face}s`),
};

/** Blackjack as casinos deal it. */
export const casino = {
  examples: { thumb: "Rules of thumb", dealer: "Copy the dealer", best: "The best chart", blank: "An empty chart" },
  strategies: {
    thumb:
      "split if pair = 8 or pair = 11\ndouble if not soft and 10 <= total <= 11 and dealer < total\nhit if soft and total < 18\nstand if total >= 17\nstand if total >= 12 and dealer <= 6\notherwise hit\n",
    dealer: "hit if total < 17\notherwise stand\n",
    blank: "",
  },
  yours: "Your chart",
  startFrom: "Examples",
  import: "Import",
  export: "Save these rules as a text file",
  solving: "Working through every hand…",
  card,
  cell: ({ row, value, dealer }: ChartCell) => `${hands[row](value)} against ${dealer === 11 ? "an ace" : dealer}`,
  situation: (total: number, isSoft: boolean, cards: number, dealer: string) =>
    `${isSoft ? "soft" : "hard"} ${total} of ${cards} cards against ${dealer}`,
  actions: { hit: "Hit", stand: "Stand", double: "Double", split: "Split", surrender: "Surrender" },
  verbs: { hit: "hit", stand: "stand", double: "double", split: "split", surrender: "surrender" },
  letters: { hit: "H", stand: "S", double: "D", split: "P", surrender: "R" },

  chart: "Chart",
  show: "What the chart shows",
  views: { own: "Your chart", best: "The best chart" },
  houseEdge: (share: string) => `The house keeps ${share} of your bets.`,
  playerEdge: (share: string) => `You win ${share} of your bets.`,
  noMistake: "No cell is wrong.",
  mistakesCost: (count: number, share: string) =>
    count === 1 ? `One wrong cell costs you ${share}.` : `${count} wrong cells cost you ${share}.`,
  atBest: (edge: string, isByCards: boolean) =>
    `${isByCards ? "If you look at every card in your hand" : "With the best chart"}, ${edge.charAt(0).toLowerCase()}${edge.slice(1)}`,
  gaps: (count: number) => (count === 1 ? "One cell has no action." : `${count} cells have no action.`),
  gapHelp: (situation: string) =>
    `What do you do with a ${situation}? The house edge comes once every hand is covered.`,
  closeGaps: "Stand there",
  otherwiseStand: "otherwise stand",
  mendFirst: "A rule can’t be read yet. Mend it under the chart.",
  brush: "Action to paint",
  brushes: {
    hit: "Hit",
    stand: "Stand",
    doubleOrHit: "Double, or hit",
    doubleOrStand: "Double, or stand",
    split: "Split",
    surrender: "Surrender",
  },
  rows: { hard: "Hard totals", soft: "Soft totals", pair: "Pairs" },
  line: {
    hard: (total: number) => String(total),
    soft: (total: number) => `A,${total - 11}`,
    pair: (face: number) => `${card(face)},${card(face)}`,
  },
  againstDealer: "against the dealer’s card",
  yourHand: "Your hand",
  isWrong: ", wrong",
  cellSays: (cell: string, verbs: string[]) => `${cell}: ${verbs.join(", or else ") || "no action"}.`,
  betterTo: (verb: string, share: string) => `It is better to ${verb}. This cell costs ${share} of your bets.`,
  paintHelp:
    "Choose an action, then click or drag to paint. A red corner marks a wrong cell. The arrow keys move, and Space paints.",
  bestHelp: "No chart by totals does better under these house rules. Choose an action to go back to your own.",

  mistakes: "Wrong cells",
  costUnit: "What each costs, as a share of all your bets, counting how often it comes.",
  nothingToMend: "There is nothing to mend.",
  ratherThan: (best: string, own: string) => `${best} rather than ${own}`,
  mend: "Mend",
  mendCell: (cell: string) => `Mend: ${cell}`,

  house: "House rules",
  worthUnit: "What each rule is worth to a player who follows the best chart.",
  rules: {
    decks: "Decks",
    payout: "Blackjack pays",
    maxHands: "Splitting",
    dealerHitsSoft17: "The dealer hits soft 17",
    doubleAfterSplit: "Double after a split",
    resplitAces: "Split aces again",
    surrender: "Late surrender",
  },
  values: {
    decks: (count: number, _written: string) => (count === 1 ? "1 deck" : `${count} decks`),
    payout: (value: number, written: string) =>
      `Blackjack pays ${value === 1.5 ? "3 to 2" : value === 1.2 ? "6 to 5" : `${written} to 1`}`,
    maxHands: (count: number, _written: string) => (count === 1 ? "No splitting" : `Split up to ${count} hands`),
  },
  alternatives: {
    decks: (count: number) => (count === 1 ? "1 deck" : `${count} decks`),
    payout: (value: number): string => (value === 1.5 ? "3 to 2" : "6 to 5"),
    maxHands: (count: number) => `${count} hands`,
  },
  against: (alternative: string) => `against ${alternative}`,

  drill: "Drill",
  drillHelp: "What would you do? The drill deals the hands where your chart, and your answers, lose most.",
  dealer: "Dealer",
  right: "Right.",
  notBest: (verb: string, share: string) => `It is better to ${verb}, by ${share} of your bet.`,
  yourChoice: "(your choice)",
  nextHand: "Next hand",
  score: (right: number, count: number) => `${right} right out of ${count}`,

  anyHand: "Any hand",
  numberedCard: (place: number) => `Card ${place}`,
  addCard: "Add a card",
  removeCard: "Remove the last card",
  bestIs: (verb: string) => `With these cards, ${verb}.`,
  valueUnit: "The mean gain as a share of your bet, once the dealer has no blackjack.",

  asRules: "The chart as rules",
  rulesLabel: "Rules of your chart",
  howToWrite: "How to write rules",
  grammar:
    "Write one rule a line: hit, stand, double, split or surrender, then “if” and a condition. “otherwise hit” covers the rest. The first rule that matches decides, and one whose action is not allowed is passed over. 21 always stands.\nA condition uses total, soft, pair (its card, else 0), dealer and cards (how many you hold), with an ace as 11. It compares with < <= = != >= >, and joins with and, or, not and brackets. # starts a comment.",
};
