export const metagame = {
  metagame: "Metagame",
  metagameGist: "which classes rational players would pick",
  picked: (count: number, all: number) => `Rational players would pick ${count} of the ${all} classes.`,
  metagameTooLarge: (most: string) => `The metagame takes up to ${most} classes.`,
  anyPick: "Every matchup is even, so any pick is as good as another.",
  metagameHelp:
    "Each player picks without knowing the other’s choice, and wants only to win. No other mix does better against this one.",
  pickRate: "Pick rate",
  againstMix: "Win rate against the mix",
  dominatedBy: (mix: string) => `dominated by ${mix}`,
  pickedClass: "Class",
};
