import type { games as english } from "../../en/strategy/games.js";
import { kuhnPoker } from "../../kuhn-poker.js";

export const games: typeof english = {
  matrices: {
    sexes: ["Guerre des sexes", "Anne / Bob\tOpéra\tFootball\nOpéra\t3;2\t0;0\nFootball\t0;0\t2;3"],
    prisoners: ["Dilemme du prisonnier", "Anne / Bob\tCoopérer\tTrahir\nCoopérer\t3;3\t0;5\nTrahir\t5;0\t1;1"],
    stag: ["Chasse au cerf", "Anne / Bob\tCerf\tLièvre\nCerf\t4;4\t0;3\nLièvre\t3;0\t3;3"],
    chicken: ["Poule mouillée", "Anne / Bob\tDévier\tFoncer\nDévier\t0;0\t-1;1\nFoncer\t1;-1\t-10;-10"],
    pennies: ["Pile ou face", "Pair / Impair\tFace\tPile\nFace\t1;-1\t-1;1\nPile\t-1;1\t1;-1"],
    rps: [
      "Pierre, feuille, ciseaux",
      "Anne / Bob\tPierre\tFeuille\tCiseaux\nPierre\t0;0\t-1;1\t1;-1\nFeuille\t1;-1\t0;0\t-1;1\nCiseaux\t-1;1\t1;-1\t0;0",
    ],
    prices: [
      "Guerre des prix (élimination)",
      "Auberge / Taverne\tBas\tMoyen\tHaut\nBas\t10;10\t14;12\t14;15\nMoyen\t12;14\t20;20\t28;15\nHaut\t15;14\t15;28\t25;25",
    ],
    hedge: [
      "Battue par un mélange (2×3)",
      "Tireur / Gardien\tGauche\tCentre\tDroite\nGauche\t0;4\t3;1\t4;0\nDroite\t4;0\t3;1\t1;3",
    ],
    volunteers: [
      "Qui va aider ? (trois joueurs)",
      "Anne\tBob\tCléo\tGains\nAider\tAider\tAider\t3;3;3\nAider\tAider\tAttendre\t3;3;4\nAider\tAttendre\tAider\t3;4;3\nAider\tAttendre\tAttendre\t3;4;4\nAttendre\tAider\tAider\t4;3;3\nAttendre\tAider\tAttendre\t4;3;4\nAttendre\tAttendre\tAider\t4;4;3\nAttendre\tAttendre\tAttendre\t0;0;0",
    ],
  },
  trees: {
    entry: [
      "Entrée sur un marché (menace en l’air)",
      "Entrant\n  Renoncer: 0; 2\n  Entrer: Titulaire\n    Combattre: -1; -1\n    Partager: 1; 1\n",
    ],
    centipede: [
      "Mille-pattes",
      "Anne\n  Prendre: 2; 0\n  Passer: Bob\n    Prendre: 1; 3\n    Passer: Anne\n      Prendre: 4; 2\n      Passer: 3; 5\n",
    ],
    ultimatum: [
      "Ultimatum (une égalité)",
      "Anne\n  Moitié: Bob\n    Oui: 5; 5\n    Non: 0; 0\n  Rien: Bob\n    Oui: 10; 0\n    Non: 0; 0\n",
    ],
    bluff: [
      "Un bluff (hasard, carte cachée)",
      "hasard\n  As 1/2: Anne\n    Miser: Bob [mise]\n      Suivre: 2; -2\n      Passer: 1; -1\n    Voir: 1; -1\n  Deux 1/2: Anne\n    Miser: Bob [mise]\n      Suivre: -2; 2\n      Passer: 1; -1\n    Voir: -1; 1\n",
    ],
    signal: [
      "Montrer sa force (signal)",
      "hasard\n  Forte 1/3: Firme\n    Casser les prix: Rival [cassés]\n      Attaquer: 1; 0\n      Renoncer: 3; 1\n    Tenir les prix: Rival [tenus]\n      Attaquer: 0; 0\n      Renoncer: 2; 1\n  Faible 2/3: Firme\n    Casser les prix: Rival [cassés]\n      Attaquer: 0; 1\n      Renoncer: 2; 0\n    Tenir les prix: Rival [tenus]\n      Attaquer: 1; 1\n      Renoncer: 3; 0\n",
    ],
    kuhn: [
      "Poker de Kuhn",
      kuhnPoker({
        chance: "hasard",
        players: ["Anne", "Bob"],
        cards: ["V", "D", "R"],
        check: "Parole",
        bet: "Miser",
        fold: "Passer",
        call: "Suivre",
        separator: "; ",
      }),
    ],
  },
  semicolon: " ; ",
  example: "Exemple",
  yourGame: "Votre jeu",
  import: "Importer",
  export: "Exporter",
  fileName: "jeu",
  svg: "Dessin (SVG)",
  table: "Tableau (TSV)",
  outline: "Plan",
  player: (number) => `Joueur ${number}`,
  chance: "Hasard",
  outOfDate: "Périmé",
  payoff: "Gain",
  payoffs: "Gains",
  payoffsHelp:
    "Chaque cellule donne le gain du joueur en ligne, puis celui en colonne : 3 ; 1 ou 1/3 ; 0,5. Collez un tableau entier dans la première cellule.",
  name: "Nom",
  addRow: "Ligne",
  addCol: "Colonne",
  newRow: (number) => `L${number}`,
  newCol: (number) => `C${number}`,
  removeRow: (name) => `Ligne ${name}`,
  removeCol: (name) => `Colonne ${name}`,
  adding: (thing) => `Ajouter : ${thing}`,
  removing: (thing) => `Retirer : ${thing}`,
  equilibria: "Équilibres",
  found: (count, pure, all) =>
    count === 1
      ? `Un seul équilibre de Nash, en stratégies ${pure ? "pures" : "mixtes"}.`
      : `${all} équilibres de Nash extrêmes : ${pure} en stratégies pures, ${count - pure} en mixtes.`,
  searching: "Recherche en cours…",
  stop: "Arrêter",
  stopped: (count) => `Arrêté à ${count} : il peut y en avoir d’autres.`,
  progress: (vertices, count) => `Sommets visités : ${vertices}. Équilibres trouvés : ${count}.`,
  bestReply: "meilleure réponse",
  pureEquilibrium: "équilibre pur",
  pareto: "optimum de Pareto",
  emptyThreat: "menace en l’air",
  threats: (count) =>
    count === 1
      ? "L’un repose sur une menace en l’air, que son auteur n’exécuterait pas."
      : `${count} reposent sur une menace en l’air, que son auteur n’exécuterait pas.`,
  showEquilibrium: (number) => `Montrer l’équilibre ${number}`,
  showMore: "En voir plus",
  elimination: "Élimination itérée",
  weakToo: "Dominance faible aussi",
  noneDominated: "Aucune stratégie n’est dominée, même par un mélange.",
  onlyWeak: "Aucune stratégie n’est strictement dominée, mais certaines le sont faiblement.",
  solvable: (cell) => `L’élimination suffit à résoudre le jeu : ${cell}.`,
  leaves: (rows, cols) => `L’élimination laisse un jeu de ${rows} sur ${cols}.`,
  weakWarning: "Retirer des stratégies faiblement dominées peut faire perdre des équilibres, et l’ordre compte.",
  dominates: (better, isStrict, worse, player) =>
    `Pour ${player}, ${better} domine ${isStrict ? "strictement" : "faiblement"} ${worse}.`,
  comparison: (payoffs, other) => `${payoffs} contre ${other}`,
  nothingLeft: "Plus rien n’est dominé.",
  fromTheStart: "Dominées dès le départ",
  diagram: "Diagramme",
  bestReplies: "Meilleures réponses",
  repliesHelp:
    "Chaque ligne est la meilleure réponse d’un joueur au mélange de l’autre. Elles se croisent aux équilibres.",
  chanceOf: (player, strategy) => `Probabilité que ${player} joue ${strategy}`,
  envelope: "Enveloppe",
  envelopeOf: (player) => `L’enveloppe supérieure des gains de ${player}`,
  bestIs: "La meilleure réponse est",
  stretch: (best, from, to) => `${best} de ${from} à ${to}`,
  tree: "Arbre",
  normalForm: "Forme normale réduite",
  drawingOf: (count) => `L’arbre du plan, avec ${count} nœuds`,
  inductionGives: (payoffs) => `La récurrence à rebours donne (${payoffs}).`,
  hasTies: "Une action en tirets vaut autant que celle retenue ; en cas d’égalité, la première l’emporte.",
  imperfect: "Un joueur ne sait pas toujours où il en est.",
  fromTheLeaves: "Le raisonnement part des feuilles et remonte vers la racine.",
  takes: (player, action, payoffs) => `${player} choisit ${action}, qui mène à (${payoffs}).`,
  tied: (actions) => `${actions} lui rapporterait autant.`,
  averages: (payoffs) => `Le hasard donne (${payoffs}) en moyenne.`,
  howToWrite: "Comment écrire un arbre",
  grammar:
    "Commencez par celui qui joue en premier. Décalez chaque action dessous, avec deux-points, puis qui joue ensuite ou les gains, un par joueur.\nPour le hasard, écrivez « hasard », et terminez chaque action par sa probabilité : « As 1/3: Anne ».\nLes nœuds qu’un joueur confond partagent un nom entre crochets : « Bob [mise] ».\nLes gains suivent l’ordre d’apparition des joueurs, ou celui d’une première ligne « joueurs: Anne, Bob ». # ouvre un commentaire.",
  imperfectHelp:
    "Il confond les nœuds qui ont le même nom entre crochets. Le dessin montre un équilibre : la probabilité de chaque action, et ce que le joueur croit à chaque nœud.",
  belief: (chance) => `croyance ${chance}`,
  atTheStart: "au départ",
  noNormalForm: "Cet arbre a trop de stratégies pour en montrer la forme normale.",
  threatOf: (action) => `menace en l’air : ${action}`,
  foldHelp: "Cliquez sur un nœud pour le replier ou le déplier. Pointez-en un pour voir ses semblables.",
  fit: "Ajuster",
  zoomIn: "Agrandir",
  zoomOut: "Réduire",

  addPlayer: "Joueur",
  newStrategy: (number) => `S${number}`,
  strategyOf: (player) => `Stratégie pour ${player}`,
  ownStrategy: (player, strategy) => `${player} : ${strategy}`,
  nameTaken: (player, name) =>
    `${player} a déjà une stratégie nommée ${name}. Taper ici renomme une stratégie dans toutes les lignes.`,
  profilesHelp:
    "Chaque ligne donne une stratégie par joueur, puis leurs gains dans le même ordre. Retapez un nom pour le changer partout, ou collez un tableau entier dans la première cellule.",
  pureFound: (count) =>
    count === 0
      ? "Aucun équilibre en stratégies pures."
      : count === 1
        ? "Un équilibre en stratégies pures."
        : `${count} équilibres en stratégies pures.`,
  othersPlay: "Les autres joueurs jouent",
  firstListed: (count) => `Les ${count} premiers sont listés.`,
  noneDominatedByOne:
    "Aucune stratégie n’est dominée par une autre. Le tableau est trop grand pour essayer les mélanges.",
  leavesTable: (sizes) => `L’élimination laisse un jeu de ${sizes}.`,

  oneEquilibrium: "Un équilibre",
  equilibriumPays: (payoffs) => `Cet équilibre rapporte (${payoffs}).`,
  shortOfEquilibrium: (payoffs) =>
    `Aucun équilibre n’a été atteint. Le jeu le plus proche trouvé rapporte (${payoffs}).`,
  isExact: "Il est exact : aucun joueur ne gagne à jouer autrement. Il peut y en avoir d’autres.",
  hasRegret: (regret) => `Aucun joueur ne gagne plus de ${regret} à jouer autrement. C’est son regret.`,
  strategies: "Stratégies",
  who: "Joueur",
  where: "Où",
  plays: "Joue",
  neverReached: "(jamais atteint)",
  regret: "Regret",
  regretFalls: "Le regret diminue",
  steps: { logit: "Étapes", regret: "Tours d’apprentissage" },
  methods: {
    logit:
      "Les joueurs commencent au hasard, et se trompent moins à chaque étape. Le regret est le plus que l’un d’eux gagnerait à changer.",
    regret:
      "À chaque tour, les joueurs penchent vers les actions qu’ils regrettent de ne pas avoir prises. Le regret est le plus que l’un d’eux gagnerait à changer.",
  },

  correlated: "Avec un médiateur : équilibre corrélé",
  correlatedPays: (payoffs) => `Le meilleur au total rapporte (${payoffs}).`,
  correlatedHelp:
    "Un médiateur tire une case avec ces probabilités, et ne dit à chaque joueur que sa propre stratégie. Aucun ne gagne à désobéir.",

  evolution: "Évolution",
  evolutionHelp:
    "Les membres d’une grande population se rencontrent au hasard, et les stratégies qui gagnent plus se répandent.",
  settles: (points) => `Une population peut se fixer sur ${points.join(", ou sur ")}.`,
  neverSettles: "Aucun mélange n’attire à lui seul une population.",
  orbits: "Dynamique du réplicateur",
  growth: "Croissance",
  shareOf: (strategy) => `Part qui joue ${strategy}`,
  stabilities: { stable: "Stable :", unstable: "Instable :", borderline: "Cas limite :" },
};
