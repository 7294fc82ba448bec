import { Translations } from "../../locales/translations.js";
import { useLocale, useWords } from "../../ui/locale.js";

export const ratingWords = new Translations({
  en: () => import("../../locales/en/rating/rating-words.js"),
  fr: () => import("../../locales/fr/rating/rating-words.js"),
});

export function useRatingWords() {
  const { format } = useLocale();
  return { t: useWords(ratingWords).rating, format, whole: (value: number) => format.number(value, 0) };
}
