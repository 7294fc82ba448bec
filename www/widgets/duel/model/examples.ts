// The examples of the duel lab, as work to show.
import { duel } from "../../../engine/duel.js";
import clash from "../../../engine/examples/clash.json";
import dungeon from "../../../engine/examples/dungeon.json";
import invasion from "../../../engine/examples/invasion.json";
import { EXAMPLE_NAMES, example } from "../../../engine/examples.js";
import { oneOf } from "../../../engine/refusal.js";
import type { Project } from "../../../generated/types.js";
import type { Encounter } from "./encounter.js";
import type { BattleExample, Example, Work } from "./work.js";

const BATTLES: Record<BattleExample, unknown> = { dungeon, clash, invasion };

export const BATTLE_EXAMPLES = Object.keys(BATTLES) as BattleExample[];

const isBattle = (name: Example): name is BattleExample => name in BATTLES;

export const knownExample = (name: string): Example => oneOf([...EXAMPLE_NAMES, ...BATTLE_EXAMPLES], name, "example");

function battleWork(name: BattleExample): Work {
  const { classes, rules, variables, battle } = structuredClone(BATTLES[name]) as Project & { battle: Encounter };
  return { project: { ...duel.call("proposeProject", { classes, rules }), variables }, battle, example: name };
}

export function exampleWork(name: Example): Work {
  if (isBattle(name)) return battleWork(name);
  const project = example(name);
  const work = { project, example: name };
  return name === "guild" ? { ...work, ranges: project.classes.map((unit) => unit.name) } : work;
}
