import { Translations } from "../../locales/translations.js";
import { useLocale, useWords } from "../../ui/locale.js";

export const diceWords = new Translations({
  en: () => import("../../locales/en/dice/dice-words.js"),
  fr: () => import("../../locales/fr/dice/dice-words.js"),
});

export function useDiceWords() {
  const { format } = useLocale();
  return { t: useWords(diceWords).dice, format };
}
