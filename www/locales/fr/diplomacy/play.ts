import type { Cast, play as english } from "../../en/diplomacy/play.js";

/** Under a name, an adjective would have to agree with it. */
const NOUNS = {
  belligerent: "bellicisme",
  domineering: "domination",
  antagonistic: "antagonisme",
  rebellious: "rébellion",
  wary: "méfiance",
  cautious: "prudence",
  aloof: "distance",
  disinterested: "indifférence",
  conciliatory: "conciliation",
  cooperative: "coopération",
  loyal: "loyauté",
  genial: "cordialité",
  protective: "protection",
};

const ARTICLES = new Map(
  Object.entries({
    "États-Unis": "les ",
    Mexique: "le ",
    Brésil: "le ",
    "Grande-Bretagne": "la ",
    France: "la ",
    Autriche: "l’",
    Ottomans: "les ",
    Russie: "la ",
    Ashanti: "l’",
    Égypte: "l’",
  }),
);

const the = (name: string) => (ARTICLES.get(name) ?? "") + name;
const The = (name: string) => (ARTICLES.has(name) ? `L${the(name).slice(1)}` : name);
const has = (name: string) => (ARTICLES.get(name) === "les " ? "ont" : "a");

export const play: typeof english = {
  deeds: {
    "improve-relations": ({ a, b }: Cast) => `${The(a)} ${has(a)} amélioré les relations avec ${the(b)}.`,
    "damage-relations": ({ a, b }: Cast) => `${The(a)} ${has(a)} dégradé les relations avec ${the(b)}.`,
    "sign-pact": ({ a, b, w }: Cast) => `${The(a)} ${has(a)} signé un pacte ${w} avec ${the(b)}.`,
    "break-pact": ({ a, b, w }: Cast) => `${The(a)} ${has(a)} rompu le pacte ${w} avec ${the(b)}.`,
    "declare-rivalry": ({ a, b }: Cast) => `${The(a)} ${has(a)} déclaré une rivalité avec ${the(b)}.`,
    "end-rivalry": ({ a, b }: Cast) => `${The(a)} ${has(a)} mis fin à la rivalité avec ${the(b)}.`,
    embargo: ({ a, b }: Cast) => `${The(a)} ${has(a)} décrété un embargo contre ${the(b)}.`,
    "lift-embargo": ({ a, b }: Cast) => `${The(a)} ${has(a)} levé l’embargo contre ${the(b)}.`,
    "reduce-autonomy": ({ a, b }: Cast) => `${The(a)} ${has(a)} resserré la tutelle sur ${the(b)}.`,
    "grant-autonomy": ({ a, b }: Cast) => `${The(a)} ${has(a)} relâché la tutelle sur ${the(b)}.`,
    "demand-land": ({ a, b }: Cast) => `${The(a)} ${has(a)} réclamé des terres détenues par ${the(b)}.`,
    humiliate: ({ a, b }: Cast) => `${The(a)} ${has(a)} entrepris d’humilier ${the(b)}.`,
    subjugate: ({ a, b }: Cast) => `${The(a)} ${has(a)} entrepris de soumettre ${the(b)}.`,
    "demand-independence": ({ a, b }: Cast) => `${The(a)} ${has(a)} réclamé l’indépendance, contre ${the(b)}.`,
    back: ({ a, b }: Cast) => `${The(a)} ${has(a)} soutenu ${the(b)} dans un jeu diplomatique.`,
    oppose: ({ a, b }: Cast) => `${The(a)} ${has(a)} pris parti contre ${the(b)} dans un jeu diplomatique.`,
    "unlock-journal": ({ a, b, w }: Cast) =>
      `${The(a)} ${has(a)} débloqué la note de journal « ${w} », qui vise ${the(b)}.`,
    incident: ({ a, b, w }: Cast) => `${The(a)} ${has(a)} provoqué un incident avec ${the(b)} : ${w}.`,
    bankrupt: ({ a }: Cast) => `${The(a)} ${has(a)} fait faillite.`,
    "change-government": ({ a, w }: Cast) => `${The(a)} ${has(a)} formé un gouvernement ${w}.`,
    "change-strategy": ({ a, w }: Cast) => `${The(a)} ${has(a)} changé de stratégie : ${w}.`,
    "gain-infamy": ({ a }: Cast) => `${The(a)} ${has(a)} gagné en infamie.`,
  },
  tabs: {
    play: "Jouer",
    design: "Concevoir",
    compare: "Comparer",
  },
  view: "Vue",
  model: "Modèle",
  models: {
    catalysts: "Catalyseurs",
    "progress-bar": "Barre de progression",
  },
  drawAgain: "Une autre histoire",
  storiesLabel: "Récits",
  stories: {
    mexico: [
      "Le Mexique",
      "Une note de journal donne aux États-Unis une raison de vouloir des terres mexicaines. Reculez d’un mois pour voir ce qu’il en était.",
    ],
    brazil: [
      "Le Brésil",
      "Le Brésil signe un pacte défensif, et ses propriétaires terriens et industriels forment un lobby pro-américain.",
    ],
    ashanti: [
      "L’Ashanti",
      "Tous apprennent la faillite. La plupart l’ignorent ; la Grande-Bretagne, bien plus forte et impérialiste, y voit une occasion.",
    ],
    ottomans: [
      "Les Ottomans",
      "La Russie veut des terres ottomanes, mais a besoin des Ottomans contre l’Autriche. Avancez : l’Autriche fait la paix avec la Russie, que plus rien ne retient.",
    ],
  },
  ownNumbers:
    "Le mécanisme est celui du carnet de développement 113 de Victoria 3, par Martin Anward. Tous les nombres sont propres à Duelab.",
  map: "Carte",
  filter: "Filtre d’attitude",
  toward: "Attitudes envers",
  outward: "Attitudes de",
  country: "Pays",
  you: "vous",
  power: (power: string) => `puissance ${power}`,
  legend: {
    hostile: "hostile",
    friendly: "amical",
    pact: "pacte",
    rivalry: "rivalité",
    subject: "sujet",
    play: "jeu diplomatique",
  },
  stand: (a: string, b: string, attitude: string) => `${The(a)} ${has(a)} une attitude ${attitude} envers ${the(b)}.`,
  because: (date: string, deed: string) => `Pourquoi ? ${date} : ${deed}`,
  noReason: (date: string) => `Pourquoi ? ${date} : une barre cachée s’est remplie. Il n’y a aucune raison à donner.`,
  fromStart: "Son désir n’a pas changé depuis le début.",
  portrait: (strategy: string, ideology: string, [power, infamy, relations]: string[]) =>
    `À cette date : ${strategy} · gouvernement ${ideology} · puissance ${power} · infamie ${infamy} · relations ${relations}`,
  restarted: "Jouer un autre pays fait repartir l’histoire du début. Annuler rend les années déjà jouées.",
  movedByScore: (before: string, score: string, band: number, desire: string, date: string) =>
    `Pourquoi ? Son attitude était « ${before} », jusqu’à ce que son score devienne ${["bas", "moyen", "haut"][band]}, à ${score}. Son désir (${desire}) n’a pas changé depuis ${date}.`,
  byScore: (desire: string, score: string, band: number) =>
    `Pourquoi ? Son désir est celui du début (${desire}), et son score de ${score} est ${["bas", "moyen", "haut"][band]}.`,
  onMap: (attitude) => NOUNS[attitude],
  movesRelations: ([before, after]: string[]) => `Les relations passent de ${before} à ${after}.`,
  opensPlay: ([ours, theirs]: string[]) =>
    `Cela ouvre un jeu diplomatique, qui peut finir en guerre. Votre puissance est de ${ours} contre ${theirs}, avant que d’autres prennent parti.`,
  why: "Pourquoi",
  steps: {
    catalyst: "Catalyseur",
    weights: "Poids",
    draw: "Tirage",
    desire: "Désir",
    score: "Score",
    attitude: "Attitude",
  },
  reopened: (chance: string, roll: string) => `Chance de reconsidérer : ${chance}. Le dé a donné ${roll}.`,
  ways: {
    any: "Il peut mener dans les deux sens.",
    friendlier: "Il ne peut mener qu’à un désir plus amical.",
    hostile: "Il ne peut mener qu’à un désir plus hostile.",
  },
  ruledOut: "Exclus :",
  drew: (roll: string, desire: string) => `Le dé a donné ${roll} sur 100 : ${desire}.`,
  bands: ["score bas", "moyen", "score haut"],
  noTerms: "Aucun terme ne s’applique.",
  act: "À vous de jouer",
  player: "Vous jouez",
  target: "Envers",
  action: "Action",
  doIt: "Agir le mois suivant",
  overwrites: "Agir maintenant remplace les coups prévus plus tard.",
  isOver: "Cette histoire est finie. Reculez pour agir.",
  maySetOff: "Ce que cela peut déclencher",
  setsNothing:
    "Aucun désir ne peut changer, aucun lobby naître. Les relations ne sont un catalyseur que lorsqu’elles changent de degré.",
  noPreview: "Avec la barre de progression, nul ne peut le dire : au mieux, une barre cachée avance.",
  stances: {
    pro: "un lobby favorable",
    anti: "un lobby hostile",
  },
  news: "Nouvelles",
  about: (name: string) => `Sur ${the(name)}`,
  everyone: "Sur tous les pays",
  nextNews: "Nouvelle suivante",
  noNews: "Rien ne s’est encore passé. Avancez, ou agissez.",
  changed: (a: string, b: string, before: string, after: string) =>
    `${The(a)} ${has(a)} changé de désir envers ${the(b)} : ${before} → ${after}.`,
  held: (a: string, b: string, desire: string) => `${The(a)} ${has(a)} gardé son désir envers ${the(b)} : ${desire}.`,
  unexplained: "Aucune raison n’est donnée.",
  asIt: (attitude: string) => `Son attitude : ${attitude}.`,
  skipped: (what: string, a: string) => `${The(a)} n’${has(a)} pas pu agir : ${what}.`,
  wonWar: (a: string, b: string) => `${The(a)} ${has(a)} gagné la guerre contre ${the(b)}.`,
  gaveWay: (a: string, b: string) => `${The(a)} ${has(a)} fait céder ${the(b)}.`,
  strengths: (ours: string, theirs: string) => `Puissance : ${ours} contre ${theirs}.`,
  lobbies: "Lobbies",
  lobby: {
    pro: (a: string, b: string) => `${The(a)} : un lobby pour ${the(b)}.`,
    anti: (a: string, b: string) => `${The(a)} : un lobby contre ${the(b)}.`,
  },
  noLobbies: "Aucun lobby n’est à l’œuvre.",
  clout: (share: string) => `${share} de l’influence`,
  import: "Importer",
  export: "Exporter",
  exports: {
    scenario: "Scénario (JSON)",
    log: "Journal de cette histoire (CSV)",
  },
  logTitles: ["Mois", "Date", "Genre", "Pays", "Cible", "Avant", "Après", "Catalyseur", "Nouvelle", "Raison"],
  kinds: {
    deed: "action",
    skipped: "ignorée",
    reaction: "désir",
    lobby: "lobby",
    settlement: "issue",
  },
  pair: (one: string, other: string) => `${one} : ${other}`,
};
