import type { RawProblem } from "../generated/types.js";
import { problems as english } from "../locales/en/problems.js";
import { problems as french } from "../locales/fr/problems.js";
import { wordProblem } from "../locales/wording.js";
import { Alerts } from "../ui/box.js";
import { useLocale } from "../ui/locale.js";

/** Words a problem in the reader's language. */
export function useSay(): (problem: RawProblem) => string {
  const words = useLocale().language === "fr" ? french : english;
  return (problem) => wordProblem(problem, words);
}

export function Failure({ of }: { of: RawProblem[] }) {
  return <Alerts messages={of.map(useSay())} />;
}
