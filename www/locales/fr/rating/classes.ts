import type { classes as english } from "../../en/rating/classes.js";

export const classes: typeof english = {
  classes: "Classes",
  strongestClass: (name, rate) => `À niveau égal, ${name} est la classe la plus forte, avec ${rate} de victoires.`,
  noClearClass: (name, rate) => `À niveau égal, ${name} arrive en tête avec ${rate}, ce qui peut être un hasard.`,
  rawMisleads: (name) => `Les taux bruts désigneraient ${name}.`,
  classesHelp: (matches) =>
    `Joueurs et classes sont ajustés ensemble sur ${matches} matchs. Un taux brut compte aussi le niveau de ceux qui jouent la classe.`,
  netOfSkill: "À niveau égal",
  rawWinRate: "Brut",
  inPercent: (figure) => `${figure} %`,
  predicted: "Prédit",
  eloPoints: "Points Elo",
  observedMatrix: "Dans le journal, à niveau égal : victoires de la ligne, en %",
  predictedMatrix: "Selon le labo des duels",
  beatsRate: (own, other, rate) => `${own} contre ${other} : ${rate}`,
  asCounted: (rate, games) => `Brut : ${rate}. Parties : ${games}.`,
  neverMet: "Elles ne se sont jamais rencontrées.",
  mostPlayedShown: (count) => `La matrice montre les ${count} classes les plus jouées ; l’export les contient toutes.`,
  against: (name) => `Contre ${name}`,
  exportClasses: "Exporter les classes",
  predictedFrom: "Classes de la prédiction",
  guild: "Guilde, un exemple",
  openRoster: "Comparer à une feuille de classes",
  rosterHelp: "Ouvrez une feuille de statistiques aux mêmes noms de classes, pour voir ce que prédisent ses combats.",
  rosterRefused:
    "Cette feuille ne permet pas de combats telle quelle. Importez-la dans Équilibrer, qui dira pourquoi, puis exportez-la.",
  noSharedClasses: (name) =>
    `« ${name} » a moins de deux des classes de ce journal. Leurs noms doivent être les mêmes.`,
};
