import { engine } from "../../api/diplomacy-engine.js";
import { oneOf } from "../../api/problems.js";
import type { Model } from "../../generated/diplomacy-types.js";
import type { Widget } from "../mount.js";
import { numberIn, sourceOf } from "../source.js";
import { Store } from "../store.js";
import { announce, type Keeper, storedWidget } from "../stored.js";
import { STORY_NAMES, storyWork } from "./stories.js";
import { DiplomacyView } from "./view.js";
import { check, readScenario, replacing, scenarioOf, type Work } from "./work.js";

const keeper: Keeper<Work> = {
  engine,
  check,
  async read(host) {
    const [file, player, model, tab] = [
      await sourceOf(host),
      ...["player", "model", "view"].map((name) => host.getAttribute(name)),
    ] as const;
    const scenario = file && (await readScenario(file));
    const told = storyWork(oneOf(STORY_NAMES, host.getAttribute("story") ?? "mexico", "story"));
    const work = scenario || player ? { ...told, scenario, moves: [], month: 0, story: undefined } : told;
    if (player)
      work.player = work.focus = oneOf(
        scenarioOf(work).countries.map(({ name }) => name),
        player,
        "player",
      );
    const seed = numberIn(host, "seed", work.seed);
    const story = seed === told.seed && model !== "progress-bar" ? work.story : undefined;
    return check({
      ...work,
      story,
      seed,
      model: (model ?? work.model) as Model,
      tab: (tab ?? work.tab) as Work["tab"],
    });
  },
};

/** A scenario that is set aside stays with the reader. */
class Chancery extends Store<Work> {
  override shared(): Work {
    return { ...this.history.present, shelved: undefined };
  }

  override adopt(work: Work): void {
    super.adopt(replacing(this.history.present, work));
  }
}

/** `<duelab-diplomacy>` */
export function diplomacyWidget(host: HTMLElement): Widget {
  const store: Store<Work> = new Chancery({} as Work, () => {
    const { seed, model, player, moves, month } = store.history.present;
    announce(host, { scenario: scenarioOf(store.history.present), seed, model, player, moves, month });
  });
  return storedWidget(host, store, keeper, ["story", "player", "seed", "model", "view"], () => (
    <DiplomacyView store={store} />
  ));
}
