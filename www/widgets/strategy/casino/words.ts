import { Translations } from "../../../locales/translations.js";
import { useLocale, useWords } from "../../../ui/locale.js";

export const casinoWords = new Translations({
  en: () => import("../../../locales/en/strategy/casino-words.js"),
  fr: () => import("../../../locales/fr/strategy/casino-words.js"),
});

export function useCasinoWords() {
  const { format, language } = useLocale();
  const percentSign = language === "fr" ? "\u202f%" : "%";
  return {
    t: useWords(casinoWords).casino,
    format,
    language,
    /** A fraction of the bet, without its sign. */
    share: (value: number, digits = 2) => format.percent(100 * Math.abs(value), digits),
    /** A fraction of the bet that is won or lost. */
    gain: (value: number, digits = 2) =>
      (100 * value >= 0.5 * 10 ** -digits ? "+" : "") + format.fixed(100 * value, digits) + percentSign,
  };
}
