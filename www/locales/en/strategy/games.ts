import { examples } from "./examples.js";

/** Matrix and tree games. */
export const games = {
  ...examples,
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
  inductionGives: (payoffs: string) => `Backward induction gives (${payoffs}).`,
  hasTies: "A dashed action ties with the one taken; a tie goes to the first.",
  imperfect: "A player can’t always tell where it is.",
  fromTheLeaves: "The reasoning starts at the leaves, and goes back to the root.",
  takes: (player: string, action: string, payoffs: string) =>
    `${player} chooses ${action}, which leads to (${payoffs}).`,
  tied: (actions: string) => `${actions} would pay it as much.`,
  averages: (payoffs: string) => `Chance gives (${payoffs}) on average.`,
  howToWrite: "How to write a tree",
  grammar:
    "Start with who moves first. Indent each action below, with a colon, then who moves next or the payoffs, one for each player.\nFor chance, write “chance”, and end each action with its probability: “Ace 1/3: Ann”.\nNodes that a player can’t tell apart share a name in square brackets: “Bob [bet]”.\nPayoffs are in the order in which the players appear, or that of a first line “players: Ann, Bob”. # starts a comment.",
  imperfectHelp:
    "Nodes with the same name in brackets look alike to it. The drawing shows one equilibrium: the chance of each action, and what the player believes at each node.",
  belief: (chance: string) => `belief ${chance}`,
  atTheStart: "at the start",
  noNormalForm: "This tree has too many strategies for a normal form to be shown.",
  threatOf: (action: string) => `empty threat: ${action}`,
  foldHelp: "Click a node to fold or unfold it. Point at one to see those that look alike.",
  fit: "Fit",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",

  addPlayer: "Player",
  newStrategy: (number: number) => `S${number}`,
  strategyOf: (player: string) => `Strategy for ${player}`,
  ownStrategy: (player: string, strategy: string) => `${player}: ${strategy}`,
  nameTaken: (player: string, name: string) =>
    `${player} already has a strategy named ${name}. Typing here renames a strategy in every row.`,
  profilesHelp:
    "Each row is one strategy for each player, then their payoffs in the same order. Type over a name to change it everywhere, or paste a whole table into the first cell.",
  pureFound: (count: number) =>
    count === 0
      ? "No equilibrium in pure strategies."
      : count === 1
        ? "One equilibrium in pure strategies."
        : `${count} equilibria in pure strategies.`,
  othersPlay: "The other players play",
  firstListed: (count: number) => `The first ${count} are listed.`,
  noneDominatedByOne: "No strategy is dominated by another. The table is too large to try mixes.",
  leavesTable: (sizes: string) => `Elimination leaves a game of ${sizes}.`,

  oneEquilibrium: "One equilibrium",
  equilibriumPays: (payoffs: string) => `This equilibrium pays (${payoffs}).`,
  shortOfEquilibrium: (payoffs: string) => `No equilibrium was reached. The nearest play found pays (${payoffs}).`,
  isExact: "It is exact: no player gains anything by playing otherwise. There may be others.",
  hasRegret: (regret: string) => `No player gains more than ${regret} by playing otherwise. That is its regret.`,
  strategies: "Strategies",
  who: "Player",
  where: "Where",
  plays: "Plays",
  neverReached: "(play never comes here)",
  regret: "Regret",
  regretFalls: "The regret falls",
  steps: { logit: "Steps", regret: "Rounds of learning" },
  methods: {
    logit:
      "The players start at random, and err less at each step. Regret is the most that one would gain by changing.",
    regret:
      "In each round, the players lean towards the actions that they regret not taking. Regret is the most that one would gain by changing.",
  },

  correlated: "With a mediator: correlated equilibrium",
  correlatedPays: (payoffs: string) => `The best in total pays (${payoffs}).`,
  correlatedHelp:
    "A mediator draws a cell with these chances, and tells each player only its own strategy. Neither gains by disobeying.",

  evolution: "Evolution",
  evolutionHelp: "Members of a large population meet at random, and the strategies that earn more spread.",
  settles: (points: string[]) => `A population can settle at ${points.join(", or at ")}.`,
  neverSettles: "No single mix draws a population in.",
  orbits: "Replicator dynamics",
  growth: "Growth",
  shareOf: (strategy: string) => `Share that plays ${strategy}`,
  stabilities: { stable: "Stable:", unstable: "Unstable:", borderline: "Borderline:" },
};
