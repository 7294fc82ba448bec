import type { Project } from "../generated/types.js";
import arena from "./examples/arena.json";
import d20 from "./examples/d20.json";
import guild from "./examples/guild.json";
import jrpg from "./examples/jrpg.json";
import littleMmo from "./examples/little-mmo.json";
import skirmish from "./examples/skirmish.json";
import { oneOf } from "./refusal.js";

export type ExampleName = "little-mmo" | "guild" | "arena" | "skirmish" | "jrpg" | "d20";

const EXAMPLES = new Map<string, unknown>(
  Object.entries({ "little-mmo": littleMmo, guild, arena, skirmish, jrpg, d20 }),
);

export const EXAMPLE_NAMES = [...EXAMPLES.keys()] as ExampleName[];

export const exampleName = (name: string): ExampleName => oneOf(EXAMPLE_NAMES, name, "example");

/** A fresh copy of a ready-made project. */
export function example(name: ExampleName): Required<Project> {
  return structuredClone(EXAMPLES.get(exampleName(name))) as Required<Project>;
}
