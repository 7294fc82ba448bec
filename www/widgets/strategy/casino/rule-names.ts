// The house rules, in the order in which they are shown.

export const NUMBER_RULES = ["decks", "payout", "maxHands"] as const;
export const SWITCHES = ["dealerHitsSoft17", "doubleAfterSplit", "resplitAces", "surrender"] as const;

export type NumberRule = (typeof NUMBER_RULES)[number];
