// A question as it first is, and the things in the data that it may be about.
import type {
  Class,
  Condition,
  Exercise,
  ExerciseMeasure,
  Game,
  MeasureName,
  Project,
  Question,
  QuestionKind,
  Rules,
} from "../../generated/types.js";
import type { Offer } from "../runtime/share/offers.js";
import { profilesOf } from "../strategy/table/edits.js";
import { branchesOf, pathTo } from "../strategy/tree/layout.js";

const MOST_PLACES = 500;

/** The parts of the widgets' data that questions name. */
export interface Data {
  game?: Game;
  project?: Project;
  rules?: Rules;
  classes?: Class[];
  a?: Class | number;
  b?: Class | number;
  k?: unknown;
  expressions?: string[];
}

export interface Place {
  at: number[];
  /** Such as a player and its strategy, or two classes. */
  names: string[];
}

export const dataOf = (exercise: Pick<Exercise, "data">): Data => exercise.data;

export const strategiesOf = (game?: Game): string[][] =>
  game?.kind === "table" ? game.strategies : game?.kind === "matrix" ? [game.rows, game.cols] : [];

export function offerOf({ kind, conditions }: Question): Offer {
  return (kind === "number" || kind === "change" ? `${kind}:${conditions?.[0]?.measure.name}` : kind) as Offer;
}

function leavesOf(game?: Game): Place[] {
  const branches = game?.kind === "tree" ? branchesOf(game.nodes) : [];
  const leaves = branches.filter(({ node }) => node.payoffs).slice(0, MOST_PLACES);
  return leaves.map(({ index }) => ({ at: [index], names: pathTo(branches, index) }));
}

/** There are none for a measure of the whole. */
export function placesOf(name: MeasureName, { game, project, a, b, expressions = [] }: Data): Place[] {
  const strategies = strategiesOf(game);
  const classes = (project?.classes ?? [a, b])
    .map((unit) => Object(unit).name as string)
    .slice(0, Math.sqrt(MOST_PLACES));
  switch (name) {
    case "deviators":
      return profilesOf(strategies)
        .slice(0, MOST_PLACES)
        .map((at) => ({ at, names: at.map((own, player) => strategies[player]?.[own] ?? "") }));
    case "dominated":
      return strategies.flatMap((own, player) =>
        own.map((name, strategy) => ({ at: [player, strategy], names: [game?.players[player] ?? "", name] })),
      );
    case "reaches":
      return leavesOf(game);
    case "value":
      return game?.players.map((player, index) => ({ at: [index], names: [player] })) ?? [];
    case "winRate":
      return classes.flatMap((own, first) =>
        classes.flatMap((other, second) => (first === second ? [] : { at: [first, second], names: [own, other] })),
      );
    case "atLeast":
    case "exactly":
    case "mean":
      return expressions.flatMap((text, index) => (text.trim() ? { at: [index], names: [text] } : []));
    default:
      return [];
  }
}

/** What a student may tick: strategies where the question is about the dominated ones, and else profiles. */
export function choicesOf(exercise: Exercise, colon: string): { at: number[]; label: string }[] {
  const isOfStrategies = exercise.question.kind === "dominated";
  const places = placesOf(isOfStrategies ? "dominated" : "deviators", dataOf(exercise));
  return places.map(({ at, names }) => ({ at, label: names.join(isOfStrategies ? colon : ", ") }));
}

/** The patterns of the payoffs of one player, or of all. */
export function payoffPatterns(game: Game | undefined, player?: number): string[] {
  if (game?.kind === "matrix") return ["game.A", "game.B"].filter((_, own) => player === undefined || own === player);
  return [`game.${game?.kind === "tree" ? "nodes.*.payoffs" : "payoffs.*"}.${player ?? "*"}`];
}

/** Every stat that some class has. */
function statPatterns(list: string, classes: Class[] = []): string[] {
  const stats = new Set(classes.flatMap(Object.keys));
  return [...stats].filter((stat) => stat !== "name" && stat !== "tags").map((stat) => `${list}.*.${stat}`);
}

const USUAL_VALUES: Partial<Record<MeasureName, number>> = { atLeast: 10, exactly: 10, newRating: 1 };

function changeOf(measure: ExerciseMeasure, { game, project, classes }: Data): Omit<Question, "kind"> {
  const bounded = (bounds: Omit<Condition, "measure">, ...others: Condition[]) => [{ measure, ...bounds }, ...others];
  const mostRules = (max: number): Condition => ({ measure: { name: "rules" }, max });
  switch (measure.name) {
    case "deviators":
      return { conditions: bounded({ max: 0 }), free: payoffPatterns(game), mostChanges: 2 };
    case "loss":
      return { conditions: bounded({ max: 1 }, mostRules(4)), free: ["strategy"] };
    case "houseEdge":
      return { conditions: bounded({ max: 0.7 }, mostRules(12)), free: ["strategy"] };
    case "lead":
      return {
        conditions: [{ measure: { ...measure, at: [0] }, min: 0.01 }],
        free: ["states", "name", "preset"].map((key) => `strategies.0.${key}`),
      };
    case "unevenness":
      return {
        conditions: bounded({ max: 10 }),
        free: statPatterns("project.classes", project?.classes),
        mostChanges: 4,
      };
    case "battleWin":
      return {
        conditions: bounded({ min: 45, max: 55 }),
        free: [...statPatterns("classes", classes), "sides.*.*.count"],
        mostChanges: 2,
      };
    default:
      return { conditions: bounded({ min: 1 }), free: payoffPatterns(game), mostChanges: 2 };
  }
}

export function questionOf(offer: Offer, data: Data): Question {
  const [kind, name] = offer.split(":") as [QuestionKind, MeasureName?];
  if (!name) return { kind };
  const measure = { name, at: placesOf(name, data)[0]?.at, value: USUAL_VALUES[name] };
  return kind === "change" ? { kind, ...changeOf(measure, data) } : { kind, conditions: [{ measure }] };
}
