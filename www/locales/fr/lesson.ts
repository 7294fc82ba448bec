import type { lesson as english } from "../en/lesson.js";
import { reasons } from "./homework/reasons.js";

export const lesson: typeof english = {
  predict: "Prédisez",
  right: "Oui.",
  wrong: "Pas cette fois.",
  exercise: (rank: number) => `Exercice ${rank}`,
  hint: "Un indice",
  solved: "Réussi.",
  notYet: "Pas encore.",
  reasons,
  done: " · ✓ fait",
  solvedOf: (count, all) => (count === all ? "✓ Tout est réussi" : `${count} sur ${all} réussis`),
  forget: "Oublier ma progression",
  notMarked: "Le script qui corrige les exercices n’a pas pu être chargé. Rechargez la page.",
  broken: "Corrigez d’abord ce que le widget signale.",
  again: "Recommencer",
  link: "Lien vers cet exercice seul",
  whole: "Toute la leçon",
  print: "Imprimer",
};
