import { duel } from "../../../engine/duel.js";
import { type ExampleName, example, exampleName } from "../../../engine/examples.js";
import type { Bounds, Project, Rules, Sheet } from "../../../generated/types.js";
import { attempt } from "../../runtime/attempt.js";
import { fallbacks } from "./stats.js";

/** The rows of two classes. */
export type Pair = [a: number, b: number];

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
  fight?: { pair: Pair; seed: number };
}

export const exampleWork = (name: ExampleName): Work => ({ project: example(name), example: name });

export function checkSaved({ work, shelf, fight }: Saved): Saved {
  const check = ({ project, sheet, example, ranges, isOwn }: Work): Work => ({
    project: duel.call("openProject", project),
    sheet,
    example: example && exampleName(example),
    ranges: ranges?.map(String),
    isOwn,
  });
  const [a = 0, b = 0] = fight?.pair ?? [];
  const isWhole = a !== b && a >= 0 && b >= 0 && [a, b, fight?.seed].every(Number.isSafeInteger);
  return { work: check(work), shelf: shelf?.map(check), fight: isWhole ? fight : undefined };
}

/** Bounds that suit each stat, or none while a class is not valid. */
export function proposals({ classes, rules }: Project): Record<string, Bounds> {
  return attempt(() => duel.call("proposeBounds", { classes, rules })).value ?? {};
}

export const rulesOf = ({ rules }: Project) => ({ ...fallbacks().rules, ...rules }) as Required<Rules>;
