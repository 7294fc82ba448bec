// Every word of casino blackjack.
import { withSentences } from "../../wording.js";
import { problems as shared } from "../problems.js";
import { casinoProblems } from "./casino-problems.js";
import { ruleProblems } from "./rule-problems.js";

export { controls } from "../controls.js";
export { casino } from "./casino.js";

export const problems = withSentences(shared, ruleProblems, casinoProblems);
