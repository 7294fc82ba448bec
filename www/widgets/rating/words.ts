import { rating as english } from "../../locales/en/rating/words.js";
import { rating as french } from "../../locales/fr/rating/words.js";
import { useLocale } from "../../ui/locale.js";

export function useRatingWords() {
  const { language, format } = useLocale();
  return { t: language === "fr" ? french : english, format, whole: (value: number) => format.number(value, 0) };
}

/** The number in an attribute. What is no number is left as text, for the engine to refuse. */
export function numberIn(host: HTMLElement, name: string, fallback: number): number {
  const text = host.getAttribute(name);
  return text === null ? fallback : Number.isFinite(Number(text)) && text.trim() ? Number(text) : (text as never);
}
