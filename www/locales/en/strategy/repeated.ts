/** A game repeated between automata. */
export const repeated = {
  startFrom: "Examples",
  examples: {
    classic: "A classic tournament",
    noise: "When players slip",
    invasion: "A few among defectors",
    outnumbered: "Too few among defectors",
    extortion: "The extortioner",
  },
  presets: {
    cooperator: "Always cooperate",
    defector: "Always defect",
    titForTat: "Tit for tat",
    grudger: "Grudger",
    pavlov: "Win-stay, lose-shift",
    generous: "Generous tit for tat",
    twoTats: "Tit for two tats",
    suspicious: "Suspicious tit for tat",
    coin: "Coin toss",
    extortioner: "Extortioner",
  },
  documentName: (count: number) => `Tournament of ${count}`,
  letters: { cooperate: "C", defect: "D" },

  tournament: "Tournament",
  leads: (names: string[], mean: string) =>
    names.length === 1
      ? `${names[0]} does best, with ${mean} a round.`
      : `${new Intl.ListFormat("en-GB").format(names)} tie, with ${mean} a round.`,
  tournamentHelp:
    "In each round, both players cooperate (C) or defect (D). A cell is the row’s exact mean payoff in a round against the column. Click one to watch that match.",
  mean: "Mean",
  watch: (own: string, rival: string, score: string) => `${own} against ${rival}: ${score}`,
  noise: "Moves that slip (%)",
  noiseHint: "Type a number from 0 to 50.",
  length: "Mean length of a match",
  rounds: (count: number, written: string) => (count === 1 ? "1 round" : `${written} rounds`),
  forEver: "For ever",
  payoffs: "Payoffs",
  payoffNames: {
    reward: "Both cooperate",
    temptation: "I defect alone",
    sucker: "I cooperate alone",
    punishment: "Both defect",
  },
  payoffHint: "Type a number, up to a billion.",

  match: "A match",
  first: "First player",
  second: "Second player",
  earns: (own: string, score: string, rival: string, other: string) =>
    `${own} averages ${score} a round, and ${rival} ${other}.`,
  playAgain: "Play again",
  beforeTheFirst: "Both start in their first state.",
  moves: (name: string, move: "cooperate" | "defect", hasSlipped: boolean, total: string) =>
    `${name} ${move}s${hasSlipped ? " by mistake" : ""}, and has ${total}.`,
  always: "always",
  automatonOf: (name: string, count: number) =>
    `The automaton of ${name}, with ${count} ${count === 1 ? "state" : "states"}`,

  strategy: "Edit the first player",
  name: "Name of this strategy",
  addStrategy: "Add a strategy",
  copyOf: (name: string) => `Copy of ${name}`,
  edited: (name: string) => `${name} (edited)`,
  remove: (name: string) => `Remove ${name}`,
  states: "States",
  state: "State",
  cooperates: "Chance to cooperate",
  cooperatesIn: (state: number) => `Chance to cooperate in state ${state}`,
  chanceHint: "From 0 to 1, such as 1/3.",
  nextState: "Next state, after my move and the other’s",
  outcomes: ["CC", "CD", "DC", "DD"],
  nextAfter: (state: number, outcome: string) => `After ${outcome} in state ${state}`,
  addState: "State",
  removeState: (state: number) => `Remove state ${state}`,
  editorHelp:
    "A strategy starts in state 1. In its drawing, one letter on an arrow is the other player’s move, and two letters are its own move and then the other’s.",

  population: "Evolution",
  endsWith: (generations: number, name: string, share: string, cooperation: string) =>
    `After ${generations} generations, ${name} is ${share} of the population, and ${cooperation} of moves cooperate.`,
  populationHelp: "Members meet at random, and each strategy has offspring in proportion to what it earns.",
  sharesTitle: "Shares of the population",
  generation: "Generation",
  share: "Share",
  firstGeneration: "First generation and mutation",
  membersHint: "Type a number from 0 up.",
  mutation: "Mutants in a generation (%)",
  mutationHint: "Type a number from 0 to 100.",
};
