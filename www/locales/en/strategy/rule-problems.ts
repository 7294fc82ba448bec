import type { RuleCode } from "../../../generated/types.js";
import type { Sentences } from "../../wording.js";

/** The problems of blackjack’s rules and settings, and of board games, by code. */
export const ruleProblems: Sentences<RuleCode> = {
  "unknown-word": "“{found}” is not a word of the rules.",
  "bad-rule-number": "“{found}” is not a whole number up to {max}.",
  "expected-action": "A rule starts with “hit if”, “stand if”, “otherwise hit” or “otherwise stand”.",
  "expected-if":
    "“if” and a condition must follow. For all the remaining cases, write “otherwise hit” or “otherwise stand”.",
  "expected-term": "Expected me, opponent, opponent_stood, a number or a bracket, but found “{found}”.",
  "unfinished-rule": "The rule stops short. Finish its condition, as in “me < 17”.",
  "expected-joint":
    "“{found}” can’t follow here. Join conditions with “and” or “or”, and put each rule on its own line.",
  "expected-condition": "This is a number, where a condition is needed. Compare it, as in “me < 17”.",
  "expected-score": "This is a condition, where a number is needed. Use it alone, or with “not”.",
  "open-bracket": "This bracket is never closed. Add “)”.",
  "stray-bracket": "This bracket closes nothing. Remove it, or add “(” before.",
  "after-otherwise": "“otherwise” takes an action and no condition. Remove what starts at “{found}”.",
  "rules-too-long": "A strategy has at most {max} characters.",
  gap: "The strategy has a gap, such as me = {me} against an opponent at {opponent} who is still playing ({count} in all). Close it with “otherwise stand” or “otherwise hit”.",
  "gap-stood":
    "The strategy has a gap, such as me = {me} against an opponent who stood at {opponent} ({count} in all). Close it with “otherwise stand” or “otherwise hit”.",
  "bad-limit": "The limit is a whole number from 1 to {max}.",
  "bad-cards": "The cards are 1 to {count} whole numbers, each from 1 to {max}.",
  "bad-heaps": "Nim has 1 to {count} heaps of 1 to {max} matches, and at most {total} in all.",
  "bad-hand": "This hand is bust, or has more of a card than the shoe.",
  "illegal-action": "The action {found} is not legal there.",
};
