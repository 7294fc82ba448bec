// Calls that a program written against the first release may make. `tests/data/released-api.json` holds what that
// release answered. Only names and arguments of that release may appear here.
import { readFileSync } from "node:fs";

const data = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url));

const KNIGHT = { name: "Knight", hp: 60, damage: 4, dice: "2d6", armor: 2, hitChance: 85, critChance: 10 };
const ARCHER = { name: "Archer", hp: 45, damage: 9, range: 20, dodge: 15, heal: 1 };
const SHEET = "Unit;Points de vie;Dégâts;Armure;Notes\nOgre;120;8-14;2;slow\nImp;35,5;1d6+2;0;=1+1\n";
const CAUTIOUS = "hit if me < 6\notherwise stand";
const BOLD = "hit if me <= opponent\nhit if me < 4\notherwise stand";
const OUTLINE = "players: Ann, Bob\nAnn\n  In: Bob\n    Fight: -1, -1\n    Share: 1, 1\n  Out: 0, 2\n";
const NAMES = ["Ana", "Ben", "Cy", "Dee", "Éloi", "Flo"];
const LOG = Array.from({ length: 40 }, (_, game) => ({
  a: NAMES[game % 6],
  b: NAMES[(game + 1 + ((game * 7) % 5)) % 6],
  score: [1, 0, 1, 0.5, 1, 0, 1][game % 7],
  date: `2026-0${1 + Math.floor(game / 10)}-${10 + (game % 10)}`,
}));
const TEAMS = [
  [{ mu: 25, sigma: 8 }],
  [
    { mu: 30, sigma: 4 },
    { mu: 12, sigma: 2 },
  ],
  [{ mu: 20, sigma: 6 }],
];

/** A search may find another answer as good, so only its outcome and the names of its fields are kept. */
const outcome = (result) => ({
  fields: Object.fromEntries(Object.keys(result).map((key) => [key, true])),
  status: result.status,
  objective: result.objective,
  ceiling: result.ceiling,
  problems: result.problems,
});

function duelCalls(duel) {
  const arena = duel.example("arena");
  const twoLeaders = duel.example("little-mmo");
  twoLeaders.leads = twoLeaders.classes.slice(0, 2).map(({ name }) => ({ class: name, stat: "hp", margin: 1 }));
  const calls = {
    "fight with dice": () => duel.fight(KNIGHT, ARCHER, { rows: 30 }, { seed: 7 }),
    "fight with a negative seed": () => duel.fight(KNIGHT, ARCHER, undefined, { seed: -3 }),
    odds: () => duel.odds(KNIGHT, ARCHER, { rows: 30 }),
    "odds with nulls and undefined": () => duel.odds({ ...KNIGHT, heal: null, range: undefined }, ARCHER, null),
    "odds of a misspelt field": () => duel.odds({ ...KNIGHT, armour: 1 }, ARCHER),
    "odds of NaN": () => duel.odds({ ...KNIGHT, hp: Number.NaN }, { ...ARCHER, heal: Number.POSITIVE_INFINITY }),
    "odds of a function": () => duel.odds({ ...KNIGHT, hp: () => 1 }, { ...ARCHER, hp: 10n }),
    "odds of an object with toJSON": () => duel.odds({ toJSON: () => KNIGHT }, ARCHER),
    "odds of a cycle": () => {
      const cycle = { ...KNIGHT };
      cycle.tags = [cycle];
      return duel.odds(cycle, ARCHER);
    },
    "odds of bad dice": () => duel.odds({ ...KNIGHT, dice: "2x6" }, ARCHER),
    "readRoster of text": () => duel.readRoster(SHEET),
    "readRoster of bytes": () => duel.readRoster(data("units.csv")),
    "readRoster with columns": () => duel.readRoster(SHEET, { columns: { Armure: "heal" } }),
    "readRoster of a workbook": () => duel.readRoster(data("units.xlsx")),
    "writeRoster with a byte-order mark": () => {
      const { classes, sheet } = duel.readRoster(new TextEncoder().encode(`\ufeff${SHEET}`));
      return duel.writeRoster([{ ...classes[0], hp: 130 }, classes[1]], sheet);
    },
    "writeRoster without a sheet": () => duel.writeRoster(arena.classes),
    "evaluate a roster that was read": () => duel.evaluate({ ...duel.readRoster(SHEET), goal: { kind: "targets" } }),
    "balance Little MMO": async () => outcome(await duel.balance(duel.example("little-mmo"), { seed: 1 })),
    "balance the arena": async () => outcome(await duel.balance(arena, { seed: 1, timeMs: 60_000, workers: 0 })),
    "balance a contradiction": async () => outcome(await duel.balance(twoLeaders, { seed: 1 })),
    "balance with a bad option": () => duel.balance(arena, { seed: 0.5, speed: 1 }),
    optimize: async () => {
      const simulator = { variables: { x: { min: 0, max: 20, step: 0.5 } }, loss: ({ x }) => Math.abs(x - 7.4) };
      const { values, loss } = await duel.optimize(simulator, { seed: 1, evaluations: 300 });
      return { values, loss };
    },
  };
  for (const name of ["little-mmo", "arena", "skirmish"]) {
    const { classes, rules } = duel.example(name);
    calls[`example ${name}`] = () => duel.example(name);
    calls[`evaluate ${name}`] = () => duel.evaluate(duel.example(name));
    for (const seed of [1, 2])
      calls[`fight ${name} ${seed}`] = () => duel.fight(classes[0], classes[seed], rules, { seed });
  }
  return calls;
}

