import type { RatingCode } from "../../../generated/types.js";
import type { Sentences } from "../../wording.js";

export const ratingProblems: Sentences<RatingCode> = {
  "bad-score": "Un score vaut 1 pour une victoire, 0,5 pour un nul ou 0 pour une défaite, pas {found}.",
  "bad-points": "« {found} » n’est pas un score. Saisissez un nombre, ou laissez vide pour un match non joué.",
  "bad-result": "« {found} » n’est pas un résultat. Écrivez 1-0, ½-½, 3-2, V, N, D, ou le nom du vainqueur.",
  "bad-date": "« {found} » n’est pas une date. Écrivez-la comme 2026-12-25.",
  "ambiguous-dates":
    "« {found} » peut commencer par le jour ou par le mois, et aucune date de la colonne ne tranche. Choisissez l’ordre (dateOrder : dayFirst ou monthFirst).",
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
  "open-comment": "Un commentaire s’ouvre ici sans se refermer. Fermez son accolade.",
  unplayed: "Ce match n’a pas de résultat, et n’est pas compté ({count} en tout).",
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
};
