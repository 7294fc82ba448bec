/** The strength of classes, net of skill. */
export const classes = {
  classes: "Classes",
  strongestClass: (name: string, rate: string) => `Between equal players, ${name} is the strongest, and wins ${rate}.`,
  noClearClass: (name: string, rate: string) =>
    `Between equal players, ${name} comes first with ${rate}, which may be chance.`,
  rawMisleads: (name: string) => `Raw win rates would pick ${name}.`,
  classesHelp: (matches: string) =>
    `Players and classes are fitted together on ${matches} matches. A raw win rate also counts how good a class’s players are.`,
  netOfSkill: "Net of skill",
  rawWinRate: "Raw",
  inPercent: (figure: string) => `${figure}%`,
  predicted: "Predicted",
  eloPoints: "Elo points",
  observedMatrix: "In the log, net of skill: how often the row wins, in %",
  predictedMatrix: "As the duel lab predicts",
  beatsRate: (own: string, other: string, rate: string) => `${own} against ${other}: ${rate}`,
  asCounted: (rate: string, games: string) => `Raw: ${rate}. Games: ${games}.`,
  neverMet: "They have never met.",
  mostPlayedShown: (count: number) => `The matrix shows the ${count} most played classes, and the export has all.`,
  against: (name: string) => `Against ${name}`,
  exportClasses: "Export the classes",
  predictedFrom: "Roster of the prediction",
  guild: "Guild, an example",
  openRoster: "Compare with a roster",
  rosterHelp: "Open a sheet of stats with the same class names, to see what its fights predict.",
  rosterRefused:
    "This roster can’t be fought as it is. Import it in Balance, which says why, then export it from there.",
  noSharedClasses: (name: string) =>
    `“${name}” has fewer than two of this log’s classes. Their names must be the same.`,
};
