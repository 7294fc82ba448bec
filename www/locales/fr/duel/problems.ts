import type { DuelCode } from "../../../generated/types.js";
import type { Sentences } from "../../wording.js";

export const duelProblems: Sentences<DuelCode> = {
  "no-name": "Une classe doit avoir un nom.",
  "same-name": "Deux classes s’appellent « {name} ». Renommez-en une.",
  "too-few-classes": "Un duel demande deux classes. Ajoutez-en une.",
  "too-many-classes": "Il y a {found} classes, et la limite est de {max}. Gardez celles à comparer.",
  "too-many-abilities": "Une classe a au plus {max} capacités.",
  "too-many-keys": "Un tableau a au plus {max} types de dégâts, et autant de catégories à bonus.",
  "bad-dice": "« {found} » n’est pas un jet. Écrivez 2d6, d6 ou 1d8+1d4, et mettez la part fixe dans les dégâts.",
  "too-many-dice":
    "Un jet compte au plus {count} dés, pour un total d’au plus {total}. Un dé seul ou une plage peut aller jusqu’au milliard.",
  "fight-too-large":
    "{a} contre {b} est trop grand pour être calculé (plus de {max} millions d’opérations). Réduisez les points de vie, les dés, les coups, les décimales ou les lignes.",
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
  "shift-too-small":
    "{class} : « {stat} » doit passer de {value} à {needs} pour tenir dans ses bornes, soit plus de {percent} %. Élargissez les bornes, ou permettez de plus grands écarts.",
  "lead-against-order":
    "{class} ne peut pas devancer {rival} en « {stat} », car l’ordre de départ est conservé. Retirez l’avance, ou laissez les classes se dépasser.",
  "order-impossible":
    "Les bornes, les verrous et les avances empêchent de garder {class} devant {rival} en « {stat} ». Libérez l’un des deux, ou laissez les classes se dépasser.",
  "length-beyond-rows":
    "Les combats ne peuvent pas durer de {low} à {high} : les règles les arrêtent après {rows} lignes. Passez à environ {needs} lignes, ou demandez des combats plus courts.",
  "field-not-even":
    "Ce qu’une classe gagne, une autre le perd : leur moyenne vaut donc {even}. Elles ne peuvent pas toutes se trouver entre {low} et {high} ; choisissez une plage autour de {even}.",
  "class-too-weak":
    "{class} ne peut pas atteindre {needs} % : son taux de victoire plafonne à {most} %, même avec ses valeurs au plus haut et toutes les autres au plus bas.",
  "class-too-strong":
    "{class} ne peut pas descendre à {needs} % : son taux de victoire reste d’au moins {least} %, même avec ses valeurs au plus bas et toutes les autres au plus haut.",
  "pair-out-of-reach":
    "{a} ne peut pas atteindre {needs} % contre {b} : son taux de victoire plafonne à {most} %, même avec ses valeurs au plus haut et celles d’en face au plus bas.",
  "walk-too-long":
    "{a} et {b} marchent au moins {turns} tours avant le premier coup, ce qui ne laisse pas le temps du combat demandé. Réduisez la distance.",
  "fights-skipped":
    "La recherche a écarté certaines valeurs, dont les combats étaient trop grands à calculer, ou laissaient une formule sans valeur.",
  "lopsided-band":
    "Une plage de {low} à {high} pour tous les duels n’est pas centrée sur {even} : le résultat dépend donc de l’ordre des lignes, car elle vaut pour chaque classe contre celles du dessous. Pour un contre, nommez le duel.",
  "formula-needs-stat": "{name} n’a pas de valeur « {stat} », que cette formule lit. Donnez-lui-en une.",
  "mixed-stat": "« {stat} » est un nombre dans certaines classes et un mot dans d’autres. Choisissez l’un des deux.",
  "too-many-stats": "Un tableau a au plus {max} caractéristiques à lui.",
  "cant-add-to": "Un effet ne peut rien ajouter à « {stat} ». Donnez-lui plutôt un soin ou un bouclier.",
  "blow-on-friend": "Une capacité qui porte un coup vise un adversaire. Retirez ses dégâts, ou changez sa cible.",
  "curve-has-dice": "La courbe doit avoir une seule valeur à chaque niveau. Retirez ses dés.",
  "too-many-levels": "Un objectif a au plus {max} niveaux.",
  "score-refuses-formulas":
    "L’objectif de score n’admet ni formule, ni effet, ni ordre de jeu, ni progression. Choisissez plutôt des cibles.",
  "not-two-sides": "Une bataille a deux camps, et cette liste en compte {found}.",
  "empty-side": "Ce camp n’a personne. Ajoutez un combattant.",
  "too-many-fighters": "Ce camp a {found} combattants, pour une limite de {max}.",
  "count-and-budget": "Donnez un nombre ou un budget, mais pas les deux.",
  "budget-needs-cost": "{class} n’a pas de coût, et ne s’achète donc pas. Donnez-lui un coût, ou un nombre.",
  "budget-too-small": "Le budget n’achète aucun combattant. Relevez-le.",
  "battle-too-long": "Une telle bataille est trop longue à jouer. Réduisez les combattants, les coups ou les lignes.",
  "too-many-battles": "Un objectif a au plus {max} batailles.",
  "too-few-costs": "Des armées de même coût demandent deux classes qui ont un coût.",
  "too-many-armies": "{found} classes ont un coût, pour une limite de {max}. Gardez celles à comparer.",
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
