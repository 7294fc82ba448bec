import type { compare as english } from "../../en/diplomacy/compare.js";

export const compare: typeof english = {
  title: "Deux modèles",
  histories: "Histoires",
  count: (count: string) => `${count} histoires`,
  stop: "Arrêter",
  save: "Exporter en CSV",
  seed: "Graine",
  starting: "Les premières histoires se jouent.",
  finding: (old: string, own: string) =>
    `Avec la barre de progression, un ami devient hostile sans crier gare ${old} fois en cinquante ans. Avec les catalyseurs : ${own}.`,
  method: (count: string) =>
    `Moyennes sur ${count} histoires par modèle, chaque pays étant laissé à son IA. « Sans crier gare » : rien ne s’est passé entre les deux pays dans l’année qui précède.`,
  perHistory: "Dans une histoire",
  measures: {
    changes: "Changements de désir",
    explained: "Changements avec une cause à montrer",
    prompted: "Changements dans l’année d’un événement",
    turns: "Amis devenus hostiles",
    blindTurns: "Amis devenus hostiles sans crier gare",
    flaps: "Changements annulés en deux ans",
    lobbies: "Lobbies",
    plays: "Jeux diplomatiques",
    wars: "Guerres",
    hostile: "Désirs hostiles à la fin (%)",
  },
  share: "Part des histoires",
  turnsChart: "La fréquence des revirements",
  warsChart: "La dispersion des guerres",
  endChart: "La dispersion des dénouements",
  timeChart: "L’hostilité au fil des ans",
  year: "Année",
  hostileShare: "Désirs hostiles",
  short: ["Catalyseurs", "Barre"],
};
