/** The playground's own words. */
export const site = {
  title: "Duelab: the maths of games",
  headline: "Make every class worth playing.",
  otherLanguage: "Français",
  theme: "Switch between light and dark",
  ownTitle: "Bring your own game",
  own: "Drop a spreadsheet on this page, or paste it. Dice, armour, cooldowns and costs are understood, and Export gives your sheet back with only the changed cells changed.",
  exactTitle: "Exact, not sampled",
  exact:
    "Every win rate is worked out over all the ways that the dice can fall. There is no noise to wait out, so the matrix follows each keystroke.",
  privateTitle: "It stays with you",
  private: "Everything runs in your browser, and your work is saved there as you go. Nothing is sent anywhere.",
  credit: "Little MMO comes from Paul Tozour’s series “Decision Modeling and Optimization in Game Design”. ",
  licence: "Duelab is free software, under the MIT licence.",
  balance: "Balance",
  strategy: "Strategy",
  blackjack: "Find the hole in a strategy.",
  automaton: "A game is an automaton.",
  matrix: "Every equilibrium, exactly.",
  tree: "Reason from the end.",
};
