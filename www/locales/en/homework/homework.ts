/** What a question is about. Its numbers are written out. */
interface Terms {
  names: string[];
  value: string;
  score: number;
  min: string;
  max: string;
  rules: string;
  changes: number;
  /** The one whose payoffs alone may change. */
  player?: string;
  a: string;
  b: string;
  k: string;
}

const CHANCE = "Give a fraction, a decimal or a percentage, to two significant digits or more.";

const numbers = (count: number) => (count === 1 ? "one number" : `at most ${count} numbers`);

const changePayoffs = ({ changes, player }: Terms) =>
  `Change ${numbers(changes)} among ${player ? `${player}’s` : "the"} payoffs`;

const results = (score: number): string => (score === 1 ? "A wins" : score === 0 ? "A loses" : "They draw");

/** Worksheets, for teachers and for students. */
export const homework = {
  ask: {
    equilibria: (_: Terms) =>
      "Find every Nash equilibrium, pure or mixed. Give the chance of each strategy, as a fraction or to two decimals. A blank is 0.",
    pureEquilibria: (_: Terms) => "Which combinations of strategies are Nash equilibria? There may be none.",
    dominated: (_: Terms) =>
      "Which strategies are strictly dominated, by another or by a mix, in the game as it is? There may be none.",
    induction: (_: Terms) => "Solve the game by backward induction. What does each player get?",
    "number:value": ({ names: [player] }: Terms) =>
      `What does ${player} get on average, in an equilibrium? Give a fraction, or two decimals.`,
    "change:deviators": (terms: Terms) =>
      `${changePayoffs(terms)}, so that (${terms.names.join(", ")}) is an equilibrium.`,
    "change:dominated": (terms: Terms) =>
      `${changePayoffs(terms)}, so that ${terms.names[0]}’s strategy ${terms.names[1]} is strictly dominated.`,
    "change:reaches": (terms: Terms) =>
      `${changePayoffs(terms)}, so that backward induction leads to ${terms.names.join(", then ")}, with no ties.`,
    "change:loss": ({ max, rules }: Terms) =>
      `Write at most ${rules} rules that cover every situation, and lose no more than ${max} in 100 games to the optimal strategy, over both seats.`,
    "change:houseEdge": ({ max, rules }: Terms) =>
      `With at most ${rules} rules, bring the house edge down to ${max}% or less.`,
    "change:lead": (_: Terms) =>
      "Edit the first strategy, and no other, so that it wins the tournament by at least 0.01 a round.",
    "change:unevenness": ({ changes, max }: Terms) =>
      `Change ${numbers(changes)}, so that every win rate is within ${max} points of 50%.`,
    "number:winRate": ({ names: [own, other] }: Terms) =>
      `What is the win rate of ${own} against ${other}, with a draw as half a win? ${CHANCE}`,
    "change:battleWin": ({ changes, min, max }: Terms) =>
      `Change ${numbers(changes)}, so that side A wins from ${min}% to ${max}% of the time.`,
    "number:battleWin": (_: Terms) => `What is the chance that side A wins? ${CHANCE}`,
    "number:anyFalls": (_: Terms) => `What is the chance that someone on side A falls? ${CHANCE}`,
    "number:atLeast": ({ names: [dice], value }: Terms) =>
      `What is the chance that ${dice} gives at least ${value}? ${CHANCE}`,
    "number:exactly": ({ names: [dice], value }: Terms) =>
      `What is the chance that ${dice} gives exactly ${value}? ${CHANCE}`,
    "number:mean": ({ names: [dice] }: Terms) => `What is the mean of ${dice}? Give a fraction, or two decimals.`,
    "number:newRating": ({ a, b, k, score }: Terms) =>
      `A is rated ${a} and B ${b}${k ? `, and K is ${k}` : ""}. ${results(score)}. What is A’s new Elo rating, to the nearest point?`,
    "number:expected": ({ a, b }: Terms) =>
      `A is rated ${a} and B ${b}. What is A’s expected score under Elo? ${CHANCE}`,
  },
  standings: {
    dominated: () => "That strategy is still a best reply to something.",
    loss: (found) => `It loses ${found} in 100 games.`,
    rules: (found) => `It has ${found} rules.`,
    houseEdge: (found) => `The house edge is ${found}%.`,
    lead: (found) => `Its lead over the best of the others is ${found} a round.`,
    unevenness: (found) => `One win rate is ${found} points from 50%.`,
    battleWin: (found) => `Side A wins ${found}% of the time.`,
  } as Record<string, (found: string) => string>,
  measures: {
    loss: "Games lost in 100",
    rules: "Rules",
    houseEdge: "House edge (%)",
    unevenness: "Points from 50%",
    battleWin: "Wins (%)",
  } as Record<string, string>,
  bound: (key: "min" | "max", measure: string) => `${measure}, ${key === "min" ? "at least" : "at most"}`,
  colon: ": ",
  broken: "Mend what the widget points out first.",
  untitled: "Worksheet",
  exercise: (rank: number) => `Exercise ${rank}`,
  print: "Print",
  linkHelp: "Everything is inside the link. Nothing is uploaded.",
  isLocal:
    "This link only works on this machine, so send the file instead. It opens from the Homework page of any Duelab.",

  payoffOrder: (players: string) => `The payoffs are in this order: ${players}.`,
  startApart: (distance: string) => `Fighters start ${distance} apart.`,
  lastAtMost: (turns: string) => `A fight lasts at most ${turns} turns, and is a draw if both sides still stand.`,
  ties: {
    both: "Both sides strike at once, so both may fall in the same turn.",
    first: "If both would fall in the same turn, the first side wins.",
  },
  armor: {
    percent: () => "Armour is a percentage off each blow.",
    diminishing: (scale: string) => `A blow is multiplied by ${scale} / (${scale} + armour).`,
  },
  turnLasts: (seconds: string) => `A turn lasts ${seconds} s, and cooldowns are in seconds.`,
  switched: (rule: string, isOn: boolean) => `${rule}: ${isOn ? "yes" : "no"}`,
  dilemma: (payoff: (name: "reward" | "punishment" | "temptation" | "sucker") => string) =>
    `Two who cooperate get ${payoff("reward")} each, and two who defect ${payoff("punishment")}. One who defects alone gets ${payoff("temptation")}, and the other ${payoff("sucker")}.`,
  matchLasts: (rounds: string) => `The mean number of rounds in a match is ${rounds}.`,
  matchNeverEnds: "A match never ends.",
  movesSlip: (share: string) => `${share} of moves slip, and come out as the other one.`,
  otherNumbers: "Another name may give you other numbers, and your answers would then be wrong.",
  keepName: (name: string) => `Keep “${name}”`,
  changeName: "Change my name",
  yourName: "Your name",
  begin: "Begin",
  numbersFollowName: "Your numbers depend on your name, so type it in full before you begin.",
  keptHere: "Your answers are kept in this browser as you go.",
  anotherStudent: "Another student",
  yourAnswer: "Your answer",
  chanceIn: (rank: number, player: string, strategy: string) => `Equilibrium ${rank}, ${player}, ${strategy}`,
  inEquilibrium: (rank: number, reason: string) => `In your equilibrium ${rank}: ${reason}`,
  anotherEquilibrium: "Another equilibrium",
  removeEquilibrium: (rank: number) => `Remove equilibrium ${rank}`,
  check: "Check",
  checking: "Checking…",
  startAgain: "Start again",
  solved: "Solved.",
  notYet: "Not yet.",
  answerFirst: "Type an answer first.",
  showSolution: "Explore the solution",
  handIn: "Hand in",
  answered: (count: number, all: number) => `You have answered ${count} of ${all}.`,
  handInHelp: "Send your teacher the link or the file. If you change an answer, send it again.",
  signFirst: "Type your name at the top, and your link and file will appear here.",

  example: { title: "An example worksheet", players: ["Ann", "Bob"], strategies: ["Stag", "Hare"] },
  newSheet: "New worksheet",
  openFile: "Open a file",
  notForExams:
    "There is no account and no server. This suits homework, not exams: a determined student can run the same engine that marks the answers.",
  title: "Title",
  vary: "Each student gets different numbers, from their name",
  sameForAll: "This exercise has the same numbers for everyone.",
  stepsLabel: "Steps",
  steps: { write: "1. Write", handOut: "2. Hand out", mark: "3. Mark" },
  question: "Question",
  about: "About",
  result: "Result",
  results,
  total: "Total",
  whosePayoffs: "Whose payoffs",
  anyone: "Anyone’s",
  mostChanges: "Changes, at most",
  ownWords: "Your own words, shown above the question",
  moveUp: (rank: number) => `Move exercise ${rank} up`,
  remove: (rank: number) => `Remove exercise ${rank}`,
  answer: "Answer:",
  none: "there are none.",
  manyAnswers: (start: string) =>
    `Many answers may be right, so try it as a student to see that one is. At the start: ${start}`,
  alreadySolved: "This is solved before the student changes anything. Ask for something else.",
  addExercise: "Add an exercise",
  howToAdd:
    "Set up a game, a roll, a roster or a rating in any lab. Press Share, open “Set it as an exercise”, and choose a question.",
  labs: { strategy: "Strategy", dice: "Dice", index: "Balance", battle: "Battles", ratings: "Ratings" },

  nothingToHandOut: "This worksheet has no exercise yet.",
  onScreen: "On screen",
  handOutHelp:
    "Students open the link, or open the file from this page. They see no answers. If you change the worksheet, hand it out again.",
  tryIt: "Try it as a student",
  onPaper: "On paper",
  namesToPrint: "The students’ names, one a line, for a copy each",
  withKey: "With the answers, as a key",
  previewBelow: "What is printed is shown below.",
  answerKey: "Answer key",
  nameLine: "Name: ……………………………………",

  marks: "Marks",
  dropThem: "Drop your students’ files here.",
  classMean: (students: number, mean: string, count: number) =>
    students === 1
      ? `One student, who has solved ${mean} of ${count}.`
      : `${students} students, who have solved ${mean} of ${count} on average.`,
  marksHelp:
    "Each answer is marked afresh against this worksheet. Nothing of theirs is stored here, so save the CSV before you leave.",
  addFiles: "Add files",
  saveCsv: "Save as CSV",
  clear: "Clear",
  pasteLinks: "Or paste their links, or whole messages that hold them",
  aLink: "A link",
  forAnother: (students: string, title: string) =>
    `These are answers to another worksheet, such as “${title}”: ${students}.`,
  forOtherVersion: (students: string) =>
    `These students answered another version of this worksheet, so their marks below may be wrong: ${students}.`,
  openThatVersion: "Open their version",
  isBlank: "This is a blank worksheet, with no name and no answer.",
  openThatOne: "Open that worksheet",
  student: "Student",
  noName: "(no name)",
  handedInTwice: (source: string) => `handed in more than once${source ? ` (${source})` : ""}`,
  solvedCount: "Solved",
  solvedBy: "Solved by",
  statuses: { solved: "solved.", notYet: "not solved.", unanswered: "no answer." },
  markOf: (student: string, rank: number, status: string, reason: string) =>
    `${student}, exercise ${rank}: ${status} ${reason}`.trim(),
  pointHelp: "Point at a mark to see why.",
};
