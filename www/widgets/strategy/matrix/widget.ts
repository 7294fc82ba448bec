// `<duelab-matrix>`
import { examples } from "../../../locales/en/strategy/examples.js";
import { sourceOf } from "../../runtime/source.js";
import type { Mounted } from "../../runtime/tags.js";
import { startWidget } from "../../runtime/widget.js";
import { exampleIn } from "../example.js";
import { textOfFile } from "../files.js";
import { gamesLab } from "../games-lab.js";
import { check, MatrixModel, readMatrix, separate, type Work } from "./model.js";
import { MatrixView } from "./view.js";

async function read(host: HTMLElement): Promise<Work> {
  const file = await sourceOf(host);
  if (file) return { game: readMatrix(await textOfFile(file)) };
  return { example: exampleIn(examples.matrices, host.getAttribute("example") ?? "sexes") };
}

function describe({ work: { example, game } }: MatrixModel): object {
  const [, text] = example ? examples.matrices[example] : [];
  return { game: { ...(text ? readMatrix(text) : game), kind: "matrix" } };
}

export const start = (host: HTMLElement): Mounted =>
  startWidget(host, {
    ...gamesLab,
    attributes: ["example"],
    createModel: (keeper) => new MatrixModel(keeper),
    read: async () => ({ work: await read(host) }),
    check,
    separate,
    nameOf({ example, game }, language) {
      const t = gamesLab.words.in(language).games;
      return example ? t.matrices[example][0] : game?.title || t.yourGame;
    },
    describe,
    View: MatrixView,
  });
