import type { RatingCode } from "../../../generated/types.js";
import type { Sentences } from "../../wording.js";

export const ratingProblems: Sentences<RatingCode> = {
  "bad-score": "Un score vaut 1 pour une victoire, 0,5 pour un nul ou 0 pour une défaite, pas {found}.",
  "bad-points": "« {found} » n’est pas un score. Saisissez un nombre, ou laissez vide pour un match non joué.",
  "bad-result": "« {found} » n’est pas un résultat. Écrivez 1-0, ½-½, 3-2, V, N, D, ou le nom du vainqueur.",
  "bad-date": "« {found} » n’est pas une date. Écrivez-la comme 2026-12-25.",
  "ambiguous-dates":
    "« {found} » peut commencer par le jour ou par le mois, et aucune date de la colonne ne tranche. Choisissez l’ordre.",
  "mixed-dates":
    "« {found} » a le jour et le mois dans l’ordre inverse d’une autre date de la colonne. Gardez un seul ordre.",
  "no-player": "Un camp n’a pas de nom.",
  "plays-twice": "« {found} » figure deux fois dans ce match : on ne joue pas contre soi-même.",
  "team-size": "Un camp compte de 1 à {max} joueurs.",
  "log-too-large": "Un journal compte au plus {matches} matchs et {players} joueurs. Scindez-le.",
  "no-matches":
    "Aucun match n’a été trouvé. Donnez une ligne de titres, comme Domicile, Extérieur, Score, puis une ligne par match.",
  "no-layout":
    "Les titres « {found} » ne donnent pas deux camps et un résultat. Employez par exemple Domicile, Extérieur, Score ; ou Joueur 1, Joueur 2, Résultat ; ou Vainqueur, Perdant.",
  "shifted-row":
    "« {found} » dépasse le dernier titre : les cellules de cette ligne sont peut-être décalées. Mettez entre guillemets un nom qui contient le séparateur.",
  "open-comment": "Un commentaire s’ouvre ici sans se refermer : le reste de sa partie est ignoré ({count} en tout).",
  unplayed: "Ce match n’a pas été joué, et n’est pas compté : sans résultat, exempt ou forfait ({count} en tout).",
  undated: "Ce match n’a pas de date, et compte après celui qui le précède ({count} en tout).",
  "newest-first": "Le journal va du plus récent au plus ancien : il est lu depuis la fin.",
  "merged-names":
    "Les noms qui ne diffèrent que par la casse ou les espaces désignent un même joueur, comme « {found} » et « {known} » ({count} en tout).",
  "unknown-skill": "Aucun match n’a la compétence « {found} ». Les compétences sont : {known}.",
  "period-needs-dates": "Une période en jours demande des dates, et le journal n’en a pas.",
  "no-finite-fit":
    "Sans a priori, « {found} » n’a pas de cote finie : des joueurs n’ont jamais perdu contre les autres, ou ne les ont jamais battus. Prenez un a priori supérieur à 0.",
  "bad-teams": "Donnez de 2 à {max} équipes, chacune avec un joueur et un rang.",
  "listed-twice": "« {found} » figure deux fois.",
  "too-many-games": "Une simulation compte au plus {max} parties. Réduisez les joueurs ou les rondes.",
  "thing-count": "Listez de 2 à {max} choses ; il y en a {found}.",
  "bad-answer": "Une réponse désigne deux des choses, et un score.",
  "rank-count": "Donnez un rang par camp : il y a {count} camps et {found} rangs.",
  "bad-rank": "« {found} » n’est pas une place. Saisissez un nombre, ou ABD pour un abandon.",
  "bad-tag":
    "La balise « {found} » n’est pas un nom suivi d’une valeur entre guillemets, et est ignorée ({count} en tout).",
  "side-count": "Une partie compte de 2 à {max} camps, et celle-ci en a {found}.",
  "odd-rows": "Des matchs n’ont pas pu être lus, et ne sont pas comptés ({count} en tout).",
  contradiction:
    "Les cellules de ce match ne s’accordent pas sur le vainqueur ({count} en tout). Entre deux camps, deux colonnes de points priment, puis un vainqueur nommé ou un résultat, puis une cellule de score. Sinon, le vainqueur nommé prime.",
  "non-starter": "Un joueur n’a ici ni score ni place, et n’est pas compté dans la partie ({count} en tout).",
  "no-titles": "Cette ligne est lue comme un match, non comme des titres.",
  "two-teams":
    "Les joueurs numérotés sont lus comme deux équipes : la première moitié contre la seconde. Si chacun joue seul, donnez à chacun un score ou une place, ou nommez le vainqueur.",
  "unread-columns": "Ces colonnes ne sont pas lues : {titles}.",
  "unknown-role":
    "« {found} » n’est pas un sens de colonne. Employez un titre comme Joueur 1, Joueur 2, Points 1, Rang 1, Classe 1, Résultat, Score, Vainqueur, Perdant, Partie, Date ou Compétence.",
  "no-such-title": "Le journal n’a pas de colonne « {found} ». Ses colonnes sont {known}.",
  "rough-date":
    "« {found} » n’est qu’une partie de date. Le match est rangé d’après elle, et reste sans date ({count} en tout).",
  "unread-date": "« {found} » n’est pas une date : ce match compte après celui qui le précède ({count} en tout).",
  "date-in-other-order":
    "« {found} » a le jour et le mois dans l’ordre inverse des autres, et est lu de la seule façon possible ({count} en tout).",
  "date-order-overruled":
    "« {found} » montre que les dates ne sont pas dans l’ordre choisi : elles sont lues dans l’autre.",
  "ordered-within-day": "Dans une même journée, les matchs sont rangés par heure, par tour ou par numéro.",
  "too-many-to-add": "Un fichier ajouté compte au plus {max} matchs. Réunissez les deux fichiers et importez le tout.",
  "glicko-bounded":
    "Ces résultats sont si loin de ce qu’attendait Glicko-2 que ses cotes s’emballeraient : ses pas ont été bornés ({count} en tout). Des périodes plus courtes conviennent mieux à de telles parties.",
  "not-converged":
    "L’ajustement n’a pas convergé : les cotes et leurs marges d’erreur sont approximatives. Trop peu de parties serrées relient les joueurs ; un a priori plus grand les stabiliserait.",
  "sampled-error-bars":
    "Le groupe est trop grand pour des marges d’erreur exactes. Elles sont estimées, la plupart à environ {percent} % près.",
  "class-count":
    "Les classes sont cotées d’après les matchs qui donnent la classe des deux camps, avec 2 à {max} classes ; il y en a {found}.",
  "without-classes": "Les matchs qui ne donnent pas la classe des deux camps ne sont pas comptés ({count} en tout).",
  "few-switch": "Peu de joueurs changent de classe : ce journal distingue mal une classe forte de joueurs forts.",
};
