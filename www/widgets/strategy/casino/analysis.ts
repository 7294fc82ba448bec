import { useMemo, useRef } from "preact/hooks";
import { casino } from "../../../engine/casino.js";
import type {
  CasinoAction,
  CasinoCheck,
  CasinoMistake,
  CasinoSolution,
  ChartCell,
  RawProblem,
} from "../../../generated/types.js";
import { attempt } from "../../runtime/attempt.js";
import { useAnswer } from "../../runtime/use-answer.js";
import type { CasinoModel } from "./model.js";
import { useCasinoWords } from "./words.js";

/** The reader's strategy, beside the best one for the same house rules. */
export interface Analysis {
  solution: CasinoSolution;
  text: string;
  /** Of the last text that could be read. */
  check: CasinoCheck;
  problems: RawProblem[];
  /** Whether the figures are those of other rules, or of another text. */
  isOld: boolean;
  /** The text in which some cells, given by their positions, have these actions. */
  painted(text: string, cells: number[], actions: CasinoAction[]): string;
}

export const isSameCell = (one: ChartCell, other: ChartCell | CasinoMistake): boolean =>
  one.row === other.row && one.value === other.value && one.dealer === other.dealer;

/** There is none until the first rules are solved. */
export function useAnalysis({ work }: CasinoModel): Analysis | undefined {
  const { t, language } = useCasinoWords();
  const solved = useAnswer(
    (signal) => casino.resultHere("solve", { rules: work.rules, language }, signal),
    [work.rules, language],
    0,
  );
  const solution = solved.value;
  const rules = solution?.rules;
  const text =
    work.text ?? (work.example === "best" ? solution?.strategy : t.strategies[work.example ?? "blank"]) ?? "";
  const checked = useMemo(() => rules && attempt(() => casino.finish("check", { rules, text })), [rules, text]);
  const lastCheck = useRef<CasinoCheck>(undefined);
  if (!solution || !checked) return undefined;
  lastCheck.current = checked.value ?? lastCheck.current ?? casino.finish("check", { rules, text: "" });
  return {
    solution,
    text,
    check: lastCheck.current,
    problems: checked.problems,
    isOld: solved.isOld || !checked.value,
    painted: (text, cells, actions) => casino.finish("paint", { rules, language, text, cells, actions }),
  };
}
