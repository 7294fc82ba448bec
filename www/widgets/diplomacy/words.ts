import { useMemo } from "preact/hooks";
import type { Action, Scenario } from "../../generated/diplomacy-types.js";
import { names as englishNames } from "../../locales/en/diplomacy/names.js";
import { play as english } from "../../locales/en/diplomacy/play.js";
import { names as frenchNames } from "../../locales/fr/diplomacy/names.js";
import { play as french } from "../../locales/fr/diplomacy/play.js";
import { type Locale, useLocale } from "../../ui/locale.js";

/** The word for a name, or the name itself if it is a designer's own. */
export const wordIn = (words: Record<string, string>, name: string): string =>
  (Object.hasOwn(words, name) && words[name]) || name;

function wordsOf({ language, format }: Locale, start: number) {
  const [t, names] = language === "fr" ? [french, frenchNames] : [english, englishNames];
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

export function useWords({ start = 1 }: Scenario): Words {
  const locale = useLocale();
  return useMemo(() => wordsOf(locale, start), [locale, start]);
}
