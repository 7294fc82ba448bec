// `<duelab-matrix>`
import { notationWith } from "../../../engine/games.js";
import { examples } from "../../../locales/en/strategy/examples.js";
import type { Language } from "../../../locales/language.js";
import { sourceOf } from "../../runtime/source.js";
import type { Mounted } from "../../runtime/tags.js";
import { startWidget } from "../../runtime/widget.js";
import { exampleIn } from "../example.js";
import { textOfFile } from "../files.js";
import { gamesLab } from "../games-lab.js";
import { check, MatrixModel, ownGame, readNormalGame, separate, type Work, workOf } from "./model.js";
import { MatrixView } from "./view.js";

async function read(host: HTMLElement): Promise<Work> {
  const file = await sourceOf(host);
  if (!file) return { example: exampleIn(examples.matrices, host.getAttribute("example") ?? "sexes") };
  const text = await textOfFile(file);
  return workOf(readNormalGame(text), notationWith(text));
}

function describe({ work }: MatrixModel): object {
  return { game: work.example ? readNormalGame(examples.matrices[work.example][1]) : ownGame(work) };
}

function describeAsShown(model: MatrixModel, language: Language): object {
  const { example } = model.work;
  return example ? { game: readNormalGame(gamesLab.words.in(language).games.matrices[example][1]) } : describe(model);
}

export const start = (host: HTMLElement): Mounted =>
  startWidget(host, {
    ...gamesLab,
    attributes: ["example"],
    createModel: (keeper) => new MatrixModel(keeper),
    read: async () => ({ work: await read(host) }),
    check,
    separate,
    nameOf({ example, game, table }, language) {
      const t = gamesLab.words.in(language).games;
      return example ? t.matrices[example][0] : (table ?? game)?.title || t.yourGame;
    },
    describe,
    describeAsShown,
    View: MatrixView,
  });
