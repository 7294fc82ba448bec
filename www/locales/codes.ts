import type {
  DiplomacyCode,
  DuelCode,
  FormulaCode,
  GameCode,
  InputCode,
  RatingCode,
  RuleCode,
  SheetCode,
} from "../generated/types.js";
import type { calculatorProblems } from "./en/dice/words.js";
import type { callProblems } from "./en/problems.js";

/** The codes that Rust declares, and those that only TypeScript raises. */
export type ProblemCode =
  | InputCode
  | DuelCode
  | FormulaCode
  | SheetCode
  | RatingCode
  | GameCode
  | RuleCode
  | DiplomacyCode
  | keyof typeof calculatorProblems
  | keyof typeof callProblems;
