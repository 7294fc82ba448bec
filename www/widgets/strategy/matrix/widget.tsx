import { engine, openGame, readGame } from "../../../api/games-engine.js";
import { games } from "../../../locales/en/strategy/games.js";
import type { Widget } from "../../mount.js";
import { sourceOf } from "../../source.js";
import { Store } from "../../store.js";
import { announce, type Keeper, storedWidget } from "../../stored.js";
import { exampleIn } from "../example.js";
import { textOfFile } from "../files.js";
import { asMatrix, MatrixView, type Work } from "./view.js";

const keeper: Keeper<Work> = {
  engine,
  check: ({ example, game }) => ({
    example: example && exampleIn(games.matrices, example),
    game: game || !example ? asMatrix(openGame(game)) : undefined,
  }),
  async read(host) {
    const file = await sourceOf(host);
    return file
      ? { game: asMatrix(readGame(await textOfFile(file))[0]) }
      : { example: exampleIn(games.matrices, host.getAttribute("example") ?? "sexes") };
  },
};

/** `<duelab-matrix>` */
export function matrixWidget(host: HTMLElement): Widget {
  const store: Store<Work> = new Store({}, () => {
    const { example, game } = store.history.present;
    announce(host, { game: example ? readGame(games.matrices[example][1])[0] : { ...game, kind: "matrix" } });
  });
  return storedWidget(host, store, keeper, ["example"], () => <MatrixView store={store} />);
}
