import type { RawProblem } from "../../generated/types.js";
import { wordProblem } from "../../locales/wording.js";
import { Alerts } from "../../ui/box.js";
import { useLocale } from "../../ui/locale.js";

/** Words a problem in the reader's language. */
export function useSay(): (problem: RawProblem) => string {
  const { problems } = useLocale();
  return (problem) => wordProblem(problem, problems);
}

export function Failure({ of }: { of: RawProblem[] }) {
  return <Alerts messages={of.map(useSay())} />;
}
