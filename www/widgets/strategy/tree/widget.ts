// `<duelab-tree>`
import { examples } from "../../../locales/en/strategy/examples.js";
import type { Language } from "../../../locales/language.js";
import { attempt } from "../../runtime/attempt.js";
import { sourceOf } from "../../runtime/source.js";
import type { Mounted } from "../../runtime/tags.js";
import { startWidget } from "../../runtime/widget.js";
import { exampleIn } from "../example.js";
import { textOfFile } from "../files.js";
import { gamesLab } from "../games-lab.js";
import { check, outlineOf, readTree, separate, TreeModel, type Work } from "./model.js";
import { TreeView } from "./view.js";

async function read(host: HTMLElement): Promise<Work> {
  const file = await sourceOf(host);
  if (!file) return { example: exampleIn(examples.trees, host.getAttribute("example") ?? "entry") };
  const text = await textOfFile(file);
  return { text: outlineOf(readTree(text), text) };
}

/** An outline that can't be read has nothing to tell. */
function describe({ work: { example, text } }: TreeModel): object | undefined {
  const [, outline = text] = example ? examples.trees[example] : [];
  const { value: game } = attempt(() => readTree(outline ?? ""));
  return game && { game };
}

function describeAsShown(model: TreeModel, language: Language): object | undefined {
  const { example } = model.work;
  return example ? { game: readTree(gamesLab.words.in(language).games.trees[example][1]) } : describe(model);
}

export const start = (host: HTMLElement): Mounted =>
  startWidget(host, {
    ...gamesLab,
    attributes: ["example"],
    createModel: (keeper) => new TreeModel(keeper),
    read: async () => ({ work: await read(host) }),
    check,
    separate,
    nameOf({ example }, language) {
      const t = gamesLab.words.in(language).games;
      return example ? t.trees[example][0] : t.yourGame;
    },
    describe,
    describeAsShown,
    View: TreeView,
  });
