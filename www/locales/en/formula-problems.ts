import type { FormulaCode } from "../../generated/types.js";
import type { Sentences } from "../wording.js";

/** The problems of formulas and dice, by code. */
export const formulaProblems: Sentences<FormulaCode> = {
  "formula-empty": "There is nothing to work out. Write a formula, such as 2d6 + 3.",
  "formula-too-long": "A formula has at most {max} characters.",
  "formula-too-deep": "The formula is nested more than {max} levels deep. Flatten it.",
  "formula-too-costly": "This has too many cases to work out exactly. Use fewer or smaller dice, or name fewer rolls.",
  "formula-too-many-names": "A formula names at most {max} values.",
  "formula-unfinished": "The formula stops short. Finish it with a number, a die or a name.",
  "formula-expected-value": "Expected a number, a die, a name or a bracket, but found “{found}”.",
  "formula-expected-operator": "“{found}” can’t follow here. Remove it, or put an operator such as + or * before it.",
  "formula-stray-comma": "A comma only separates the values of a function. Write decimals with a point, as in 1.5.",
  "formula-open-bracket": "This bracket is never closed. Add “)”.",
  "formula-stray-bracket": "This bracket closes nothing. Remove it, or add “(” before.",
  "formula-open-quote": "This quotation mark is never closed. Close it or remove it.",
  "formula-missing-colon": "This “?” needs a “:” and a value for the other case, as in d20 >= 11 ? 2d6 : 0.",
  "formula-missing-percent": "“{found}” takes a percentage, as in 76±20%.",
  "formula-bad-number": "“{found}” is not a number. Write it as in 12 or 1.5.",
  "formula-unknown-name": "“{found}” is not a die or a known name.",
  "formula-unknown-function": "There is no function “{found}”. The functions are {known}.",
  "formula-argument-count": "“{found}” has the wrong number of values. Write {usage}.",
  "formula-expected-number":
    "{found} is a word, where a number is needed. Compare it with == or !=, or look it up in a chart.",
  "formula-expected-word": "{found} is a number, where a word is needed. Put words in quotation marks.",
  "formula-is-random": "This formula must have one value. Remove its dice and its chances.",
  "division-by-zero": "This can divide by zero. Keep the divisor above 0, as in x / max(1, y).",
  "formula-not-finite":
    "This can give a number that is too large, or the root of a negative one. Bound it with min or max.",
  "formula-empty-range": "There is no whole number from {min} to {max}. Give the low end first.",
  "dice-bad-sides": "“{found}” is not a die. A die has 1 to {max} sides.",
  "dice-bad-count": "A number of dice is a whole number from 0 to {max}, but this one can be {found}.",
  "dice-bare-reroll":
    "“r” means different things at different tables. Write “ro” to reroll once, or “rr” to reroll until the die shows something else.",
  "dice-missing-faces": "Say which faces “{found}” applies to, as in {found}1 or {found}>=5.",
  "dice-modifier-twice": "These dice already have a rule of the same kind as “{found}”. Keep only one.",
  "dice-random-modifier": "“{found}” can’t be rolled here. Name it first, as in n = d4; 6d6kh(n).",
  "dice-endless": "These dice would roll for ever. Leave a face that is not rolled again.",
  "dice-compare-sum": "This compares the sum of {found}. To count the dice that pass, write {counted}.",
};
