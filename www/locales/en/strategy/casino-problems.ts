/** The problems of rules whose sentences name the words of their game. */
export const casinoProblems = {
  "expected-action": "A rule starts with hit, stand, double, split or surrender, then “if”; or with “otherwise”.",
  "expected-term": "Expected total, soft, pair, dealer, cards, a number or a bracket, but found “{found}”.",
  "unfinished-rule": "The rule stops short. Finish its condition, as in “total < 17”.",
  "expected-condition": "This is a number, where a condition is needed. Compare it, as in “total < 17” or “pair > 0”.",
};
