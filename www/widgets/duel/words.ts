import { Translations } from "../../locales/translations.js";

export const duelWords = new Translations({
  en: () => import("../../locales/en/duel/duel-words.js"),
  fr: () => import("../../locales/fr/duel/duel-words.js"),
});
