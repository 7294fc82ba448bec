import { engine, readGame } from "../../../api/games-engine.js";
import { games } from "../../../locales/en/strategy/games.js";
import { attempt } from "../../attempt.js";
import type { Widget } from "../../mount.js";
import { sourceOf } from "../../source.js";
import { Store } from "../../store.js";
import { announce, type Keeper, storedWidget } from "../../stored.js";
import { exampleIn } from "../example.js";
import { textOfFile } from "../files.js";
import { outlineOf, TreeView, type Work } from "./view.js";

const keeper: Keeper<Work> = {
  engine,
  check: ({ example, text }) => ({
    example: example && exampleIn(games.trees, example),
    text: text === undefined && example ? undefined : (text?.normalize() ?? ""),
  }),
  async read(host) {
    const file = await sourceOf(host);
    const text = file && (await textOfFile(file));
    return text === undefined
      ? { example: exampleIn(games.trees, host.getAttribute("example") ?? "entry") }
      : { text: outlineOf(readGame(text, true)[0], text) };
  },
};

/** `<duelab-tree>` */
export function treeWidget(host: HTMLElement): Widget {
  const store: Store<Work> = new Store({}, () => {
    const { example, text = "" } = store.history.present;
    const { value: game } = attempt(() => readGame(example ? games.trees[example][1] : text, true)[0]);
    if (game) announce(host, { game });
  });
  return storedWidget(host, store, keeper, ["example"], () => <TreeView store={store} />);
}
