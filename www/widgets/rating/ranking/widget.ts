// `<duelab-ranking>`
import { elo } from "../../../engine/elo.js";
import { sourceOf } from "../../runtime/source.js";
import type { Mounted } from "../../runtime/tags.js";
import { startWidget } from "../../runtime/widget.js";
import { ratingLab } from "../lab.js";
import { check, RankingModel, rank, type Work } from "./model.js";
import { listsIn, thingsIn } from "./things.js";
import { RankingView } from "./view.js";

async function read(host: HTMLElement): Promise<Work> {
  const file = await sourceOf(host);
  const things = file && thingsIn((await listsIn(file))[0]?.content ?? "");
  if (things) rank(things, []);
  return { things, answers: [] };
}

export const start = (host: HTMLElement): Mounted =>
  startWidget(host, {
    ...ratingLab,
    engine: elo,
    attributes: [],
    createModel: (keeper) => new RankingModel(keeper),
    read: async () => ({ work: await read(host) }),
    check,
    nameOf({ things }, language) {
      const names = things?.map(({ name }) => name) ?? ratingLab.words.in(language).rating.exampleThings;
      return names
        .slice(0, 3)
        .map((name) => name.slice(0, 20))
        .join(", ");
    },
    describe: ({ work }) => ({ answers: work.answers }),
    View: RankingView,
  });
