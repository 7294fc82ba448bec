import { Translations } from "../../../locales/translations.js";
import { useLocale, useWords } from "../../../ui/locale.js";

export const logWords = new Translations({
  en: () => import("../../../locales/en/rating/log-words.js"),
  fr: () => import("../../../locales/fr/rating/log-words.js"),
});

export function useLogWords() {
  const { format } = useLocale();
  return { t: useWords(logWords).log, format, whole: (value: number) => format.number(value, 0) };
}
