/** A question about the size of one squad. */
interface Counting {
  side: number;
  name: string;
  target: string;
}

const letterOf = (side: number) => (side === 0 ? "A" : "B");

/** Battles between parties and armies. */
export const battle = {
  sides: "Sides",
  sideNames: ["Side A", "Side B"] as [string, string],
  fighterCount: (count: string, value: number) => `${count} ${value === 1 ? "fighter" : "fighters"}`,
  sidesHelp: "A list is also an order of losses: foes who aim at the first in the list go down it.",
  budgetOf: (budget: string, name: string) => `${budget} gold of ${name}`,
  forBudget: (budget: string) => `for ${budget}`,
  budgetOfEach: "Budget of each side",
  needsCosts: "To buy sides with a budget, give the classes a cost: add that stat, or choose its column under Import.",
  addSquad: "Add",
  countOf: (squad: string) => `Count of ${squad}`,
  oneFewer: (squad: string) => `One fewer ${squad}`,
  oneMore: (squad: string) => `One more ${squad}`,
  moveUp: (squad: string) => `Move ${squad} up the list`,
  aims: (side: number) => `Side ${letterOf(side)} aims at`,
  targetings: {
    listed: "the first in the list",
    weakest: "the weakest",
    random: "anyone, at random",
    spread: "each in turn",
  },
  overkill: "Overkill",
  overkillHint: "Targets are picked at the start of the turn, so blows can be wasted on the fallen.",
  fileName: "battle",
  exportBattle: "The battle and its classes (JSON)",
  selectFighters: "Add those who fight to this table",

  odds: "Odds",
  mendFirst: "The odds will show once the problem is mended.",
  exact: "Exact",
  sampled: (error: string) => `Estimated, to ±${error} points`,
  sharpening: (error: string) => `Sharpening: ±${error} points`,
  errorHelp: "Each chance is within that error 19 times in 20.",
  wins: (side: number, share: string, falls: string) =>
    `Side ${letterOf(side)} wins ${share} of battles, and someone on side A falls in ${falls}.`,
  winsToo: (side: number, share: string) => `side ${letterOf(side)} wins ${share}`,
  nobodyWins: (falls: string) => `Nobody wins, and someone on side A falls in ${falls} of battles.`,
  allFallIn: (share: string) => `everyone falls in ${share}`,
  meanLength: (time: string) => `A battle lasts ${time} on average.`,
  outOf: (part: string, whole: string) => `${part} of ${whole}`,
  meanSurvivors: "Survivors, on average",
  healthKept: "Health kept",
  valueLost: "Value lost",
  fallsOn: (side: number) => `Who falls on side ${letterOf(side)}`,
  placeInList: "Place in the list",
  survivorsOn: (side: number) => `Survivors on side ${letterOf(side)}`,
  standing: "Left standing",
  lengthChances: "When it ends",

  replay: "One battle",
  victory: (side: number, when: string, left: string) =>
    `Side ${letterOf(side)} wins this one ${when}, with ${left} standing.`,
  allFall: (when: string) => `Everyone falls ${when}.`,
  timesOut: "Time runs out with both sides standing.",
  cutShort: "This battle is too long to watch whole, so only its start is shown.",
  standingCount: (count: string) => `${count} standing`,
  story: "What happens",
  pressPlay: "Press Play, or step through the battle.",
  healthByStep: "Health through the battle",
  healthLeft: "Health left",
  step: "Step",
  hits: (target: string, damage: string) => `hits ${target} for ${damage}`,
  misses: (target: string) => `misses ${target}`,
  heals: (target: string, hp: string) => `heals ${target} by ${hp}`,
  falls: (name: string) => `${name} falls.`,
  bears: (name: string, effects: string) => `${name} bears ${effects}.`,
  land: (landed: number, blows: number, damage: string) =>
    `lands ${landed} of ${blows} ${blows === 1 ? "blow" : "blows"}, for ${damage} damage`,
  healInAll: (hp: string) => `${hp} healed`,
  walk: (count: number) => `${count} ${count === 1 ? "walks" : "walk"}`,
  fall: (count: number) => `loses ${count}`,

  howMany: "How many does it take?",
  squad: "Squad",
  targetChance: "To win, in %",
  itTakes: (count: string, { side, name, target }: Counting) =>
    `It takes ${count} × ${name} for side ${letterOf(side)} to win ${target} of battles.`,
  noneNeeded: ({ side, name, target }: Counting) =>
    `Side ${letterOf(side)} wins ${target} of battles without any ${name}.`,
  neverEnough: (count: string, { side, name, target }: Counting) =>
    `Even with ${count} × ${name}, side ${letterOf(side)} wins less than ${target} of battles.`,
  thenWins: (share: string) => `It then wins ${share}.`,
  hasNow: (count: string) => `It has ${count} now.`,
  take: (count: string) => `Take ${count}`,
  sideWins: (side: number) => `${letterOf(side)} wins`,
  lossOnA: "Loss on A",
  chanceByCount: "Chances by the size of the squad",
  curveExact: "Every point is exact.",
  curveError: (error: string) => `The curve is estimated, to ±${error} points or better.`,

  tuning: "Tune the encounter",
  tuningHelp: "Say how it should go for side A. The solver changes as little of side B as it can, and none of side A.",
  bands: { winRate: "Side A wins", anyFalls: "Someone on it falls", duration: "Length" },
  measures: { winRate: "Wins", anyFalls: "Someone falls", duration: "Length" },
  asItIs: "Now",
  standingsError: (error: string) => `These chances are estimated, to ±${error} points.`,
  nothingToTune: "Every class of side B is on side A too, so there is nothing to tune.",
  tune: "Tune",
  alreadyTuned: "Already on target",
  loosen: "Widen a band, let more stats change, or change the number of foes.",
  needsChance: "A battle without dice or misses is always won or always lost.",
  dropFromGoal: "Take the battles out of the goal",

  armies: "Armies of equal cost",
  budgetOfArmy: "Budget of an army",
  armyLegends: {
    hpEdge: "The share of its health that the row’s army keeps, minus the column’s.",
    winRate: "How often the row’s army beats the column’s; a draw counts half.",
  },
  armyError: (error: string) => `Win rates are estimated, to ±${error} points or better.`,
  chooseArmies: "Choose a pair to fight it above.",
  price: "Find even prices",
  priceHelp: "Each class gets the price at which it is even with the others on average. Counters remain.",
  newPrices: (changes: string) => `New prices: ${changes}.`,
  pricesHold: "These prices are already even.",
};
