// `<duelab-casino>`
import css from "inline:./casino.css";
import { casino } from "../../../engine/casino.js";
import { oneOf } from "../../../engine/refusal.js";
import type { HouseRulesInput } from "../../../generated/types.js";
import { styleSheet } from "../../runtime/mount.js";
import { numberIn, sourceOf } from "../../runtime/source.js";
import type { Mounted } from "../../runtime/tags.js";
import { startWidget } from "../../runtime/widget.js";
import { CasinoModel, check, EXAMPLES, readStrategy, type Work } from "./model.js";
import { CasinoView } from "./view.js";
import { casinoWords } from "./words.js";

const NUMBER_ATTRIBUTES = { decks: "decks", "max-hands": "maxHands", payout: "payout" };
const SWITCH_ATTRIBUTES = {
  "dealer-hits-soft17": "dealerHitsSoft17",
  "double-after-split": "doubleAfterSplit",
  "resplit-aces": "resplitAces",
  surrender: "surrender",
};

const sheet = styleSheet(css);

function rulesIn(host: HTMLElement): HouseRulesInput {
  const given = (attributes: object) => Object.entries(attributes).filter(([name]) => host.hasAttribute(name));
  const isOn = (name: string) => oneOf(["true", "false"], host.getAttribute(name) || "true", name) === "true";
  return Object.fromEntries([
    ...given(NUMBER_ATTRIBUTES).map(([name, key]) => [key, numberIn(host, name, 0)]),
    ...given(SWITCH_ATTRIBUTES).map(([name, key]) => [key, isOn(name)]),
  ]);
}

async function read(host: HTMLElement): Promise<Work> {
  const file = await sourceOf(host);
  const rules = rulesIn(host);
  if (file) return check({ rules, text: await readStrategy(file) });
  return check({ rules, example: oneOf(EXAMPLES, host.getAttribute("example") ?? "thumb", "example") });
}

export const start = (host: HTMLElement): Mounted =>
  startWidget(host, {
    words: casinoWords,
    sheet,
    engine: casino,
    attributes: ["example", ...Object.keys(NUMBER_ATTRIBUTES), ...Object.keys(SWITCH_ATTRIBUTES)],
    createModel: (keeper) => new CasinoModel(keeper),
    read: async () => ({ work: await read(host) }),
    check,
    nameOf: ({ example }, language) => {
      const t = casinoWords.in(language).casino;
      return example ? t.examples[example] : t.yours;
    },
    describe: ({ work: { rules, example, text } }, language) => ({
      rules: casino.call("houseRules", rules),
      strategy:
        text ??
        (example === "best"
          ? casino.finish("solve", { rules, language }).strategy
          : casinoWords.in(language).casino.strategies[example ?? "blank"]),
    }),
    View: CasinoView,
  });
