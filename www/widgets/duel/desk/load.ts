import { engine } from "../../../api/duel-engine.js";
import type { ExampleName } from "../../../api/examples.js";
import { problemsOf } from "../../../api/problems.js";
import { sourceOf } from "../../source.js";
import type { Desk } from "./desk.js";
import { workIn } from "./importer.js";
import { checkSaved, exampleWork } from "./work.js";

const latest = new WeakMap<Desk, symbol>();

/** Puts a tag's data on its desk, unless there is saved work. `andThen` may still refuse it. */
export async function load(
  desk: Desk,
  host: HTMLElement,
  { isSavedWanted = false, andThen = () => {} } = {},
): Promise<void> {
  const turn = Symbol();
  latest.set(desk, turn);
  try {
    await engine.load();
    const saved = isSavedWanted ? desk.locker?.read(checkSaved) : undefined;
    const file = saved ? undefined : await sourceOf(host);
    const work =
      saved?.work ??
      (file ? await workIn(file) : exampleWork((host.getAttribute("example") ?? "little-mmo") as ExampleName));
    if (latest.get(desk) !== turn) return;
    desk.start({ ...saved, work });
    andThen();
  } catch (error) {
    if (latest.get(desk) === turn) desk.fail(problemsOf(error));
  }
}
