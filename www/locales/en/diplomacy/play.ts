import type { Attitude } from "../../../generated/diplomacy-types.js";

/** Who acts, on whom, and about what. */
export interface Cast {
  a: string;
  b: string;
  w: string;
}

const the = (name: string) => (["United States", "Ottomans"].includes(name) ? `the ${name}` : name);
const The = (name: string) => (the(name) === name ? name : `The ${name}`);

/** The words of a history that is played. */
export const play = {
  deeds: {
    "improve-relations": ({ a, b }: Cast) => `${The(a)} improved relations with ${the(b)}.`,
    "damage-relations": ({ a, b }: Cast) => `${The(a)} damaged relations with ${the(b)}.`,
    "sign-pact": ({ a, b, w }: Cast) => `${The(a)} signed a ${w} pact with ${the(b)}.`,
    "break-pact": ({ a, b, w }: Cast) => `${The(a)} broke the ${w} pact with ${the(b)}.`,
    "declare-rivalry": ({ a, b }: Cast) => `${The(a)} declared ${the(b)} a rival.`,
    "end-rivalry": ({ a, b }: Cast) => `${The(a)} ended the rivalry with ${the(b)}.`,
    embargo: ({ a, b }: Cast) => `${The(a)} put an embargo on ${the(b)}.`,
    "lift-embargo": ({ a, b }: Cast) => `${The(a)} lifted the embargo on ${the(b)}.`,
    "reduce-autonomy": ({ a, b }: Cast) => `${The(a)} reduced the autonomy of ${the(b)}.`,
    "grant-autonomy": ({ a, b }: Cast) => `${The(a)} granted ${the(b)} more autonomy.`,
    "demand-land": ({ a, b }: Cast) => `${The(a)} demanded land of ${the(b)}.`,
    humiliate: ({ a, b }: Cast) => `${The(a)} set out to humiliate ${the(b)}.`,
    subjugate: ({ a, b }: Cast) => `${The(a)} set out to subjugate ${the(b)}.`,
    "demand-independence": ({ a, b }: Cast) => `${The(a)} demanded independence from ${the(b)}.`,
    back: ({ a, b }: Cast) => `${The(a)} backed ${the(b)} in a play.`,
    oppose: ({ a, b }: Cast) => `${The(a)} sided against ${the(b)} in a play.`,
    "unlock-journal": ({ a, b, w }: Cast) => `${The(a)} unlocked “${w}”, aimed at ${the(b)}.`,
    incident: ({ a, b, w }: Cast) => `${The(a)} caused an incident with ${the(b)}: ${w}.`,
    bankrupt: ({ a }: Cast) => `${The(a)} went bankrupt.`,
    "change-government": ({ a, w }: Cast) => `${The(a)} formed a ${w} government.`,
    "change-strategy": ({ a, w }: Cast) => `${The(a)} took up a new strategy: ${w}.`,
    "gain-infamy": ({ a }: Cast) => `${The(a)} gained infamy.`,
  },
  tabs: {
    play: "Play",
    design: "Design",
    compare: "Compare",
  },
  view: "View",
  model: "Model",
  models: {
    catalysts: "Catalysts",
    "progress-bar": "Progress bar",
  },
  drawAgain: "Another history",
  storiesLabel: "Stories",
  stories: {
    mexico: [
      "Mexico",
      "A journal entry gives the United States a reason to want Mexican land. Step back a month to see it before.",
    ],
    brazil: [
      "Brazil",
      "Brazil signs a defensive pact, and its landowners and industrialists form a pro-American lobby.",
    ],
    ashanti: [
      "Ashanti",
      "Everyone hears of the bankruptcy. Most shrug; Britain, far stronger and an economic imperialist, sees an opening.",
    ],
    ottomans: [
      "The Ottomans",
      "Russia wants Ottoman land, but needs the Ottomans against Austria. Step forward: Austria makes its peace with Russia, and nothing holds Russia back any more.",
    ],
  },
  ownNumbers:
    "The mechanism is that of Victoria 3’s developer diary 113, by Martin Anward. Every number is Duelab’s own.",
  map: "Map",
  filter: "Attitude filter",
  toward: "Attitudes toward",
  outward: "Attitudes of",
  country: "Country",
  you: "you",
  power: (power: string) => `power ${power}`,
  legend: {
    hostile: "hostile",
    friendly: "friendly",
    pact: "pact",
    rivalry: "rivalry",
    subject: "subject",
    play: "diplomatic play",
  },
  stand: (a: string, b: string, attitude: string) =>
    `${The(a)} ${the(a) === a || a === "United States" ? "is" : "are"} ${attitude} toward ${the(b)}.`,
  because: (date: string, deed: string) => `Why? ${date}: ${deed}`,
  noReason: (date: string) => `Why? ${date}: a hidden bar filled up. There is no reason to give.`,
  fromStart: "Its desire has not changed since the start.",
  portrait: (strategy: string, ideology: string, [power, infamy, relations]: string[]) =>
    `Now: ${strategy} · ${ideology} government · power\u00a0${power} · infamy\u00a0${infamy} · relations\u00a0${relations}`,
  restarted: "Playing another country starts the history again. Undo brings back the years that you played.",
  movedByScore: (before: string, score: string, band: number, desire: string, date: string) =>
    `Why? It was ${before}, until its score became ${["low", "middling", "high"][band]}, at ${score}. Its desire (${desire}) has not changed since ${date}.`,
  byScore: (desire: string, score: string, band: number) =>
    `Why? Its desire is still the first (${desire}), and its score of ${score} is ${["low", "middling", "high"][band]}.`,
  onMap: (attitude: Attitude): string => attitude,
  movesRelations: ([before, after]: string[]) => `Relations go from ${before} to ${after}.`,
  opensPlay: ([ours, theirs]: string[]) =>
    `This opens a diplomatic play, which may end in war. Your power is ${ours} and theirs ${theirs}, before others take sides.`,
  why: "Why",
  steps: {
    catalyst: "Catalyst",
    weights: "Weights",
    draw: "Draw",
    desire: "Desire",
    score: "Score",
    attitude: "Attitude",
  },
  reopened: (chance: string, roll: string) => `Chance to think again: ${chance}. The die gave ${roll}.`,
  ways: {
    any: "It can lead either way.",
    friendlier: "It can only lead to a friendlier desire.",
    hostile: "It can only lead to a more hostile desire.",
  },
  ruledOut: "Ruled out:",
  drew: (roll: string, desire: string) => `The die gave ${roll} of 100: ${desire}.`,
  bands: ["low score", "middling", "high score"],
  noTerms: "No term applies.",
  act: "Your move",
  player: "You play",
  target: "Toward",
  action: "Action",
  doIt: "Act next month",
  overwrites: "Acting now replaces the moves that come later.",
  isOver: "This history is over. Step back to act.",
  maySetOff: "What it may set off",
  setsNothing: "No desire can change, and no lobby arise. Relations are a catalyst only when they reach a new level.",
  noPreview: "Under the progress bar nobody can tell: at most, a hidden bar moves.",
  stances: {
    pro: "a lobby in favour",
    anti: "a lobby against",
  },
  news: "News",
  about: (name: string) => `About ${the(name)}`,
  everyone: "About everyone",
  nextNews: "Next news",
  noNews: "Nothing has happened yet. Step forward, or act.",
  changed: (a: string, b: string, before: string, after: string) =>
    `${The(a)} thought again about ${the(b)}: ${before} → ${after}.`,
  held: (a: string, b: string, desire: string) => `${The(a)} kept the same desire toward ${the(b)}: ${desire}.`,
  unexplained: "No reason is given.",
  asIt: (attitude: string) => `Its attitude: ${attitude}.`,
  skipped: (what: string, a: string) => `${The(a)} could not act: ${what}.`,
  wonWar: (a: string, b: string) => `${The(a)} won the war against ${the(b)}.`,
  gaveWay: (a: string, b: string) => `${The(a)} made ${the(b)} give way.`,
  strengths: (ours: string, theirs: string) => `Power ${ours} against ${theirs}.`,
  lobbies: "Lobbies",
  lobby: {
    pro: (a: string, b: string) => `${The(a)}: a lobby for ${the(b)}.`,
    anti: (a: string, b: string) => `${The(a)}: a lobby against ${the(b)}.`,
  },
  noLobbies: "No lobby is at work.",
  clout: (share: string) => `${share} of the clout`,
  import: "Import",
  export: "Export",
  exports: {
    scenario: "Scenario (JSON)",
    log: "Log of this history (CSV)",
  },
  logTitles: ["Month", "Date", "Kind", "Country", "Target", "Before", "After", "Catalyst", "News", "Reason"],
  kinds: {
    deed: "action",
    skipped: "skipped",
    reaction: "desire",
    lobby: "lobby",
    settlement: "outcome",
  },
  pair: (one: string, other: string) => `${one}: ${other}`,
};
