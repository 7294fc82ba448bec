// Every word of blackjack, tic-tac-toe and Nim.
import { withSentences } from "../../wording.js";
import { problems as shared } from "../problems.js";
import { ruleProblems } from "./rule-problems.js";

export { controls } from "../controls.js";
export { blackjack } from "./blackjack.js";
export { board } from "./board.js";

export const problems = withSentences(shared, ruleProblems);
