// Every word of worksheets.
import { withSentences } from "../../wording.js";
import { problems as shared } from "../problems.js";
import { gameProblems } from "../strategy/game-problems.js";
import { reasons } from "./reasons.js";

export { controls } from "../controls.js";
export { homework } from "./homework.js";

export const problems = withSentences(shared, gameProblems, reasons);
