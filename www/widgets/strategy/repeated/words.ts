import { Translations } from "../../../locales/translations.js";
import { useLocale, useWords } from "../../../ui/locale.js";
import type { Entry } from "./work.js";

export const repeatedWords = new Translations({
  en: () => import("../../../locales/en/strategy/repeated-words.js"),
  fr: () => import("../../../locales/fr/strategy/repeated-words.js"),
});

export function useRepeatedWords() {
  const { format } = useLocale();
  const t = useWords(repeatedWords).repeated;
  return { t, format, nameOf: (entry?: Entry) => entry?.name ?? (entry?.preset ? t.presets[entry.preset] : "") };
}
