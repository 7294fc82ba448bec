import { elo, engine } from "../../../api/rating-engine.js";
import type { Widget } from "../../mount.js";
import { numberIn } from "../../source.js";
import { Store } from "../../store.js";
import { announce, type Keeper, storedWidget } from "../../stored.js";
import { EloView, type Work } from "./view.js";

function check({ a, b, k }: Work): Work {
  elo({ a, b, k, score: 1 });
  return { a, b, k };
}

const keeper: Keeper<Work> = {
  engine,
  check,
  read: async (host) =>
    check({ a: numberIn(host, "a", 1200), b: numberIn(host, "b", 1600), k: numberIn(host, "k", 30) }),
};

/** `<duelab-elo>` */
export function eloWidget(host: HTMLElement): Widget {
  const store: Store<Work> = new Store({} as Work, () => announce(host, store.history.present));
  return storedWidget(host, store, keeper, ["a", "b", "k"], () => <EloView store={store} />);
}
