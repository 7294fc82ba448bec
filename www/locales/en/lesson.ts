import { reasons } from "./homework/reasons.js";

/** The words around a lesson’s own. */
export const lesson = {
  predict: "Predict",
  right: "Yes.",
  wrong: "Not this time.",
  exercise: (rank: number) => `Exercise ${rank}`,
  hint: "A hint",
  solved: "Solved.",
  notYet: "Not yet.",
  reasons,
  done: " · ✓ done",
  solvedOf: (count: number, all: number) => (count === all ? "✓ All solved" : `${count} of ${all} solved`),
  forget: "Forget my progress",
  notMarked: "The script that marks exercises could not be loaded. Reload the page.",
  broken: "Mend what the widget points out first.",
  again: "Start again",
  link: "Link to this exercise alone",
  whole: "The whole lesson",
  print: "Print",
};
