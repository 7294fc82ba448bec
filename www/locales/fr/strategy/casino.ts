import type { casino as english } from "../../en/strategy/casino.js";

const card = (face: number) => (face === 11 ? "A" : String(face));

const hands = {
  hard: (total: number) => `${total} dur`,
  soft: (total: number) => `${total} souple`,
  pair: (face: number) => (face === 11 ? "Paire d’as" : `Paire de ${face}`),
};

export const casino: typeof english = {
  examples: {
    thumb: "Règles simples",
    dealer: "Imiter le croupier",
    best: "Le meilleur tableau",
    blank: "Un tableau vide",
  },
  strategies: {
    thumb:
      "séparer si paire = 8 ou paire = 11\ndoubler si non souple et 10 <= total <= 11 et croupier < total\ntirer si souple et total < 18\nrester si total >= 17\nrester si total >= 12 et croupier <= 6\nsinon tirer\n",
    dealer: "tirer si total < 17\nsinon rester\n",
    blank: "",
  },
  yours: "Votre tableau",
  startFrom: "Exemples",
  import: "Importer",
  export: "Enregistrer ces règles dans un fichier texte",
  solving: "Calcul de toutes les mains…",
  card,
  cell: ({ row, value, dealer }) => `${hands[row](value)} contre ${dealer === 11 ? "un as" : dealer}`,
  situation: (total, isSoft, cards, dealer) =>
    `${total} ${isSoft ? "souple" : "dur"} en ${cards} cartes contre ${dealer}`,
  actions: { hit: "Tirer", stand: "Rester", double: "Doubler", split: "Séparer", surrender: "Abandonner" },
  verbs: { hit: "tirer", stand: "rester", double: "doubler", split: "séparer", surrender: "abandonner" },
  letters: { hit: "T", stand: "R", double: "D", split: "S", surrender: "A" },

  chart: "Tableau",
  show: "Ce que montre le tableau",
  views: { own: "Votre tableau", best: "Le meilleur tableau" },
  houseEdge: (share) => `La banque garde ${share} de vos mises.`,
  playerEdge: (share) => `Vous gagnez ${share} de vos mises.`,
  noMistake: "Aucune case n’est fausse.",
  mistakesCost: (count, share) =>
    count === 1 ? `Une case fausse vous coûte ${share}.` : `${count} cases fausses vous coûtent ${share}.`,
  atBest: (edge, isByCards) =>
    `${isByCards ? "En regardant chaque carte de votre main" : "Avec le meilleur tableau"}, ${edge.charAt(0).toLowerCase()}${edge.slice(1)}`,
  gaps: (count) => (count === 1 ? "Une case n’a pas d’action." : `${count} cases n’ont pas d’action.`),
  gapHelp: (situation) =>
    `Que faites-vous d’un ${situation} ? L’avantage de la banque s’affiche quand toutes les mains sont couvertes.`,
  closeGaps: "Y rester",
  otherwiseStand: "sinon rester",
  mendFirst: "Une règle est encore illisible. Corrigez-la sous le tableau.",
  brush: "Action à peindre",
  brushes: {
    hit: "Tirer",
    stand: "Rester",
    doubleOrHit: "Doubler, ou tirer",
    doubleOrStand: "Doubler, ou rester",
    split: "Séparer",
    surrender: "Abandonner",
  },
  rows: { hard: "Totaux durs", soft: "Totaux souples", pair: "Paires" },
  line: {
    hard: (total) => String(total),
    soft: (total) => `A-${total - 11}`,
    pair: (face) => `${card(face)}-${card(face)}`,
  },
  againstDealer: "contre la carte du croupier",
  yourHand: "Votre main",
  isWrong: ", fausse",
  cellSays: (cell, verbs) => `${cell} : ${verbs.join(", ou sinon ") || "aucune action"}.`,
  betterTo: (verb, share) => `Mieux vaut ${verb}. Cette case coûte ${share} de vos mises.`,
  paintHelp:
    "Choisissez une action, puis cliquez ou glissez pour peindre. Un coin rouge signale une case fausse. Les flèches déplacent, et Espace peint.",
  bestHelp: "Aucun tableau par totaux ne fait mieux avec ces règles. Choisissez une action pour revenir au vôtre.",

  mistakes: "Cases fausses",
  costUnit: "Ce que coûte chacune, en part de toutes vos mises, selon sa fréquence.",
  nothingToMend: "Il n’y a rien à corriger.",
  ratherThan: (best, own) => `${best} plutôt que ${own}`,
  mend: "Corriger",
  mendCell: (cell) => `Corriger : ${cell}`,

  house: "Règles de la table",
  worthUnit: "Ce que vaut chaque règle pour qui suit le meilleur tableau.",
  rules: {
    decks: "Jeux de cartes",
    payout: "Le blackjack paie",
    maxHands: "Séparation",
    dealerHitsSoft17: "Le croupier tire à 17 souple",
    doubleAfterSplit: "Doubler après une séparation",
    resplitAces: "Séparer de nouveau les as",
    surrender: "Abandon tardif",
  },
  values: {
    decks: (count) => (count === 1 ? "1 jeu" : `${count} jeux`),
    payout: (value, written) =>
      `Blackjack à ${value === 1.5 ? "3 pour 2" : value === 1.2 ? "6 pour 5" : `${written} pour 1`}`,
    maxHands: (count) => (count === 1 ? "Pas de séparation" : `Jusqu’à ${count} mains`),
  },
  alternatives: {
    decks: (count) => (count === 1 ? "1 jeu" : `${count} jeux`),
    payout: (value) => (value === 1.5 ? "3 pour 2" : "6 pour 5"),
    maxHands: (count) => `${count} mains`,
  },
  against: (alternative) => `face à ${alternative}`,

  drill: "Entraînement",
  drillHelp: "Que feriez-vous ? L’entraînement distribue les mains où votre tableau, et vos réponses, perdent le plus.",
  dealer: "Croupier",
  right: "C’est juste.",
  notBest: (verb, share) => `Mieux vaut ${verb}, de ${share} de votre mise.`,
  yourChoice: "(votre choix)",
  nextHand: "Main suivante",
  score: (right, count) => `${right} sur ${count}`,

  anyHand: "Une main au choix",
  numberedCard: (place) => `Carte ${place}`,
  addCard: "Ajouter une carte",
  removeCard: "Retirer la dernière carte",
  bestIs: (verb) => `Avec ces cartes, il faut ${verb}.`,
  valueUnit: "Le gain moyen en part de votre mise, quand le croupier n’a pas de blackjack.",

  asRules: "Le tableau en règles",
  rulesLabel: "Règles de votre tableau",
  howToWrite: "Comment écrire les règles",
  grammar:
    "Écrivez une règle par ligne : tirer, rester, doubler, séparer ou abandonner, puis « si » et une condition. « sinon tirer » couvre le reste. La première règle qui s’applique décide, et celle dont l’action n’est pas permise est ignorée. À 21, on reste toujours.\nUne condition utilise total, souple, paire (sa carte, sinon 0), croupier et cartes (leur nombre), l’as valant 11. Elle compare avec < <= = != >= >, et combine avec et, ou, non et des parenthèses. # ouvre un commentaire.",
};
