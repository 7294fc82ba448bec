import { engine } from "../../../api/rating-engine.js";
import type { Widget } from "../../mount.js";
import { numberIn } from "../../source.js";
import { Store } from "../../store.js";
import { announce, type Keeper, storedWidget } from "../../stored.js";
import { PopulationView, simulate, type Work } from "./view.js";

function check({ players, shape, seed, cutBy, cuts }: Work): Work {
  const work = { players, shape, seed, cutBy, cuts };
  simulate(work, "random", 0);
  if (![cuts.share, cuts.rating, cuts[cutBy]].every((list) => list.length === 5 && list.every(Number.isFinite)))
    throw new TypeError("not five cuts");
  return work;
}

const keeper: Keeper<Work> = {
  engine,
  check,
  read: async (host) =>
    check({
      players: numberIn(host, "players", 2000),
      shape: (host.getAttribute("shape") ?? "normal") as Work["shape"],
      seed: numberIn(host, "seed", 1),
      cutBy: "share",
      cuts: { share: [25, 50, 72, 88, 97], rating: [950, 1150, 1350, 1550, 1750] },
    }),
};

/** `<duelab-population>` */
export function populationWidget(host: HTMLElement): Widget {
  const store: Store<Work> = new Store({} as Work, () => announce(host, store.history.present));
  return storedWidget(host, store, keeper, ["players", "shape", "seed"], () => <PopulationView store={store} />);
}
