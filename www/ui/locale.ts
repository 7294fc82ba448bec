import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Language } from "../locales/language.js";
import type { Translations, WidgetWords } from "../locales/translations.js";
import type { ProblemWords } from "../locales/wording.js";
import { Format } from "./format.js";

export interface Locale {
  language: Language;
  /** Those of the controls that all widgets share. */
  words: WidgetWords["controls"];
  problems: ProblemWords;
  format: Format;
}

const FORMATS: Record<Language, Format> = { en: new Format("en"), fr: new Format("fr") };

export function localeOf(language: Language, { controls, problems }: WidgetWords): Locale {
  return { language, words: controls, problems, format: FORMATS[language] };
}

export const LocaleContext = createContext<Locale>(undefined as never);

export const useLocale = (): Locale => useContext(LocaleContext);

/** A lab's own words, in the reader's language. */
export const useWords = <Words>(translations: Translations<Words>): Words => translations.in(useLocale().language);
