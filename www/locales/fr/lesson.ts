import type { lesson as english } from "../en/lesson.js";

export const lesson: typeof english = {
  predict: "Prédisez",
  right: "Oui.",
  wrong: "Pas cette fois.",
  exercise: (rank: number) => `Exercice ${rank}`,
  hint: "Un indice",
  solved: "Réussi.",
  notYet: "Pas encore.",
  strayed: "Autre chose a changé que ce que l’exercice permet. Annulez, ou recommencez.",
  broken: "Corrigez d’abord ce que le widget signale.",
  again: "Recommencer",
  link: "Lien vers cet exercice seul",
  whole: "Toute la leçon",
  print: "Imprimer",
};
