import type { fileProblems as english } from "../en/file-problems.js";

export const fileProblems: typeof english = {
  "file-too-large": "Le fichier dépasse {max} Mo. Ne gardez que le tableau utile.",
  workbook: "Ceci est un classeur ou une archive, pas du texte. Enregistrez la feuille en CSV.",
  "not-text": "Ce fichier n’est pas du texte. Enregistrez la feuille en CSV.",
  "open-quote": "Un guillemet s’ouvre ici sans se refermer. Fermez-le ou retirez-le.",
  "too-many-cells": "Le tableau compte plus de {max} cellules. Retirez les lignes et colonnes inutiles.",
  "bad-json": "Ce JSON n’est pas valide. Cherchez une virgule, un guillemet ou un crochet en trop ou en moins.",
  "too-deep": "Les données ont plus de {max} niveaux d’imbrication. Aplatissez-les.",
  "missing-field": "Une valeur est obligatoire ici. Ajoutez-la.",
  "unknown-field": "Le champ « {found} » n’existe pas. Les champs sont {known}.",
  "unknown-choice": "« {found} » n’est pas un choix possible. Les choix sont {known}.",
  "expected-number": "Il faut un nombre, sans guillemets, et non {found}.",
  "expected-boolean": "Il faut true ou false, et non {found}.",
  "expected-text": "Il faut un texte, entre guillemets, et non {found}.",
  "expected-list": "Il faut une liste, entre crochets, et non {found}.",
  "expected-object": "Il faut un objet, entre accolades, et non {found}.",
};
