// `<duelab-blackjack>`
import { blackjack } from "../../../engine/blackjack.js";
import { sourceOf } from "../../runtime/source.js";
import type { Mounted } from "../../runtime/tags.js";
import { startWidget } from "../../runtime/widget.js";
import { automataLab } from "../automata-lab.js";
import { BlackjackModel, check, type Entry, PRESETS, readCards, readRules, spell, type Work } from "./model.js";
import { BlackjackView } from "./view.js";

async function read(host: HTMLElement): Promise<Work> {
  const file = await sourceOf(host);
  const limit = host.getAttribute("limit");
  const cards = host.getAttribute("cards");
  const strategies: Entry[] = [
    ...(file ? [{ text: await readRules(file) }] : []),
    ...PRESETS.map((preset) => ({ preset })),
  ];
  const settings = {
    limit: limit === null ? undefined : Number(limit),
    cards: cards === null ? undefined : readCards(cards),
  };
  const rival = strategies.findIndex(({ preset }) => preset === (file ? "dealer" : "prime"));
  return check({ strategies, own: 0, rival, settings });
}

export const start = (host: HTMLElement): Mounted =>
  startWidget(host, {
    ...automataLab,
    engine: blackjack,
    attributes: ["limit", "cards"],
    createModel: (keeper) => new BlackjackModel(keeper),
    read: async () => ({ work: await read(host) }),
    check,
    nameOf: ({ strategies, own, settings }, language) => spell(strategies[own] ?? {}, settings, language).name,
    describe: ({ work: { strategies, own, settings } }, language) => ({
      strategy: spell(strategies[own] ?? {}, settings, language).text,
      settings,
    }),
    View: BlackjackView,
  });
