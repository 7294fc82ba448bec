import type { SheetCode } from "../../../generated/types.js";
import type { Sentences } from "../../wording.js";

export const sheetProblems: Sentences<SheetCode> = {
  "no-table":
    "Aucun tableau n’a été trouvé. Donnez une ligne de titres, comme Nom, PV, Dégâts, puis une ligne par classe.",
  "no-classes": "La feuille a des titres mais aucune classe. Ajoutez une ligne par classe.",
  "no-class-list": "Ce JSON ne contient pas de liste de classes. Donnez une liste d’objets, un par classe.",
  "no-name-column":
    "Aucune colonne ne donne les noms, parmi {titles}. Intitulez-en une « Nom », ou choisissez son sens.",
  "no-hp-column":
    "Aucune colonne ne donne les points de vie, parmi {titles}. Intitulez-en une « PV », ou choisissez son sens.",
  "no-damage-column":
    "Aucune colonne ne donne les dégâts, parmi {titles} : une formule s’en charge. Si l’une les donne, choisissez son sens.",
  "sheet-too-large":
    "Une liste de classes compte au plus {classes} classes, {cells} cellules et {megabytes} Mo. Ne gardez que les classes à comparer.",
  "too-many-columns": "La feuille compte plus de {max} colonnes. Retirez celles qui sont inutiles.",
  "too-many-tags": "Une classe a au plus {max} étiquettes. Retirez-en dans « {title} ».",
  "unknown-title": "La feuille n’a pas de colonne « {found} ». Ses colonnes sont {known}.",
  "unknown-meaning":
    "Une colonne ne peut pas signifier « {found} ». Les sens possibles sont armor.<type>, bonus.<étiquette>, stats.<nom>, growth.<stat>, {known}.",
  "meaning-twice": "« {other} » et « {title} » ont reçu le même sens. Ne le gardez que pour l’une des deux.",
  "sheet-mismatch":
    "La feuille enregistrée ne correspond pas à ses colonnes. Importez-la de nouveau, ou exportez sans elle.",
  "extra-cell":
    "« {found} » dépasse le dernier titre : les cellules de cette ligne sont peut-être décalées. Mettez entre guillemets toute cellule qui contient le séparateur, ou ajoutez un titre.",
  "empty-cell": "« {title} » est vide, or chaque classe en a besoin. Saisissez un nombre.",
  "bad-number": "« {title} » attend un nombre, et non « {found} ».",
  "bad-unit": "L’unité de « {found} » ne convient pas à « {title} ». Saisissez le nombre seul.",
  "mixed-units":
    "« {found} » n’est pas en {unit}, comme le reste de « {title} ». Gardez une seule unité pour toute la colonne.",
  "bad-damage": "« {found} » ne décrit pas des dégâts. Saisissez un nombre (12), un jet (2d6+3) ou une plage (8-12).",
  "bad-range":
    "Les dégâts ne peuvent pas aller de {min} à {max}. Mettez le minimum en premier, avec un écart entier entre les deux.",
  "dice-twice": "Les dégâts de cette classe varient dans deux colonnes. Gardez un seul jet ou une seule plage.",
  "bad-rate":
    "« {title} » attend un nombre d’attaques par seconde, supérieur à 0 et jusqu’à 1 000, et non « {found} ».",
  "bad-yes-no": "« {title} » attend oui ou non, et non « {found} ».",
  "bad-abilities":
    "« {title} » attend une liste JSON de capacités, et non « {found} ». Corrigez-la, ou ignorez la colonne.",
  "bad-effect": "« {title} » attend un effet en JSON, et non « {found} ». Corrigez-le, ou ignorez la colonne.",
  "bad-bonuses":
    "« {title} » attend des bonus avec leurs étiquettes, comme « +3 piquiers; +10 cavaliers », et non « {found} ».",
  "cell-in-error":
    "Cette cellule de « {title} » contient l’erreur {found}. Corrigez sa formule dans le tableur, ou saisissez une valeur.",
  "formula-without-value":
    "Cette cellule de « {title} » contient la formule « {found} », mais pas sa valeur. Ouvrez le fichier dans un tableur et enregistrez-le de nouveau, ou saisissez la valeur.",
  "rows-left-out":
    "Certaines lignes ne se lisent pas comme des classes, et sont écartées ({count} en tout). Elles sont gardées pour l’export.",
  "repeated-name":
    "Les noms répétés sont numérotés : ce « {found} » devient « {name} ». L’export garde les noms de la feuille.",
  "spilled-cell":
    "Cette ligne dépasse le dernier titre : « {found} » est pris pour une seule cellule de « {title} ». Il en va de même des lignes semblables.",
  "unknown-column":
    "« {title} » n’est pas une caractéristique connue. La colonne est gardée pour l’export ; choisissez son sens si elle compte en combat.",
  "ambiguous-column":
    "« {title} » change de sens selon les jeux ({choices}) : la colonne n’est pas lue. Choisissez son sens.",
  "repeated-column":
    "« {title} » n’est pas lue, car « {other} » a le même sens. Choisissez-en un autre si c’est une erreur.",
  "text-column":
    "« {title} » contient des mots plutôt que des valeurs : la colonne n’est pas lue. Elle est gardée pour l’export.",
  "list-column":
    "« {title} » contient plusieurs valeurs par cellule : la colonne n’est pas lue. Elle est gardée pour l’export.",
  "one-item-of-list":
    "Un seul élément d’une liste est lu : le premier qui inflige des dégâts, ou sinon le premier. Cela concerne {titles}.",
  "guessed-names": "Les noms viennent de « {title} ». Choisissez une autre colonne si c’est une erreur.",
  "skipped-row":
    "« {found} » est un intitulé, un total ou une classe sans nombres : la ligne est ignorée. Elle est gardée pour l’export.",
  "ignored-field": "« {found} » ne fait pas partie d’une liste de classes : ce champ n’est pas lu.",
  "ignored-text": "Dans « {title} », « {found} » est lu comme {value}. Le reste de ces cellules n’est pas utilisé.",
  "ambiguous-number":
    "Dans « {title} », « {found} » est lu comme {value}. Si c’est une erreur, saisissez-le sans séparateur de milliers ou avec un autre nombre de décimales.",
  "fraction-as-percent":
    "« {title} » contient des fractions : {found} est lu comme {value} %. Ajoutez % à un nombre pour le prendre tel quel.",
  "percent-as-multiplier": "« {title} » est en pourcentage : {found} multiplie un coup par {value}.",
  "rate-as-cooldown": "« {title} » est en attaques par seconde : {found} donne une recharge de {value} s.",
  "melee-range": "Dans « {title} », « {found} » est lu comme une portée de 0.",
  "least-range":
    "Dans « {title} », « {found} » donne une portée minimale et une maximale. Les combats n’utilisent que la maximale, soit {value}.",
  "per-second": "« {title} » se compte sur plusieurs secondes : {found} est lu comme {value} par seconde.",
  "armor-pair":
    "« {title} » contient deux armures : dans « {found} », la première vaut contre les dégâts « {first} », la seconde contre les dégâts « {second} ».",
  "ignored-bonus":
    "Une partie de « {found} », dans « {title} », n’est pas utilisée : ce qui est entre parenthèses, ou un second bonus contre la même étiquette.",
  "implied-damage-types":
    "Aucune colonne ne donne les types de dégâts : une classe de portée {range} ou plus inflige des dégâts « {ranged} », et les autres des dégâts « {melee} ». Ajoutez une colonne « Type de dégâts » si c’est une erreur.",
  "implied-tags":
    "Aucune colonne ne donne les étiquettes : un bonus vaut contre les classes dont le nom contient son étiquette, et « {name} » compte comme « {tag} ». Ajoutez une colonne « Étiquettes » pour en décider.",
  "default-used": "Là où « {title} » est vide, la valeur est {value}. Saisissez un nombre si c’est une erreur.",
  "rounded-number": "« {title} » est arrondi à deux décimales, la précision d’un combat : une cellule devient {value}.",
  "zero-cooldown":
    "Une classe dont la recharge vaut 0, comme « {name} », frappe à chaque pas. Donnez-lui une recharge si c’est une erreur.",
  "unused-damage": "« {title} » ne sert pas là où une autre colonne donne les dégâts. Ignorez l’une des deux.",
  "unused-armor":
    "Aucune classe n’inflige de dégâts « {found} » : « {title} » est sans effet. Donnez ce type de dégâts à une classe.",
  "unused-bonus":
    "Aucune classe n’a l’étiquette « {found} » : « {title} » est sans effet. Donnez cette étiquette à une classe.",
  "unused-bonuses": "Dans « {title} », certains bonus sont sans effet, car aucune classe n’a leur étiquette : {tags}.",
  "armor-as-percent":
    "« {title} » n’a pas de signe %, contrairement à une autre armure, or une seule formule vaut pour toutes. Vérifiez la colonne, ou ignorez-la.",
  "proposed-preset": "Les titres suggèrent le modèle « {preset} ».",
  "proposed-formula": "Les dégâts d’un coup valent {formula}. Changez cette formule si votre jeu en a une autre.",
  "proposed-stats": "Ces colonnes deviennent des statistiques qu’une formule peut lire : {names}.",
  "proposed-initiative":
    "Aucune classe n’a de portée, donc « {title} » donne l’ordre du tour : le plus rapide agit en premier.",
  "proposed-distance": "Les combats commencent à une distance de {distance}, la plus longue portée.",
  "proposed-usual-distance":
    "Les combats commencent à une distance de {distance}, la plus longue portée à quelques exceptions près.",
  "proposed-tick": "Le temps est en secondes, par pas de {seconds} s, ce qui divise tous les temps de recharge.",
  "proposed-shortest-tick":
    "Le temps est en secondes, par pas de {seconds} s. Les temps de recharge sont arrondis au pas supérieur, de {percent} % au plus ; raccourcissez le pas si cela compte.",
  "proposed-rows": "Un combat dure au plus {rows} lignes, bien plus que le plus lent de ceux qui peuvent finir.",
  "proposed-usual-rows":
    "Un combat dure au plus {rows} lignes, ce qui suffit, sauf aux plus lents, qui risquent de ne pas finir.",
  "proposed-most-rows":
    "Un combat dure au plus {rows} lignes, soit la limite : les plus lents risquent de ne pas finir. Allongez le pas ou baissez les points de vie.",
  "proposed-no-overheal": "Les soins s’arrêtent aux points de vie de départ.",
  "proposed-flat-armor": "L’armure est soustraite de chaque coup. Changez de formule si votre jeu en a une autre.",
  "proposed-percent-armor":
    "L’armure retire un pourcentage de chaque coup, comme le suggèrent les valeurs de la feuille.",
  "proposed-moba-armor":
    "L’armure a un rendement décroissant (100 divise un coup par deux), comme d’usage quand de fortes armures côtoient une résistance magique.",
  "proposed-diminishing-armor":
    "L’armure a un rendement décroissant (100 divise un coup par deux), car la soustraire annulerait trop de coups.",
};
