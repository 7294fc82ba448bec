import type { Project } from "../generated/types.js";
import arena from "./examples/arena.json";
import littleMmo from "./examples/little-mmo.json";
import skirmish from "./examples/skirmish.json";
import { oneOf } from "./problems.js";

export type ExampleName = "little-mmo" | "arena" | "skirmish";

const EXAMPLES = new Map<string, unknown>(Object.entries({ "little-mmo": littleMmo, arena, skirmish }));

export const EXAMPLE_NAMES = [...EXAMPLES.keys()] as ExampleName[];

/** A fresh copy of a ready-made project. */
export function example(name: ExampleName): Required<Project> {
  oneOf(EXAMPLE_NAMES, name, "example");
  return structuredClone(EXAMPLES.get(name)) as Required<Project>;
}
