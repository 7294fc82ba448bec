import type { RawProblem } from "../../generated/types.js";
import type { Language } from "../../locales/language.js";
import { Translations } from "../../locales/translations.js";
import { useLocale, useWords } from "../../ui/locale.js";
import { useSay } from "../runtime/failure.js";
import { shareWords } from "../runtime/share/frame.js";
import { casinoWords } from "../strategy/casino/words.js";
import { gameWords } from "../strategy/words.js";

/** A worksheet also draws games, states house rules, and has links to copy. */
async function withOthers<Words>(language: Language, own: Promise<Words>): Promise<Words> {
  await Promise.all([gameWords, casinoWords, shareWords].map((words) => words.load(language)));
  return own;
}

export const homeworkWords = new Translations({
  en: () => withOthers("en", import("../../locales/en/homework/homework-words.js")),
  fr: () => withOthers("fr", import("../../locales/fr/homework/homework-words.js")),
});

export function useHomeworkWords() {
  const { format, problems } = useLocale();
  const t = useWords(homeworkWords).homework;
  const say = useSay();
  return {
    t,
    format,
    /** A lab's own problems have no sentences here, and its widget shows them. */
    tell: (problem: RawProblem) => (problem.code in problems.sentences ? say(problem) : t.broken),
  };
}
