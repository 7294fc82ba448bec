// Every word of the dice calculator.
import { withSentences } from "../../wording.js";
import { formulaProblems } from "../formula-problems.js";
import { problems as shared } from "../problems.js";
import { calculatorProblems } from "./words.js";

export { controls } from "../controls.js";
export { dice } from "./words.js";

export const problems = withSentences(shared, formulaProblems, calculatorProblems);
