import type { site as english } from "../en/site.js";

export const site: typeof english = {
  title: "Duelab : les maths des jeux",
  headline: "Que chaque classe mérite d’être jouée.",
  otherLanguage: "English",
  theme: "Passer du thème clair au thème sombre",
  ownTitle: "Venez avec votre jeu",
  own: "Déposez un tableur sur cette page, ou collez-le. Dés, armures, recharges et coûts sont compris, et Exporter vous rend votre feuille où seules les cellules modifiées changent.",
  exactTitle: "Exact, sans tirages",
  exact:
    "Chaque taux de victoire est calculé sur tous les jets de dés possibles. Aucun bruit à lisser : la matrice suit chaque frappe.",
  privateTitle: "Tout reste chez vous",
  private:
    "Tout s’exécute dans votre navigateur, et votre travail s’y enregistre au fur et à mesure. Rien n’est envoyé.",
  credit: "Le Petit MMO vient de la série de Paul Tozour « Decision Modeling and Optimization in Game Design ». ",
  licence: "Duelab est un logiciel libre, sous licence MIT.",
  balance: "Équilibrage",
  strategy: "Stratégie",
  ratings: "Classements",
  diplomacy: "Diplomatie",
  why: "Une IA qui sait dire pourquoi.",
  learn: "Apprendre",
  embed: "Intégrer",
  shared: "Travail partagé",
  sharedHelp:
    "Ce travail vient d’un lien. Vos modifications restent dans l’adresse de cette page, et votre propre travail dans les labos n’est pas touché.",
  noWidget: "Ce lien ne désigne aucun widget. Il a peut-être été coupé : redemandez-le.",
  elo: "Elo, en une minute.",
  log: "Des résultats au classement.",
  population: "Toute une population se trie.",
  ranking: "Classez des choses, deux par deux.",
  blackjack: "Trouvez le trou d’une stratégie.",
  automaton: "Un jeu est un automate.",
  matrix: "Tous les équilibres, exactement.",
  tree: "Raisonnez depuis la fin.",
};
