import type { GameCode } from "../../../generated/types.js";
import type { Sentences } from "../../wording.js";

export const gameProblems: Sentences<GameCode> = {
  "ambiguous-payoff": "« {found} » peut se lire de deux façons. Écrivez-le simplement, comme -1, 1200 ou 1,2.",
  "bad-payoff": "« {found} » n’est pas un nombre. Écrivez 3, -0,5 ou 1/3, avec au plus {max} chiffres.",
  "expected-payoffs": "« {found} » n’est pas une paire de gains. Écrivez ceux des deux joueurs, comme 3 ; 1.",
  "empty-payoffs": "Cette cellule est vide. Donnez les gains des deux joueurs, comme 3 ; 1.",
  "empty-matrix": "Un jeu demande au moins une ligne et une colonne.",
  "matrix-too-large": "Le jeu fait {rows} sur {cols}, et la limite est de {max} sur {max}. Retirez des stratégies.",
  "wrong-length": "Il y a ici {found} éléments, au lieu de {count}.",
  "too-fine": "Le dénominateur commun des nombres dépasse {max} chiffres. Arrondissez-les.",
  "two-players": "Il faut ici un jeu à deux joueurs, et celui-ci en a {found}.",
  "too-many-equilibria": "Le jeu a plus de {max} équilibres extrêmes. Retirez des stratégies.",
  "too-many-vertices": "La recherche a dépassé {max} sommets. Retirez des stratégies, à commencer par les dominées.",
  "out-of-time": "Le temps est écoulé après {count} équilibres, et il peut y en avoir d’autres.",
  "no-matrix": "Aucun gain n’a été trouvé. Donnez une ligne par stratégie, avec des cellules comme 3 ; 1.",
  "read-as-zero-sum":
    "Chaque cellule n’a qu’un nombre : le jeu est lu comme à somme nulle, et c’est le gain du joueur en ligne.",
  "skipped-text": "« {found} » est hors de la matrice, et n’est pas lu.",
  "expected-tree": "Ceci est un tableau de gains, là où il faut un arbre.",
  "imperfect-information":
    "{found} ne sait pas toujours où il en est : la récurrence à rebours ne s’applique pas. Cherchez plutôt un équilibre.",
  "too-many-strategies": "{found} a plus de {max} stratégies, ce qui est trop pour une forme normale.",
  "tree-too-large": "Un arbre compte au plus {max} nœuds.",
  "bad-node":
    "Un nœud a un joueur (compté à partir de 0) et des actions, ou des actions et autant de probabilités, ou un gain par joueur.",
  "bad-chances": "Les probabilités vont de 0 à 1 et leur somme doit valoir 1 ; elle vaut ici {found}.",
  "set-mismatch":
    "Les nœuds de l’ensemble d’information « {found} » doivent avoir les mêmes actions, dans le même ordre : {known}.",
  "after-the-tree": "L’arbre est complet avant ce nœud.",
  "unfinished-tree": "Une action de ce nœud ne mène nulle part.",
  "no-root": "Un plan commence par celui qui joue en premier, seul sur sa ligne.",
  "no-colon":
    "« {found} » demande une action, deux-points, puis qui joue ensuite ou les gains, comme « Sortir: 0 ; 2 ».",
  "not-indented": "Décalez cette ligne plus que le nœud dont elle dépend.",
  "uneven-indent": "Cette ligne n’est pas alignée sur les autres actions de son nœud. Donnez-lui le même retrait.",
  "under-payoffs": "La ligne au-dessus termine le jeu : rien ne peut être décalé dessous.",
  "no-actions": "Ce nœud n’a pas d’action. Décalez-en au moins une dessous, ou mettez ici des gains.",
  "empty-node": "Dites qui joue ensuite, ou donnez les gains, comme 3 ; 1.",
  "unknown-player":
    "« {found} » serait un joueur de trop, après {known}. Vérifiez le nom, ou ajoutez un gain à chaque feuille.",
  "bad-players": "Nommez de un à six joueurs différents, séparés par des virgules.",
  "unexpected-token": "Il faut ici {wanted}, pas {found}.",
  "file-cut-short": "Le fichier s’arrête là où il faut {wanted}. Il est peut-être tronqué.",
  "after-the-game": "Le jeu est complet avant {found}. Vérifiez les nombres de stratégies ou d’actions.",
  "two-strategy-lists": "Donnez les stratégies de chaque joueur, comme { 3 2 }.",
  "unknown-outcome": "L’issue {found} n’a pas de gains. Décrivez-la à son premier emploi.",
  "unknown-set": "L’ensemble d’information {found} n’a pas d’actions. Décrivez-le à son premier emploi.",
  "scaled-chances": "Ces probabilités étaient arrondies ; elles sont ramenées à une somme de 1.",
  "player-count": "Un jeu a de 1 à {max} joueurs, et celui-ci en a {found}.",
  "payoff-count": "« {found} » doit contenir autant de gains qu’il y a de joueurs, soit {count}.",
  "lone-number":
    "« {found} » est un nombre seul parmi des paires comme 3,2. Écrivez les deux gains. Si les autres sont les décimaux d’un jeu à somme nulle, écrivez-les avec un point.",
  "table-too-large": "Un tableau compte au plus {max} stratégies par joueur, et {count} combinaisons.",
  "repeated-profile": "{found} a déjà une ligne. Gardez une ligne par combinaison de stratégies.",
  "missing-profile": "Aucune ligne ne donne les gains de {found}. Ajoutez-la, ou vérifiez l’orthographe des noms.",
  "imperfect-recall":
    "Dans l’ensemble d’information « {set} », {found} a oublié ce qu’il savait ou ce qu’il a fait. Un tel jeu peut n’avoir aucun équilibre en stratégies de comportement. Nommez différemment les nœuds qui suivent des coups différents de sa part.",
  "outcome-mismatch": "L’issue {found} a reçu d’autres gains plus haut. Donnez à celle-ci son propre numéro.",
  "chance-mismatch":
    "L’ensemble {found} du hasard a reçu d’autres probabilités plus haut. Donnez à celui-ci son propre numéro.",
  "empty-workspace":
    "Cet espace de travail Gambit ne contient aucun jeu lisible. Exportez le jeu depuis Gambit en .efg ou .nfg.",
  "bad-regret": "Le regret visé est un nombre positif ou nul, et non {found}.",
  "too-large-to-correlate":
    "L’équilibre corrélé se calcule jusqu’à {max} cases, une fois les stratégies dominées retirées.",
};
