import { rating as english } from "../../locales/en/rating/words.js";
import { rating as french } from "../../locales/fr/rating/words.js";
import { useLocale } from "../../ui/locale.js";

export function useRatingWords() {
  const { language, format } = useLocale();
  return { t: language === "fr" ? french : english, format, whole: (value: number) => format.number(value, 0) };
}
