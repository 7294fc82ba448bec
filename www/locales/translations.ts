import type { controls } from "./en/controls.js";
import type { Language } from "./language.js";
import type { ProblemWords } from "./wording.js";

/** What every widget's words include, beside those of its lab. */
export interface WidgetWords {
  controls: typeof controls;
  problems: ProblemWords;
}

/** Words that come one language at a time, when a reader first needs them. */
export class Translations<Words> {
  readonly #importers: Record<Language, () => Promise<Words>>;
  readonly #loaded: Partial<Record<Language, Words>> = {};

  /** The French must have the shape of the English. */
  constructor(importers: { en: () => Promise<Words>; fr: () => Promise<NoInfer<Words>> }) {
    this.#importers = importers;
  }

  async load(language: Language): Promise<Words> {
    const words = this.#loaded[language] ?? (await this.#importers[language]());
    this.#loaded[language] = words;
    return words;
  }

  /** A widget is only drawn in a language that has been loaded. */
  in(language: Language): Words {
    const words = this.#loaded[language];
    if (!words) throw new Error(`The words in “${language}” are not loaded.`);
    return words;
  }
}
