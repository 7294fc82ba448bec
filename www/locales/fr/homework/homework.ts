import type { homework as english } from "../../en/homework/homework.js";

const CHANCE = "Donnez une fraction, un décimal ou un pourcentage, avec au moins deux chiffres significatifs.";

const numbers = (count: number) => (count === 1 ? "un nombre" : `au plus ${count} nombres`);

const changePayoffs = ({ changes, player }: { changes: number; player?: string }) =>
  `Changez ${numbers(changes)} parmi les gains${player ? ` de ${player}` : ""}`;

const results = (score: number) => (score === 1 ? "A gagne" : score === 0 ? "A perd" : "La partie est nulle");

export const homework: typeof english = {
  ask: {
    equilibria: () =>
      "Trouvez tous les équilibres de Nash, purs ou mixtes. Donnez la probabilité de chaque stratégie, en fraction ou à deux décimales. Une case vide vaut 0.",
    pureEquilibria: () =>
      "Quelles combinaisons de stratégies sont des équilibres de Nash ? Il peut n’y en avoir aucune.",
    dominated: () =>
      "Quelles stratégies sont strictement dominées, par une autre ou par un mélange, dans le jeu tel quel ? Il peut n’y en avoir aucune.",
    induction: () => "Résolvez le jeu par récurrence à rebours. Que gagne chaque joueur ?",
    "number:value": ({ names: [player] }) =>
      `Que gagne ${player} en moyenne, à l’équilibre ? Donnez une fraction, ou deux décimales.`,
    "change:deviators": (terms) => `${changePayoffs(terms)}, pour que (${terms.names.join(", ")}) soit un équilibre.`,
    "change:dominated": (terms) =>
      `${changePayoffs(terms)}, pour que la stratégie ${terms.names[1]} de ${terms.names[0]} soit strictement dominée.`,
    "change:reaches": (terms) =>
      `${changePayoffs(terms)}, pour que la récurrence à rebours mène à ${terms.names.join(", puis ")}, sans égalité.`,
    "change:loss": ({ max, rules }) =>
      `Écrivez au plus ${rules} règles qui couvrent toutes les situations, et ne perdent pas plus de ${max} sur 100 parties contre la stratégie optimale, aux deux places.`,
    "change:houseEdge": ({ max, rules }) =>
      `Avec au plus ${rules} règles, ramenez l’avantage de la banque à ${max} % ou moins.`,
    "change:lead": () =>
      "Modifiez la première stratégie, et elle seule, pour qu’elle gagne le tournoi d’au moins 0,01 par tour.",
    "change:unevenness": ({ changes, max }) =>
      `Changez ${numbers(changes)}, pour que chaque taux de victoire soit à ${max} points au plus de 50 %.`,
    "number:winRate": ({ names: [own, other] }) =>
      `Quel est le taux de victoire de ${own} contre ${other}, un nul valant une demi-victoire ? ${CHANCE}`,
    "change:battleWin": ({ changes, min, max }) =>
      `Changez ${numbers(changes)}, pour que le camp A gagne entre ${min} % et ${max} % du temps.`,
    "number:battleWin": () => `Quelle est la probabilité que le camp A gagne ? ${CHANCE}`,
    "number:anyFalls": () => `Quelle est la probabilité que quelqu’un tombe dans le camp A ? ${CHANCE}`,
    "number:atLeast": ({ names: [dice], value }) =>
      `Quelle est la probabilité que ${dice} donne au moins ${value} ? ${CHANCE}`,
    "number:exactly": ({ names: [dice], value }) =>
      `Quelle est la probabilité que ${dice} donne exactement ${value} ? ${CHANCE}`,
    "number:mean": ({ names: [dice] }) => `Quelle est la moyenne de ${dice} ? Donnez une fraction, ou deux décimales.`,
    "number:newRating": ({ a, b, k, score }) =>
      `A est classé ${a} et B ${b}${k ? `, et K vaut ${k}` : ""}. ${results(score)}. Quel est le nouveau classement Elo de A, au point près ?`,
    "number:expected": ({ a, b }) =>
      `A est classé ${a} et B ${b}. Quel est le score attendu de A selon Elo ? ${CHANCE}`,
  },
  standings: {
    dominated: () => "Cette stratégie est encore une meilleure réponse à quelque chose.",
    loss: (found) => `Elle perd ${found} sur 100 parties.`,
    rules: (found) => `Elle compte ${found} règles.`,
    houseEdge: (found) => `L’avantage de la banque est de ${found} %.`,
    lead: (found) => `Son avance sur la meilleure des autres est de ${found} par tour.`,
    unevenness: (found) => `Un taux de victoire est à ${found} points de 50 %.`,
    battleWin: (found) => `Le camp A gagne ${found} % du temps.`,
  },
  measures: {
    loss: "Parties perdues sur 100",
    rules: "Règles",
    houseEdge: "Avantage de la banque (%)",
    unevenness: "Écart à 50 %",
    battleWin: "Victoires (%)",
  },
  bound: (key, measure) => `${measure}, ${key === "min" ? "au moins" : "au plus"}`,
  colon: " : ",
  broken: "Corrigez d’abord ce que le widget signale.",
  untitled: "Feuille d’exercices",
  exercise: (rank) => `Exercice ${rank}`,
  print: "Imprimer",
  linkHelp: "Tout est dans le lien. Rien n’est envoyé.",
  isLocal:
    "Ce lien ne marche que sur cette machine : envoyez plutôt le fichier. Il s’ouvre depuis la page Devoirs de n’importe quel Duelab.",

  payoffOrder: (players) => `Les gains sont dans cet ordre : ${players}.`,
  startApart: (distance) => `Les combattants partent à une distance de ${distance}.`,
  lastAtMost: (turns) => `Un combat dure au plus ${turns} tours, et il est nul si les deux camps tiennent encore.`,
  ties: {
    both: "Les deux camps frappent en même temps, et peuvent donc tomber au même tour.",
    first: "Si les deux devaient tomber au même tour, le premier camp gagne.",
  },
  armor: {
    percent: () => "L’armure retire un pourcentage de chaque coup.",
    diminishing: (scale) => `Un coup est multiplié par ${scale} / (${scale} + armure).`,
  },
  turnLasts: (seconds) => `Un tour dure ${seconds} s, et les recharges sont en secondes.`,
  switched: (rule, isOn) => `${rule} : ${isOn ? "oui" : "non"}`,
  dilemma: (payoff) =>
    `Deux joueurs qui coopèrent gagnent ${payoff("reward")} chacun, et deux qui trahissent ${payoff("punishment")}. Celui qui trahit seul gagne ${payoff("temptation")}, et l’autre ${payoff("sucker")}.`,
  matchLasts: (rounds) => `Le nombre moyen de tours d’un match est ${rounds}.`,
  matchNeverEnds: "Un match ne finit jamais.",
  movesSlip: (share) => `${share} des coups sont ratés, et donnent le coup contraire.`,
  otherNumbers: "Un autre nom peut vous donner d’autres nombres, et vos réponses seraient alors fausses.",
  keepName: (name) => `Garder « ${name} »`,
  changeName: "Changer mon nom",
  yourName: "Votre nom",
  begin: "Commencer",
  numbersFollowName: "Vos nombres dépendent de votre nom : tapez-le en entier avant de commencer.",
  keptHere: "Vos réponses sont gardées dans ce navigateur au fur et à mesure.",
  anotherStudent: "Un autre élève",
  yourAnswer: "Votre réponse",
  chanceIn: (rank, player, strategy) => `Équilibre ${rank}, ${player}, ${strategy}`,
  inEquilibrium: (rank, reason) => `Dans votre équilibre ${rank} : ${reason}`,
  anotherEquilibrium: "Un autre équilibre",
  removeEquilibrium: (rank) => `Retirer l’équilibre ${rank}`,
  check: "Vérifier",
  checking: "Vérification…",
  startAgain: "Recommencer",
  solved: "Réussi.",
  notYet: "Pas encore.",
  answerFirst: "Tapez d’abord une réponse.",
  showSolution: "Explorer la solution",
  handIn: "Rendre",
  answered: (count, all) => `Vous avez répondu à ${count} sur ${all}.`,
  handInHelp: "Envoyez le lien ou le fichier à votre professeur. Si vous changez une réponse, renvoyez-le.",
  signFirst: "Tapez votre nom en haut : votre lien et votre fichier apparaîtront ici.",

  example: { title: "Une feuille en exemple", players: ["Anne", "Bob"], strategies: ["Cerf", "Lièvre"] },
  newSheet: "Nouvelle feuille",
  openFile: "Ouvrir un fichier",
  notForExams:
    "Il n’y a ni compte ni serveur. Cela convient aux devoirs, pas aux examens : un élève déterminé peut lancer le moteur qui corrige les réponses.",
  title: "Titre",
  vary: "Chaque élève reçoit d’autres nombres, d’après son nom",
  sameForAll: "Cet exercice a les mêmes nombres pour tous.",
  stepsLabel: "Étapes",
  steps: { write: "1. Écrire", handOut: "2. Distribuer", mark: "3. Corriger" },
  question: "Question",
  about: "Sur",
  result: "Résultat",
  results,
  total: "Total",
  whosePayoffs: "Gains de",
  anyone: "N’importe qui",
  mostChanges: "Changements, au plus",
  ownWords: "Vos propres mots, affichés au-dessus de la question",
  moveUp: (rank) => `Monter l’exercice ${rank}`,
  remove: (rank) => `Retirer l’exercice ${rank}`,
  answer: "Réponse :",
  none: "il n’y en a pas.",
  manyAnswers: (start) =>
    `Plusieurs réponses peuvent convenir : essayez en élève pour voir qu’il en existe une. Au départ : ${start}`,
  alreadySolved: "C’est réussi avant que l’élève ne change quoi que ce soit. Demandez autre chose.",
  addExercise: "Ajouter un exercice",
  howToAdd:
    "Préparez un jeu, un jet, des classes ou un classement dans un labo. Appuyez sur Partager, ouvrez « En faire un exercice », et choisissez une question.",
  labs: { strategy: "Stratégie", dice: "Dés", index: "Équilibrage", battle: "Batailles", ratings: "Classements" },

  nothingToHandOut: "Cette feuille n’a pas encore d’exercice.",
  onScreen: "À l’écran",
  handOutHelp:
    "Les élèves ouvrent le lien, ou le fichier depuis cette page. Ils ne voient pas les réponses. Si vous modifiez la feuille, redistribuez-la.",
  tryIt: "Essayer en élève",
  onPaper: "Sur papier",
  namesToPrint: "Les noms des élèves, un par ligne, pour un exemplaire chacun",
  withKey: "Avec les réponses, en corrigé",
  previewBelow: "Ce qui sera imprimé s’affiche dessous.",
  answerKey: "Corrigé",
  nameLine: "Nom : ……………………………………",

  marks: "Notes",
  dropThem: "Déposez ici les fichiers de vos élèves.",
  classMean: (students, mean, count) =>
    students === 1
      ? `Un élève, qui en a réussi ${mean} sur ${count}.`
      : `${students} élèves, qui en ont réussi ${mean} sur ${count} en moyenne.`,
  marksHelp:
    "Chaque réponse est corrigée à neuf d’après cette feuille. Rien de leur travail n’est stocké ici : enregistrez le CSV avant de partir.",
  addFiles: "Ajouter des fichiers",
  saveCsv: "Enregistrer en CSV",
  clear: "Vider",
  pasteLinks: "Ou collez leurs liens, ou des messages entiers qui les contiennent",
  aLink: "Un lien",
  forAnother: (students, title) => `Ces réponses sont celles d’une autre feuille, comme « ${title} » : ${students}.`,
  forOtherVersion: (students) =>
    `Ces élèves ont répondu à une autre version de cette feuille, et leurs notes ci-dessous peuvent donc être fausses : ${students}.`,
  openThatVersion: "Ouvrir leur version",
  isBlank: "C’est une feuille vierge, sans nom ni réponse.",
  openThatOne: "Ouvrir cette feuille",
  student: "Élève",
  noName: "(sans nom)",
  handedInTwice: (source) => `rendu plusieurs fois${source ? ` (${source})` : ""}`,
  solvedCount: "Réussis",
  solvedBy: "Réussi par",
  statuses: { solved: "réussi.", notYet: "non réussi.", unanswered: "sans réponse." },
  markOf: (student, rank, status, reason) => `${student}, exercice ${rank} : ${status} ${reason}`.trim(),
  pointHelp: "Pointez une note pour en voir la raison.",
};
