/** The words around a lesson’s own. */
export const lesson = {
  predict: "Predict",
  right: "Yes.",
  wrong: "Not this time.",
  exercise: (rank: number) => `Exercise ${rank}`,
  hint: "A hint",
  solved: "Solved.",
  notYet: "Not yet.",
  strayed: "Something else has changed than what the exercise allows. Undo it, or start again.",
  broken: "Mend what the widget points out first.",
  again: "Start again",
  link: "Link to this exercise alone",
  whole: "The whole lesson",
  print: "Print",
};
