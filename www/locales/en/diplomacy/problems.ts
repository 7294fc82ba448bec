import type { DiplomacyCode } from "../../../generated/types.js";
import type { Sentences } from "../../wording.js";

/** The problems of a scenario, then why an action can’t be taken. */
export const diplomacyProblems: Sentences<DiplomacyCode> = {
  "two-countries": "A scenario needs at least two countries.",
  "too-many": "There may be at most {max} of these. Remove some.",
  "bad-name": "A name has from 1 to {max} characters.",
  repeated: "“{found}” is there twice. Rename or remove one.",
  "unknown-name": "There is no “{found}”. The choices are {known}.",
  "same-country": "This must be another country than “{found}”.",
  "subject-overlord": "This overlord is itself a subject. Name the overlord of both.",
  "needless-field": "The action “{action}” has no use for this. Remove it.",
  "unknown-fact": "“{found}” is not a fact. The facts are {known}.",
  "number-clause": "In “{found}”, the sign must be followed by a number. Join clauses with “and”.",
  "name-clause": "In “{found}”, the fact must be followed by = or !=, then by a name.",
  "name-score": "“{found}” is a name, and a score needs a number. Use it in the condition instead.",
  "one-row-a-desire": "The desire “{found}” needs exactly one row of attitudes.",
  "too-much-history": "This history passes {max} records after {years} years. Run fewer years, or fewer countries.",
  "already-so": "This would change nothing.",
  "pact-refused": "They would refuse. It takes a friendly attitude, and no rivalry.",
  "no-pact": "There is no such pact to break.",
  "no-rivalry": "These two are not rivals.",
  "no-embargo": "There is no embargo to lift.",
  "not-subject": "The target is not this country’s subject.",
  "not-overlord": "The target is not this country’s overlord.",
  "not-free": "Neither country may be a subject, and the target may have none.",
  "no-play": "The target leads no diplomatic play at that time.",
  "in-play": "One of the two is already in a diplomatic play.",
  truce: "A truce still holds between these two.",
};
