import { engine } from "../../../api/duel-engine.js";
import { EXAMPLE_NAMES, type ExampleName, example } from "../../../api/examples.js";
import { oneOf } from "../../../api/problems.js";
import type { Bounds, Class, Goal, Import, Project, Rules, Sheet } from "../../../generated/types.js";
import { rollsDice } from "./stats.js";

/** What the reader is working on. It is stored, so its shape is a promise. */
export interface Work {
  project: Project;
  /** The sheet that it came from, to export in the same layout. */
  sheet?: Sheet;
  /** The example that it came from, whose names are shown in the reader's language. */
  example?: ExampleName;
  /** The classes whose damage was typed as a range, such as `8-12`. */
  ranges?: string[];
  /** Whether it holds anything of the reader's. */
  isOwn?: boolean;
}

export interface Saved {
  work: Work;
  /** The reader's own work that examples and imports have replaced, the latest first. */
  shelf?: Work[];
  /** In shared work: the fight that was open. */
  fight?: { pair: [number, number]; seed: number };
}

export const exampleWork = (name: ExampleName): Work => ({ project: example(name), example: name });

/** Refuses what doesn't have the shape of a project. */
export const openProject = (project: unknown): Project => engine.ask(project, (glue, json) => glue.open(json));

export function checkSaved({ work, shelf, fight }: Saved): Saved {
  const check = ({ project, sheet, example, ranges, isOwn }: Work): Work => ({
    project: openProject(project),
    sheet,
    example: example && oneOf(EXAMPLE_NAMES, example, "example"),
    ranges: ranges?.map(String),
    isOwn,
  });
  const [a = 0, b = 0] = fight?.pair ?? [];
  const isWhole = a !== b && a >= 0 && b >= 0 && [a, b, fight?.seed].every(Number.isSafeInteger);
  return { work: check(work), shelf: shelf?.map(check), fight: isWhole ? fight : undefined };
}

/** Bounds that suit each stat, or none while a class is not valid. */
export function proposals({ classes, rules }: Project): Record<string, Bounds> {
  try {
    return engine.ask({ classes, rules }, (glue, json) => glue.proposals(json));
  } catch {
    return {};
  }
}

let known: [Required<Rules>, Record<string, number>] | undefined;

/** What stands for a rule or a stat that is left out. */
export function fallbacks() {
  const [rules, stats] = known ?? (JSON.parse(engine.run((glue) => glue.fallbacks())) as NonNullable<typeof known>);
  known = [rules, stats];
  return { rules, stats };
}

export const rulesOf = ({ rules }: Project): Required<Rules> => ({ ...fallbacks().rules, ...rules });

/** Where most classes roll no dice, a win rate is all or nothing, and the health left says how close a fight is. */
export function proposedGoal(classes: Class[]): Goal {
  const band: Partial<Goal> =
    2 * classes.filter(rollsDice).length > classes.length ? { winRate: [45, 55] } : { hpEdge: [-0.1, 0.1] };
  return { kind: "targets", ...band, fewestChanges: true };
}

/** The least and the most of damage that is one die and a constant. */
export function rangeOf({ damage, dice }: { damage?: number; dice?: string }): [number, number] | undefined {
  const sides = /^1?d(\d+)$/i.exec(dice ?? "")?.[1];
  return sides === undefined ? undefined : [(damage ?? 0) + 1, (damage ?? 0) + Number(sides)];
}

export function importedWork({ classes, rules, sheet }: Import): Work {
  const { hp, damage } = proposals({ classes, rules });
  const hasEnds = sheet.columns.some(({ field }) => field === "minDamage");
  const typed = new Set(sheet.text.replace(/ *[-–—] */g, "-").match(/\d+-\d+/g));
  const ranges = classes.filter((unit) => rangeOf(unit) && (hasEnds || typed.has(rangeOf(unit)?.join("-") ?? "")));
  const project = {
    version: 1,
    rules,
    classes,
    variables: hp && damage && { hp, damage },
    goal: proposedGoal(classes),
  };
  return { project, sheet, ranges: ranges.map(({ name }) => name), isOwn: true };
}
