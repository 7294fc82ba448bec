// `<duelab-population>`
import { elo } from "../../../engine/elo.js";
import { numberIn } from "../../runtime/source.js";
import type { Mounted } from "../../runtime/tags.js";
import { startWidget } from "../../runtime/widget.js";
import { ratingLab } from "../lab.js";
import { check, PopulationModel, type Work } from "./model.js";
import { PopulationView } from "./view.js";

async function read(host: HTMLElement): Promise<Work> {
  return check({
    players: numberIn(host, "players", 2000),
    shape: (host.getAttribute("shape") ?? "normal") as Work["shape"],
    seed: numberIn(host, "seed", 1),
    cutBy: "share",
    cuts: { share: [25, 50, 72, 88, 97], rating: [950, 1150, 1350, 1550, 1750] },
  });
}

export const start = (host: HTMLElement): Mounted =>
  startWidget(host, {
    ...ratingLab,
    engine: elo,
    attributes: ["players", "shape", "seed"],
    createModel: (keeper) => new PopulationModel(keeper),
    read: async () => ({ work: await read(host) }),
    check,
    nameOf: (_, language) => ratingLab.words.in(language).rating.population,
    describe: ({ work }) => work,
    View: PopulationView,
  });
