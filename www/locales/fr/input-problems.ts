import type { InputCode } from "../../generated/types.js";
import type { Sentences } from "../wording.js";

export const inputProblems: Sentences<InputCode> = {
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
  "not-plain-data": "Ce ne sont pas des données simples : elles se citent elles-mêmes ou ne s’écrivent pas en JSON.",
  "expected-band": "Une borne basse et une borne haute sont attendues, comme [45, 55], pas {found}.",
  "out-of-range": "{found} est hors limites. Choisissez un nombre de {min} à {max}.",
  "not-whole": "{found} doit être un nombre entier.",
  "too-many-decimals": "{found} a trop de décimales. Gardez-en {max} au plus.",
  "min-above-max": "La borne basse, {min}, dépasse la borne haute, {max}.",
  "newer-version":
    "Ceci est la version {found} du format, et ce Duelab lit jusqu’à la version {max}. Ouvrez-le avec un Duelab plus récent.",
  "unknown-version": "La version {found} du format n’existe pas. La version actuelle est {max}.",
  "variable-count": "Donnez de 1 à {max} variables, chacune avec un min et un max.",
};
