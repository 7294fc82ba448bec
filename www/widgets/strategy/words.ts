// What the matrix and the tree widgets say alike.
import { Translations } from "../../locales/translations.js";
import { useLocale } from "../../ui/locale.js";

export const gameWords = new Translations({
  en: () => import("../../locales/en/strategy/game-words.js"),
  fr: () => import("../../locales/fr/strategy/game-words.js"),
});

/** A fraction that was most likely typed as a decimal is shown as one. */
function decimal(exact: string): string {
  const [above = "", below = "1"] = exact.split("/");
  const isDecimal = 1e6 % Number(below) === 0 && Number(below) % 5 === 0 && below !== "5" && above.length < 15;
  return isDecimal ? String(Number(above) / Number(below)) : exact;
}

export function useGameWords() {
  const { language } = useLocale();
  const isFrench = language === "fr";
  const payoff = (exact = "") =>
    decimal(exact)
      .replace(/^-/, "−")
      .replace(".", isFrench ? "," : ".");
  const separator = isFrench ? " ; " : ", ";
  const t = gameWords.in(language).games;
  return {
    t,
    payoff,
    separator,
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
