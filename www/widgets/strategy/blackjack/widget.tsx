import { blackjack, engine } from "../../../api/automata-engine.js";
import type { Widget } from "../../mount.js";
import { sourceOf, textIn } from "../../source.js";
import { Store } from "../../store.js";
import { announce, type Keeper, storedWidget } from "../../stored.js";
import { BlackjackView } from "./view.js";
import { type Entry, PRESETS, readCards, type Work } from "./work.js";

function check({ strategies, own, rival, settings }: Work): Work {
  blackjack(settings)("check", { text: "" });
  const isWhole = ({ preset, name, text }: Entry) =>
    (preset ? PRESETS.includes(preset) : typeof text === "string") &&
    typeof (name ?? "") === "string" &&
    typeof (text ?? "") === "string";
  if (
    !strategies.every(isWhole) ||
    !settings ||
    ![own, rival].every((place) => Number.isInteger(place) && strategies[place])
  )
    throw new TypeError("not a list of strategies");
  return { strategies, own, rival, settings };
}

const keeper: Keeper<Work> = {
  engine,
  check,
  async read(host) {
    const file = await sourceOf(host);
    const limit = host.getAttribute("limit");
    const cards = host.getAttribute("cards");
    const strategies: Entry[] = [
      ...(file ? [{ text: await textIn(file) }] : []),
      ...PRESETS.map((preset) => ({ preset })),
    ];
    const settings = {
      limit: limit === null ? undefined : Number(limit),
      cards: cards === null ? undefined : readCards(cards),
    };
    return check({ strategies, own: 0, rival: file ? 3 : 1, settings });
  },
};

/** `<duelab-blackjack>` */
export function blackjackWidget(host: HTMLElement): Widget {
  const shown = { text: "" };
  // The rules of a preset are known once it is drawn, in its language.
  const store: Store<Work> = new Store({} as Work, () =>
    setTimeout(() => announce(host, { strategy: shown.text, settings: store.history.present.settings })),
  );
  return storedWidget(host, store, keeper, ["limit", "cards"], () => <BlackjackView store={store} shown={shown} />);
}
