import { useMemo } from "preact/hooks";
import type { Action, Scenario } from "../../generated/diplomacy-types.js";
import { Translations } from "../../locales/translations.js";
import { type Locale, useLocale } from "../../ui/locale.js";

export const diplomacyWords = new Translations({
  en: () => import("../../locales/en/diplomacy/diplomacy-words.js"),
  fr: () => import("../../locales/fr/diplomacy/diplomacy-words.js"),
});

/** The word for a name, or the name itself if it is a designer's own. */
export const wordIn = (words: Record<string, string>, name: string): string =>
  (Object.hasOwn(words, name) && words[name]) || name;

function wordsOf({ language, format }: Locale, start: number) {
  const { play: t, names } = diplomacyWords.in(language);
  const country = (name: string) => wordIn(names.countries, name);
  const rule = (name: string) => wordIn(names.rules, wordIn(names.events, name));
  const months = new Intl.DateTimeFormat(language, { month: "short", timeZone: "UTC" });
  return {
    t,
    names,
    format,
    country,
    rule,
    date: (month: number) => `${months.format(Date.UTC(2000, month % 12))} ${start + Math.floor(month / 12)}`,
    /** What was done, as a sentence. */
    deed: (action: Action) =>
      t.deeds[action.action]({
        a: country(action.country),
        b: country(action.target ?? ""),
        w: rule(action.what ?? ""),
      }),
    /** What could be done, as a command. */
    verb: ({ action, what }: Action) => (what ? t.pair(names.verbs[action], rule(what)) : names.verbs[action]),
    terms: (terms: { name: string; weight: number }[]) =>
      terms.map(({ name, weight }) => `${rule(name)}\u00a0${format.signed(weight, 1)}`).join(" · "),
  };
}

export type Words = ReturnType<typeof wordsOf>;

export function useScenarioWords({ start = 1 }: Scenario): Words {
  const locale = useLocale();
  return useMemo(() => wordsOf(locale, start), [locale, start]);
}
