import type { DuelCode } from "../../../generated/types.js";
import type { Sentences } from "../../wording.js";

export const duelProblems: Sentences<DuelCode> = {
  "no-name": "Une classe doit avoir un nom.",
  "same-name": "Deux classes s’appellent « {name} ». Renommez-en une.",
  "too-few-classes": "Un duel demande deux classes. Ajoutez-en une.",
  "too-many-classes": "Il y a {found} classes, et la limite est de {max}. Gardez celles à comparer.",
  "too-many-abilities": "Une classe a au plus {max} capacités.",
  "too-many-keys": "Un tableau a au plus {max} types de dégâts, et autant de catégories à bonus.",
  "bad-dice": "« {found} » n’est pas un jet. Écrivez 2d6 ou d6, et mettez la part fixe dans les dégâts.",
  "too-many-dice": "Un jet compte au plus {count} dés, pour un total d’au plus {total}.",
  "fight-too-large":
    "{a} contre {b} est trop grand pour un calcul exact (plus de {max} millions d’opérations). Réduisez les points de vie, les dés, les coups, les décimales ou les lignes.",
  "unknown-class": "La classe « {found} » n’existe pas. Les classes sont {known}.",
  "unknown-stat": "La caractéristique « {found} » n’existe pas. Les caractéristiques sont {known}.",
  "stat-not-given": "{class} n’a pas de valeur « {stat} » à contraindre. Donnez-lui-en une d’abord.",
  "half-bounded": "{class} : « {stat} » n’est pas une variable ; ses bornes propres demandent donc un min et un max.",
  "no-room": "{class} : « {stat} » doit valoir au moins {min} et au plus {max}. Élargissez l’une des deux bornes.",
  "locked-out-of-bounds":
    "{class} : « {stat} » est verrouillé à {value}, hors de ses bornes. Déverrouillez-le, ou élargissez-les.",
  "lead-impossible":
    "{class} ne peut pas devancer {rival} de {margin} en « {stat} » : {most} au plus, contre {least} au moins. Réduisez l’avance, ou libérez l’un des deux.",
  "two-leaders": "{class} et {rival} ne peuvent pas mener tous deux en « {stat} ». Retirez l’une des avances.",
  "too-few-changes":
    "Les bornes et les avances imposent à elles seules {least} changements, pour un plafond de {max}. Relevez-le.",
  "nothing-to-change":
    "Le solveur ne peut rien changer. Choisissez une caractéristique à faire varier, ou déverrouillez une cellule.",
  "other-goal": "Ce réglage appartient à l’objectif « {kind} ». Retirez-le, ou changez de type d’objectif.",
  "against-itself": "{class} affronte sa propre classe. Choisissez deux classes différentes.",
  "same-pair": "{a} contre {b} a deux cibles. N’en gardez qu’une.",
  "trade-needs-cost": "{class} n’a pas de coût, or une cible de rentabilité en demande un.",
  "score-refuses-chance":
    "L’objectif de score compte des K.-O. exacts et n’admet pas le hasard. Choisissez plutôt des cibles.",
  "score-refuses-decimals":
    "L’objectif de score n’admet que des entiers. Arrondissez, ou choisissez plutôt des cibles.",
};