function strategyCalls(strategy) {
  const battle = strategy.readGame("3,2 0,0\n0,0 2,3");
  return {
    checkStrategy: () => strategy.checkStrategy("hit if me < 9 and opponent > 2\nstand if me >= 8 or opponent_stood"),
    "checkStrategy in French": () => strategy.checkStrategy("tirer si moi < 6\nsinon rester"),
    "checkStrategy of a slip": () => strategy.checkStrategy("hit if me < 6\nstnad if (me > 3"),
    matchStrategies: () => strategy.matchStrategies(CAUTIOUS, BOLD),
    solveBlackjack: () => strategy.solveBlackjack(),
    "solveBlackjack with settings": () => strategy.solveBlackjack({ limit: 8, cards: [1, 2, 2, 5] }),
    exploit: () => strategy.exploit(BOLD),
    compareStrategies: () => strategy.compareStrategies(CAUTIOUS, BOLD),
    "exploreGame tic-tac-toe": () => strategy.exploreGame("tic-tac-toe"),
    "exploreGame nim": () => strategy.exploreGame("nim"),
    "exploreGame of an unknown game": () => strategy.exploreGame("go"),
    matrixGame: () => strategy.matrixGame([[0.1, "1/3"]], [[-2, 1e21]]),
    "readGame of a table": () => battle,
    "readGame of an outline": () => strategy.readGame(OUTLINE),
    equilibria: () => strategy.equilibria(battle),
    "equilibria of a tree": () => strategy.equilibria(strategy.readGame(OUTLINE)),
    backwardInduction: () => strategy.backwardInduction(strategy.readGame(OUTLINE)),
    "backwardInduction of a table": () => strategy.backwardInduction(battle),
    solveZeroSum: () =>
      strategy.solveZeroSum([
        [0, -1, 2],
        [1, 0, -1],
        [-1, 1, 0],
      ]),
  };
}

function ratingCalls(rating) {
  const players = NAMES.slice(0, 5).map((name, index) => ({ name, rating: 1200 + 37 * index * index }));
  const calls = {
    elo: () => rating.elo({ a: 1613, b: 1477, score: 0.5, k: 32 }),
    "elo of a bad score": () => rating.elo({ a: 1, b: 2, score: 3 }),
    glicko2: () =>
      rating.glicko2({
        player: { rating: 1500, deviation: 200, volatility: 0.06 },
        games: [{ rating: 1400, deviation: 30, score: 1 }],
      }),
    readMatches: () =>
      rating.readMatches("Date,Home,Score,Away\n03/04/2026,Owls,2-1,Foxes\n05/04/2026,Elks,0-0,Owls", {
        dateOrder: "dayFirst",
      }),
    "readMatches of PGN": () => rating.readMatches('[White "A"]\n[Black "B"]\n[Result "0-1"]\n\n1. e4 0-1\n'),
    "readMatches of no log": () => rating.readMatches("Colour,Size\nred,3"),
    "rate with options": () => rating.rate(LOG, { system: "elo", k: 16, home: 40 }),
    "rate teams": () => rating.rate([{ a: ["Ana", "Ben"], b: "Cy", score: 1, skill: "blitz" }], { system: "weng-lin" }),
    "rate a misspelt field": () => rating.rate([{ a: "Ana", b: "Ben", scor: 1 }]),
    "rate a missing side": () => rating.rate([LOG[0], { a: "Ana", score: 1 }]),
    "rate a bad date": () => rating.rate([{ ...LOG[0], date: "soon" }]),
    pairPlayers: () => rating.pairPlayers(players, { avoid: [["Ana", "Ben"]] }),
  };
  for (const system of ["elo", "glicko2", "trueskill", "weng-lin", "bradley-terry"]) {
    calls[`rate ${system}`] = () => rating.rate(LOG, { system });
  }
  for (const system of ["trueskill", "weng-lin"]) {
    calls[`rateTeams ${system}`] = () => rating.rateTeams({ system, teams: TEAMS, ranks: [2, 1, 2] });
  }
  for (const [shape, pairing] of Object.entries({ normal: "fair", uniform: "random", bimodal: "fair" })) {
    calls[`simulatePopulation ${shape}`] = () =>
      rating.simulatePopulation({ players: 21, rounds: 30, seed: 4, shape, pairing });
  }
  return calls;
}

function diplomacyCalls(diplomacy) {
  const concert = diplomacy.example("concert");
  return {
    "run with catalysts": () => diplomacy.run(concert, { seed: 3, years: 12 }),
    "run with the progress bar": () => diplomacy.run(concert, { seed: 3, years: 12, model: "progress-bar" }),
    "run the script alone": () => diplomacy.run(concert, { seed: 1, years: 6, aiActs: false }),
    "run for too long": () => diplomacy.run(concert, { seed: 1, years: 1e6 }),
    "example of an unknown name": () => diplomacy.example("detente"),
  };
}

/** Every call by name, given the four loaded labs. */
export function releasedCalls(labs) {
  const names = (lab) => Object.fromEntries(Object.entries(lab).map(([name, value]) => [name, typeof value]));
  return {
    exports: () => Object.fromEntries(Object.entries(labs).map(([name, lab]) => [name, names(lab)])),
    ...duelCalls(labs.duel),
    ...strategyCalls(labs.strategy),
    ...ratingCalls(labs.rating),
    ...diplomacyCalls(labs.diplomacy),
  };
}

/** What a call gives, or the problems that it throws. */
export async function answerOf(call) {
  try {
    return { gives: await call() };
  } catch (error) {
    if (!error.problems) throw error;
    return { refuses: error.problems };
  }
}
