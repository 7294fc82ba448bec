// `<duelab-elo>`
import { elo } from "../../../engine/elo.js";
import { numberIn } from "../../runtime/source.js";
import type { Mounted } from "../../runtime/tags.js";
import { startWidget } from "../../runtime/widget.js";
import { ratingLab } from "../lab.js";
import { check, EloModel } from "./model.js";
import { EloView } from "./view.js";

export const start = (host: HTMLElement): Mounted =>
  startWidget(host, {
    ...ratingLab,
    engine: elo,
    attributes: ["a", "b", "k"],
    createModel: (keeper) => new EloModel(keeper),
    read: async () => ({
      work: check({ a: numberIn(host, "a", 1200), b: numberIn(host, "b", 1600), k: numberIn(host, "k", 30) }),
    }),
    check,
    nameOf: ({ a, b }) => `${a} – ${b}`,
    describe: ({ work }) => work,
    View: EloView,
  });
