// `<duelab-diplomacy>`

import css from "inline:./lab.css";
import { diplomacy } from "../../engine/diplomacy.js";
import { oneOf } from "../../engine/refusal.js";
import { styleSheet } from "../runtime/mount.js";
import { numberIn, sourceOf } from "../runtime/source.js";
import type { Mounted } from "../runtime/tags.js";
import { startWidget } from "../runtime/widget.js";
import { DiplomacyModel } from "./model.js";
import { STORY_NAMES, separate, storyWork } from "./stories.js";
import { DiplomacyView } from "./view.js";
import { diplomacyWords, wordIn } from "./words.js";
import { check, readScenario, scenarioOf, type Work } from "./work.js";

const sheet = styleSheet(css);

async function read(host: HTMLElement): Promise<Work> {
  const file = await sourceOf(host);
  const scenario = file && (await readScenario(file));
  const player = host.getAttribute("player");
  const told = storyWork(oneOf(STORY_NAMES, host.getAttribute("story") ?? "mexico", "story"));
  const work = scenario || player ? { ...told, scenario, moves: [], month: 0, story: undefined } : told;
  if (player) {
    const countries = scenarioOf(work).countries.map(({ name }) => name);
    work.player = oneOf(countries, player, "player");
    work.focus = work.player;
  }
  const seed = numberIn(host, "seed", work.seed);
  const model = (host.getAttribute("model") ?? work.model) as Work["model"];
  const tab = (host.getAttribute("view") ?? work.tab) as Work["tab"];
  const story = seed === told.seed && model === told.model ? work.story : undefined;
  return check({ ...work, story, seed, model, tab });
}

function describe({ work }: DiplomacyModel): object {
  const { seed, model, player, moves, month } = work;
  return { scenario: scenarioOf(work), seed, model, player, moves, month };
}

export const start = (host: HTMLElement): Mounted =>
  startWidget(host, {
    engine: diplomacy,
    words: diplomacyWords,
    sheet,
    attributes: ["story", "player", "seed", "model", "view"],
    createModel: (keeper) => new DiplomacyModel(keeper),
    read: async () => ({ work: await read(host) }),
    check,
    separate,
    nameOf({ player }, language) {
      const { names } = diplomacyWords.in(language);
      return wordIn(names.countries, player);
    },
    describe,
    View: DiplomacyView,
  });
