import type { FormulaCode } from "../../generated/types.js";
import type { Sentences } from "../wording.js";

export const formulaProblems: Sentences<FormulaCode> = {
  "formula-empty": "Il n’y a rien à calculer. Écrivez une formule, comme 2d6 + 3.",
  "formula-too-long": "Une formule compte au plus {max} caractères.",
  "formula-too-deep": "La formule a plus de {max} niveaux d’imbrication. Aplatissez-la.",
  "formula-too-costly":
    "Il y a trop de cas pour un calcul exact. Prenez des dés moins nombreux ou plus petits, ou nommez moins de jets.",
  "formula-too-many-names": "Une formule nomme au plus {max} valeurs.",
  "formula-unfinished": "La formule s’arrête trop tôt. Terminez-la par un nombre, un dé ou un nom.",
  "formula-expected-value": "Il faut ici un nombre, un dé, un nom ou une parenthèse, pas « {found} ».",
  "formula-expected-operator":
    "« {found} » ne peut pas suivre ici. Retirez-le, ou mettez avant un opérateur comme + ou *.",
  "formula-stray-comma":
    "Une virgule ne sépare que les valeurs d’une fonction. Écrivez les décimales avec un point, comme dans 1.5.",
  "formula-open-bracket": "Cette parenthèse n’est jamais fermée. Ajoutez « ) ».",
  "formula-stray-bracket": "Cette parenthèse ne ferme rien. Retirez-la, ou ajoutez « ( » avant.",
  "formula-open-quote": "Ce guillemet n’est jamais fermé. Fermez-le ou retirez-le.",
  "formula-missing-colon": "Ce « ? » demande un « : » et une valeur pour l’autre cas, comme dans d20 >= 11 ? 2d6 : 0.",
  "formula-missing-percent": "« {found} » prend un pourcentage, comme dans 76±20%.",
  "formula-bad-number": "« {found} » n’est pas un nombre. Écrivez-le comme 12 ou 1.5.",
  "formula-unknown-name": "« {found} » n’est ni un dé ni un nom connu.",
  "formula-unknown-function": "Il n’y a pas de fonction « {found} ». Les fonctions sont {known}.",
  "formula-argument-count": "« {found} » n’a pas le bon nombre de valeurs. Écrivez {usage}.",
  "formula-expected-number":
    "{found} est un mot, là où il faut un nombre. Comparez-le avec == ou !=, ou cherchez-le dans une table.",
  "formula-expected-word": "{found} est un nombre, là où il faut un mot. Mettez les mots entre guillemets.",
  "formula-is-random": "Cette formule doit avoir une seule valeur. Retirez ses dés et ses tirages.",
  "division-by-zero": "Ceci peut diviser par zéro. Gardez le diviseur au-dessus de 0, comme dans x / max(1, y).",
  "formula-not-finite":
    "Ceci peut donner un nombre trop grand, ou la racine d’un nombre négatif. Bornez-le avec min ou max.",
  "formula-empty-range": "Il n’y a aucun entier de {min} à {max}. Donnez d’abord la borne basse.",
  "dice-bad-sides": "« {found} » n’est pas un dé. Un dé a de 1 à {max} faces.",
  "dice-bad-count": "Un nombre de dés est un entier de 0 à {max}, mais celui-ci peut valoir {found}.",
  "dice-bare-reroll":
    "« r » change de sens selon les tables. Écrivez « ro » pour relancer une fois, ou « rr » pour relancer jusqu’à obtenir autre chose.",
  "dice-missing-faces": "Précisez les faces auxquelles « {found} » s’applique, comme dans {found}1 ou {found}>=5.",
  "dice-modifier-twice": "Ces dés ont déjà une règle du même genre que « {found} ». N’en gardez qu’une.",
  "dice-random-modifier": "« {found} » ne peut pas être lancé ici. Nommez-le d’abord, comme dans n = d4; 6d6kh(n).",
  "dice-endless": "Ces dés rouleraient sans fin. Laissez une face qui ne se relance pas.",
  "dice-compare-sum": "Ceci compare la somme de {found}. Pour compter les dés qui réussissent, écrivez {counted}.",
};
