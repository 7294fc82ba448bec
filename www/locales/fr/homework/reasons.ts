import type { ExerciseCode } from "../../../generated/types.js";
import type { Sentences } from "../../wording.js";

/** Why a reply is not yet right. */
export const reasons: Sentences<ExerciseCode> = {
  strayed: "Autre chose a changé que ce que l’exercice permet. Annulez, ou recommencez.",
  "too-many-changes": "Vous avez changé {count} nombres, pour {max} au plus.",
  unsuited: "Cette question ne convient pas à ce travail.",
  "not-a-number":
    "« {found} » n’est pas un nombre. Écrivez une fraction, un décimal ou un pourcentage, comme 1/3, 0,33 ou 33 %.",
  "too-high": "C’est trop.",
  "too-low": "C’est trop peu.",
  "rounded-too-much": "C’est proche, mais trop arrondi. Donnez un chiffre de plus.",
  "not-a-mix": "Les probabilités de {player} doivent avoir 1 pour somme.",
  "would-rather": "{player} préférerait jouer {action}.",
  "more-equilibria": "Il reste au moins un équilibre à trouver.",
  "not-dominated": "Pour {player}, {action} n’est pas dominée : c’est une meilleure réponse à quelque chose.",
  "only-weakly-dominated": "Pour {player}, {action} n’est que faiblement dominée : elle fait parfois aussi bien.",
  "more-dominated": "Au moins une autre stratégie est strictement dominée, peut-être par un mélange.",
  "no-such-outcome":
    "La récurrence à rebours ne donne pas ces gains. Partez des derniers coups, et faites la moyenne au hasard.",
  "several-equilibria": "Le jeu a maintenant plusieurs équilibres. Il n’en faut qu’un.",
  "rests-on-tie": "Un joueur hésite quelque part. Ne laissez aucune égalité.",
  "has-gaps": "Certaines situations n’ont pas encore d’action.",
};
