// The exercises of each lesson, as the same questions that a worksheet asks. Links hold their names.
import type { Condition, MeasureName, Question } from "../../generated/types.js";

export interface LessonQuestion {
  /** The lesson's texts show the reading of its condition `n` as `{n}`. */
  question: Question;
  /** The most decimals of a reading. */
  digits: number;
}

type Bounds = Omit<Condition, "measure"> & { at?: number[]; value?: number };

const measured = (name: MeasureName, { at, value, ...bounds }: Bounds = {}): Condition => ({
  measure: { name, at, value },
  ...bounds,
});

const change = (free: string[], conditions: Condition[], digits = 1): LessonQuestion => ({
  question: { kind: "change", free, conditions },
  digits,
});

/** Names, locks and bounds may always change. */
const inClasses = (...patterns: string[]) => [
  ...["*.name", ...patterns].map((pattern) => `project.classes.${pattern}`),
  "project.cells",
  "project.variables",
];

const FIRST_PAIR = [0, 1];
const MOVES = ["moves", "month"];
const AI_RULES = [
  "boosts",
  "strategies",
  "terms",
  "score",
  "attitudes",
  "behaviours",
  "signers",
  "ideologies",
  "pacts",
  "journal",
  "constants",
];
const COUNTRIES = { unitedStates: 0, mexico: 1, brazil: 2, britain: 3, russia: 7, ashanti: 8 };
const { unitedStates, mexico, brazil, britain, russia, ashanti } = COUNTRIES;

export const LESSONS: Record<string, Record<string, LessonQuestion>> = {
  balance: {
    "fall-together": change(inClasses("0.hp"), [measured("doubleKo", { at: FIRST_PAIR, min: 100 })]),
    "worst-duel": change(inClasses("2"), [measured("objective", { min: 100 })]),
    "big-barbarian": change(inClasses("*"), [
      measured("objective", { min: 1500 }),
      measured("violations", { max: 0 }),
      measured("health", { at: [3], min: 200, max: 200 }),
    ]),
  },
  dice: {
    breakpoint: change(inClasses("0.damage"), [
      measured("winRate", { at: FIRST_PAIR }),
      measured("damage", { at: [0] }),
      measured("isLeastDamage", { at: FIRST_PAIR, value: 60, min: 1 }),
    ]),
    "fine-tuning": change(inClasses("0.hitChance"), [measured("winRate", { at: FIRST_PAIR, min: 49, max: 51 })]),
    counters: change(
      inClasses("*.bonus"),
      [
        [0, 1],
        [1, 2],
        [2, 0],
      ].map((at) => measured("winRate", { at, min: 70 })),
    ),
  },
  encounter: {
    "even-odds": change(["sides.1.0.count"], [measured("battleWin", { min: 40, max: 60 })]),
    "scary-but-safe": change(["classes.1"], [measured("battleWin", { min: 95 }), measured("anyFalls", { min: 60 })]),
    mercy: change(["targeting"], [measured("anyFalls", { max: 25 }), measured("battleWin")], 0),
  },
  strategy: {
    nim: change(["actions", "replies"], [measured("left"), measured("won", { min: 1 })]),
    "close-the-hole": change(["strategy"], [measured("gaps", { max: 0 }), measured("overruled", { max: 0 })]),
    "three-rules": change(["strategy"], [measured("loss", { max: 1 }), measured("rules", { max: 3 })], 2),
  },
  equilibrium: {
    cooperation: change(["game.A.1", "game.B.*.1"], [measured("deviators", { at: [0, 0], max: 0 })]),
    penalty: change(["game.A"], [measured("share", { at: [1, 0], min: 50, max: 50 })]),
    threat: change(
      ["game.nodes.*.payoffs.1"],
      [
        measured("inductionPayoff", { at: [0] }),
        measured("inductionPayoff", { at: [1] }),
        measured("reaches", { at: [1], min: 1 }),
      ],
    ),
  },
  bluffing: {
    "bigger-bet": change(
      ["game.nodes.3.payoffs", "game.nodes.8.payoffs"],
      [measured("actionChance", { at: [2, 0], min: 49.9, max: 50.1 })],
    ),
    "never-call": change(["game.nodes.0.chances"], [measured("actionChance", { at: [1, 0], max: 0 })]),
    "open-hand": change(["game.nodes.*.set"], [measured("value", { at: [0], max: 0 })], 2),
  },
  cooperation: {
    "long-shadow": change(["rounds"], [measured("lead", { at: [0], min: 0.01 })], 2),
    forgive: change(
      ["states", "name", "preset"].map((key) => `strategies.0.${key}`),
      [measured("score", { at: [0, 0], min: 2.6 }), measured("score", { at: FIRST_PAIR, min: 0.8 })],
      2,
    ),
    foothold: change(["strategies.0.members"], [measured("cooperation", { min: 90 })], 0),
  },
  rating: {
    "one-in-four": change(["b"], [measured("expected", { min: 24, max: 26 }), measured("gap")]),
    upset: change(["k"], [measured("gain", { min: 19.75, max: 20.25 })]),
    "best-k": change(["options.k"], [measured("logLoss", { max: 0.6 })], 4),
  },
  diplomacy: {
    "calm-them": change(MOVES, [
      measured("regard", { at: [unitedStates, mexico] }),
      measured("hostile", { at: [unitedStates, mexico], max: 0 }),
      measured("moves", { min: 1 }),
    ]),
    "win-them-over": change(MOVES, [measured("moves"), measured("wonOver", { at: [russia, brazil], min: 1 })]),
    "gentler-britain": change(
      [...MOVES, ...AI_RULES.map((table) => `scenario.rules.${table}`)],
      [measured("turnChance", { at: [britain, ashanti], min: 20, max: 30 })],
    ),
  },
};
