// Every word of the duel lab.

import { withSentences } from "../../wording.js";
import { formulaProblems } from "../formula-problems.js";
import { problems as shared } from "../problems.js";
import { balance } from "./balance.js";
import { battle } from "./battle.js";
import { field } from "./field.js";
import { fight } from "./fight.js";
import { formula } from "./formula.js";
import { duelProblems } from "./problems.js";
import { roster } from "./roster.js";
import { sheetProblems } from "./sheet-problems.js";
import { terms } from "./terms.js";

export { controls } from "../controls.js";

export const duel = { ...terms, ...roster, ...balance, ...field, ...fight, ...formula, battle };

export const problems = withSentences(shared, duelProblems, formulaProblems, sheetProblems);
