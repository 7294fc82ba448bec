import { engine } from "../../../api/rating-engine.js";
import type { Widget } from "../../mount.js";
import { sourceOf } from "../../source.js";
import { Store } from "../../store.js";
import { announce, type Keeper, storedWidget } from "../../stored.js";
import { rank, tabsIn, thingsIn, type Work } from "./things.js";
import { RankingView } from "./view.js";

const keeper: Keeper<Work> = {
  engine,
  check: ({ things, answers }) => ({
    things: things?.map(({ name, picture }) => ({
      name: name.normalize(),
      picture: picture?.startsWith("data:image/") ? picture : undefined,
    })),
    answers: answers.map(([a, b, score]) => [a.normalize(), b.normalize(), Number(score)]),
  }),
  async read(host) {
    const file = await sourceOf(host);
    const things = file && thingsIn((await tabsIn(file))[0]?.text ?? "");
    if (things) rank(things, []);
    return { things, answers: [] };
  },
};

/** `<duelab-ranking>` */
export function rankingWidget(host: HTMLElement): Widget {
  const store: Store<Work> = new Store({} as Work, () => announce(host, { answers: store.history.present.answers }));
  return storedWidget(host, store, keeper, [], () => <RankingView store={store} />);
}
