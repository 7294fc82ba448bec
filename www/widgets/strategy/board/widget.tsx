import { engine, explore } from "../../../api/automata-engine.js";
import { oneOf } from "../../../api/problems.js";
import type { Widget } from "../../mount.js";
import { Store } from "../../store.js";
import { announce, type Keeper, storedWidget } from "../../stored.js";
import { BoardView, OPPONENTS, type Work } from "./view.js";

function check({ game, heaps, actions, opponent }: Work): Work {
  if (![heaps, actions].every(Array.isArray)) throw new TypeError("not a position");
  explore({ game: "nim", heaps });
  explore({ game, heaps, actions });
  return { game, heaps, actions, opponent: oneOf(OPPONENTS, opponent, "opponent") };
}

const keeper: Keeper<Work> = {
  engine,
  check,
  async read(host) {
    const [game, heaps, opponent] = ["game", "heaps", "opponent"].map((name) => host.getAttribute(name));
    return check({
      game: game ?? "tic-tac-toe",
      heaps: heaps?.match(/[^\s,]+/g)?.map(Number) ?? [3, 4, 5],
      actions: [],
      opponent: opponent ?? "nobody",
    } as Work);
  },
};

/** `<duelab-tictactoe>` */
export function boardWidget(host: HTMLElement): Widget {
  const store: Store<Work> = new Store({} as Work, () => announce(host, store.history.present));
  return storedWidget(host, store, keeper, ["game", "heaps", "opponent"], () => <BoardView store={store} />);
}
