// Every word of the diplomacy lab.
import { withSentences } from "../../wording.js";
import { problems as shared } from "../problems.js";
import { diplomacyProblems } from "./problems.js";

export { controls } from "../controls.js";
export { compare } from "./compare.js";
export { design } from "./design.js";
export { names } from "./names.js";
export { play } from "./play.js";

export const problems = withSentences(shared, diplomacyProblems);
