import { engine } from "../../../api/duel-engine.js";
import type { ExampleName } from "../../../api/examples.js";
import { sourceOf } from "../../source.js";
import type { Keeper } from "../../stored.js";
import { workIn } from "./importer.js";
import { checkSaved, exampleWork, type Saved } from "./work.js";

/** How a tag of the duel lab gets its work. */
export const keeper: Keeper<Saved> = {
  engine,
  check: checkSaved,
  async read(host) {
    const file = await sourceOf(host);
    return {
      work: file ? await workIn(file) : exampleWork((host.getAttribute("example") ?? "little-mmo") as ExampleName),
    };
  },
};
