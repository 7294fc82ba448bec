// The words of the rating lab's light widgets.
import { withSentences } from "../../wording.js";
import { problems as shared } from "../problems.js";
import { ratingProblems } from "./problems.js";

export { controls } from "../controls.js";
export { rating } from "./words.js";

export const problems = withSentences(shared, ratingProblems);
