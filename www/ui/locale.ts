import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { controls as english } from "../locales/en/controls.js";
import { controls as french } from "../locales/fr/controls.js";
import type { Language } from "../locales/language.js";
import { Format } from "./format.js";

export interface Locale {
  language: Language;
  words: typeof english;
  format: Format;
}

export const LOCALES: Record<Language, Locale> = {
  en: { language: "en", words: english, format: new Format("en") },
  fr: { language: "fr", words: french, format: new Format("fr") },
};

export const LocaleContext = createContext(LOCALES.en);

export const useLocale = (): Locale => useContext(LocaleContext);
