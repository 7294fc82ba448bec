import type { board as english } from "../../en/strategy/board.js";

export const board: typeof english = {
  game: "Jeu",
  games: { "tic-tac-toe": "Morpion", nim: "Nim" },
  heapsLabel: "Tas",
  heaps: (sizes) => `Tas de ${sizes}`,
  opponent: "Adversaire",
  opponents: { nobody: "Parcourir le graphe", random: "Affronter le hasard", perfect: "Affronter le jeu parfait" },
  nimPlayers: ["Premier", "Second"],
  nimRule: "Prenez des allumettes dans un seul tas ; qui prend la dernière gagne.",
  squares: ["Haut gauche", "Haut", "Haut droite", "Gauche", "Centre", "Droite", "Bas gauche", "Bas", "Bas droite"],
  take: (count, heap) => `${count} du tas ${heap}`,
  draw: "Nul",
  wins: (name) => `${name} gagne`,
  toMove: (name, outcome) =>
    `À ${name} de jouer. En jeu parfait, ${outcome === "Nul" ? "la partie est nulle" : outcome}.`,
  over: (outcome) => `La partie est finie : ${outcome}.`,
  census: (states, finals, plays) => `Le jeu a ${states} états, dont ${finals} finaux, et ${plays} parties possibles.`,
  start: "L’état initial, s₀",
  state: "L’état, s",
  final: "Un état final, dans F",
  score: "Le score de chaque joueur",
  actions: (count) =>
    `${count} ${count < 2 ? "action légale" : "actions légales"} a, chacune avec δ(s, a) et sa valeur`,
  again: "Recommencer",
  letStart: "Le laisser commencer",
  move: (count) => `Coup ${count}`,
};
