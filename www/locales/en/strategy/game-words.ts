// Every word of matrix and tree games.
import { withSentences } from "../../wording.js";
import { problems as shared } from "../problems.js";
import { gameProblems } from "./game-problems.js";

export { controls } from "../controls.js";
export { games } from "./games.js";

export const problems = withSentences(shared, gameProblems);
