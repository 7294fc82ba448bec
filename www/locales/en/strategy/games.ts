/** Matrix and tree games. */
export const games = {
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
  } as Record<
    "sexes" | "prisoners" | "stag" | "chicken" | "pennies" | "rps" | "prices" | "hedge",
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
  } as Record<"entry" | "centipede" | "ultimatum" | "bluff", [title: string, text: string]>,
  semicolon: "; ",
  example: "Example",
  yourGame: "Your game",
  import: "Import",
  export: "Export",
  fileName: "game",
  svg: "Drawing (SVG)",
  table: "Table (TSV)",
  outline: "Outline",
  player: (number: number) => `Player ${number}`,
  chance: "Chance",
  outOfDate: "Out of date",
  payoff: "Payoff",
  payoffs: "Payoffs",
  payoffsHelp:
    "Each cell has the row player’s payoff, then the column player’s: 3, 1 or 1/3, 0.5. Paste a whole table into the first cell.",
  name: "Name",
  addRow: "Row",
  addCol: "Column",
  newRow: (number: number) => `R${number}`,
  newCol: (number: number) => `C${number}`,
  removeRow: (name: string) => `Row ${name}`,
  removeCol: (name: string) => `Column ${name}`,
  adding: (thing: string) => `Add: ${thing}`,
  removing: (thing: string) => `Remove: ${thing}`,
  equilibria: "Equilibria",
  found: (count: number, pure: number, all: string) =>
    count === 1
      ? `One Nash equilibrium, in ${pure ? "pure" : "mixed"} strategies.`
      : `${all} extreme Nash equilibria: ${pure} pure, ${count - pure} mixed.`,
  searching: "Searching…",
  stop: "Stop",
  stopped: (count: number) => `Stopped with ${count} found: there may be more.`,
  progress: (vertices: string, count: number) => `Vertices visited: ${vertices}. Equilibria so far: ${count}.`,
  bestReply: "best reply",
  pureEquilibrium: "pure equilibrium",
  pareto: "Pareto-optimal",
  emptyThreat: "empty threat",
  threats: (count: number) =>
    count === 1
      ? "One rests on an empty threat, which its player would not carry out."
      : `${count} rest on an empty threat, which its player would not carry out.`,
  showEquilibrium: (number: number) => `Show equilibrium ${number}`,
  showMore: "Show more",
  elimination: "Iterated elimination",
  weakToo: "Weak dominance too",
  noneDominated: "No strategy is dominated, even by a mix.",
  onlyWeak: "No strategy is strictly dominated, but some are weakly.",
  solvable: (cell: string) => `Elimination alone solves the game: ${cell}.`,
  leaves: (rows: number, cols: number) => `Elimination leaves a game of ${rows} by ${cols}.`,
  weakWarning: "Removing weakly dominated strategies can lose equilibria, and the order matters.",
  dominates: (better: string, isStrict: boolean, worse: string, player: string) =>
    `For ${player}, ${better} ${isStrict ? "strictly" : "weakly"} dominates ${worse}.`,
  comparison: (payoffs: string, other: string) => `${payoffs} against ${other}`,
  nothingLeft: "Nothing that is left is dominated.",
  fromTheStart: "Dominated from the start",
  diagram: "Diagram",
  bestReplies: "Best replies",
  repliesHelp: "Each line is a player’s best reply to the other’s mix. They meet at the equilibria.",
  chanceOf: (player: string, strategy: string) => `Chance that ${player} plays ${strategy}`,
  envelope: "Envelope",
  envelopeOf: (player: string) => `The upper envelope of ${player}’s payoffs`,
  bestIs: "The best reply is",
  stretch: (best: string, from: string, to: string) => `${best} from ${from} to ${to}`,
  tree: "Tree",
  normalForm: "Reduced normal form",
  drawingOf: (count: number) => `The tree of the outline, with ${count} nodes`,
  tooLargeToDraw: (most: number) => `The tree has over ${most} nodes, too many to draw.`,
  inductionGives: (payoffs: string) => `Backward induction gives (${payoffs}).`,
  hasTies: "A dashed action ties with the one taken; a tie goes to the first.",
  imperfect: "A player can’t always tell where it is.",
  imperfectHelp: "Dots join the nodes that look alike to it. Backward induction does not apply: see the normal form.",
  fromTheLeaves: "The reasoning starts at the leaves, and goes back to the root.",
  takes: (player: string, action: string, payoffs: string) =>
    `${player} chooses ${action}, which leads to (${payoffs}).`,
  tied: (actions: string) => `${actions} would pay it as much.`,
  averages: (payoffs: string) => `Chance gives (${payoffs}) on average.`,
  howToWrite: "How to write a tree",
  grammar:
    "Start with who moves first. Indent each action below, with a colon, then who moves next or both payoffs.\nFor chance, write “chance”, and end each action with its probability: “Ace 1/3: Ann”.\nNodes that a player can’t tell apart share a name in square brackets: “Bob [bet]”.\nPayoffs are in the order in which the players appear, or that of a first line “players: Ann, Bob”. # starts a comment.",
};
