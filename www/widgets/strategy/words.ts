// What the matrix and the tree widgets say alike.
import { useContext } from "preact/hooks";
import type { Figure } from "../../generated/types.js";
import { Translations } from "../../locales/translations.js";
import { useLocale } from "../../ui/locale.js";
import { NotationContext, spelt } from "./notation.js";

/** A longer fraction is shown as a rounded decimal. */
const LONGEST_FRACTION = 9;

export const gameWords = new Translations({
  en: () => import("../../locales/en/strategy/game-words.js"),
  fr: () => import("../../locales/fr/strategy/game-words.js"),
});

export function useGameWords() {
  const { language, format } = useLocale();
  const notation = useContext(NotationContext);
  const isFrench = language === "fr";
  const payoff = (exact = "") =>
    spelt(exact, notation)
      .replace(/^-/, "−")
      .replace(".", isFrench ? "," : ".");
  const separator = isFrench ? " ; " : ", ";
  const t = gameWords.in(language).games;
  return {
    t,
    payoff,
    separator,
    /** A chance or a payoff that a solver has found. */
    figure: ({ value, exact }: Figure) =>
      exact !== undefined && exact.length <= LONGEST_FRACTION ? exact.replace("-", "−") : format.number(value, 3),
    pair: (payoffs: (string | undefined)[]) => payoffs.map(payoff).join(separator),
    /** Such as `2/3 Up + 1/3 Down`. */
    mix: (shares: string[], names: string[]) =>
      shares
        .flatMap((share, index) => (share === "0" ? [] : share === "1" ? names[index] : `${share} ${names[index]}`))
        .join(" + "),
    /** Players who have only a number get a name. */
    players: (players: string[]) =>
      players.map((name, seat) => (name === "" || name === String(seat + 1) ? t.player(seat + 1) : name)),
  };
}
