import { duel } from "../../../engine/duel.js";
import { type ExampleName, example } from "../../../engine/examples.js";
import type { Bounds, Goal, Project, Rules, Sheet } from "../../../generated/types.js";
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
  /** The goal of the other kind, as the reader left it. */
  otherGoal?: Goal;
  /** Whether it holds anything of the reader's. */
  isOwn?: boolean;
}

export const exampleWork = (name: ExampleName): Work => ({ project: example(name), example: name });

/** Bounds that suit each stat, or none while a class is not valid. */
export function proposals({ classes, rules }: Project): Record<string, Bounds> {
  return attempt(() => duel.call("proposeBounds", { classes, rules })).value ?? {};
}

export const rulesOf = ({ rules }: Project) => ({ ...fallbacks().rules, ...rules }) as Required<Rules>;
