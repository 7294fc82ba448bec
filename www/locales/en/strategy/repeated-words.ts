// Every word of repeated games.
import { withSentences } from "../../wording.js";
import { problems as shared } from "../problems.js";
import { gameProblems } from "./game-problems.js";

export { controls } from "../controls.js";
export { repeated } from "./repeated.js";

export const problems = withSentences(shared, gameProblems);
