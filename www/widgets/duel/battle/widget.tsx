// `<duelab-battle>`
import { Refusal } from "../../../engine/refusal.js";
import type { Squad } from "../../../generated/types.js";
import { exampleNames } from "../../../locales/fr/duel/example-names.js";
import { attempt } from "../../runtime/attempt.js";
import type { Arrival } from "../../runtime/contents.js";
import type { Mounted } from "../../runtime/tags.js";
import { startWidget } from "../../runtime/widget.js";
import { duelLab } from "../lab.js";
import { WithDuel } from "../model/context.js";
import { firstEncounter } from "../model/encounter.js";
import { wholeProject } from "../model/game.js";
import type { Saved } from "../model/stored.js";
import { allClasses, type Work } from "../model/work.js";
import { battleOf } from "./setup.js";
import { readSide } from "./side-text.js";
import { BattleView } from "./view.js";

/** The side that an attribute writes. An example's classes may be named in either language. */
function sideIn(work: Work, host: HTMLElement, attribute: string): Squad[] | undefined {
  const text = host.getAttribute(attribute);
  if (text === null) return undefined;
  const inFrench = new Map(work.example ? Object.entries(exampleNames) : []);
  const { value, problems } = attempt(() => readSide(text, allClasses(work), (name) => inFrench.get(name) ?? name));
  if (!value) throw new Refusal(problems.map((problem) => ({ ...problem, path: attribute })));
  return value;
}

/** The tag's own work, with the sides that it asks for. */
async function read(host: HTMLElement): Promise<Arrival<Saved>> {
  const { work: saved } = await duelLab.read(host, "dungeon");
  const { work } = saved;
  const battle = work.battle ?? firstEncounter(wholeProject(work));
  const sides = ["a", "b"].map((attribute, side) => sideIn(work, host, attribute) ?? battle.sides[side] ?? []);
  return { work: { work: { ...work, battle: { ...battle, sides } } } };
}

export const start = (host: HTMLElement): Mounted =>
  startWidget(host, {
    ...duelLab,
    attributes: ["example", "a", "b"],
    read,
    describe: battleOf,
    View: ({ model }) => (
      <WithDuel model={model} work={model.current}>
        <BattleView />
      </WithDuel>
    ),
  });
