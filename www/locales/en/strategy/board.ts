/** Tic-tac-toe and Nim, as automata. */
export const board = {
  game: "Game",
  games: { "tic-tac-toe": "Tic-tac-toe", nim: "Nim" },
  heapsLabel: "Heaps",
  heaps: (sizes: string) => `Heaps of ${sizes}`,
  opponent: "Opponent",
  opponents: { nobody: "Walk the graph", random: "Play a random strategy", perfect: "Play a perfect strategy" },
  nimPlayers: ["First", "Second"],
  nimRule: "Take any matches from one heap; whoever takes the last wins.",
  squares: ["Top left", "Top", "Top right", "Left", "Centre", "Right", "Bottom left", "Bottom", "Bottom right"],
  take: (count: number, heap: number) => `${count} from heap ${heap}`,
  draw: "Draw",
  wins: (name: string) => `${name} wins`,
  toMove: (name: string, outcome: string) =>
    `${name} to move. With perfect play, ${outcome === "Draw" ? "it is a draw" : outcome}.`,
  over: (outcome: string) => `The game is over: ${outcome}.`,
  census: (states: string, finals: string, plays: string) =>
    `The game has ${states} states, ${finals} of them final, and ${plays} ways to play it.`,
  start: "The start, s₀",
  state: "The state, s",
  final: "A final state, in F",
  score: "The score of each player",
  actions: (count: number) => `${count} legal ${count === 1 ? "action" : "actions"} a, each with δ(s, a) and its value`,
  again: "Start again",
  letStart: "Let it start",
  move: (count: number) => `Move ${count}`,
};
