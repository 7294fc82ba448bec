import type { repeated as english } from "../../en/strategy/repeated.js";

export const repeated: typeof english = {
  startFrom: "Exemples",
  examples: {
    classic: "Un tournoi classique",
    noise: "Quand on se trompe",
    invasion: "Quelques-uns parmi les traîtres",
    outnumbered: "Trop peu parmi les traîtres",
    extortion: "L’extorqueur",
  },
  presets: {
    cooperator: "Coopérateur",
    defector: "Traître",
    titForTat: "Donnant-donnant",
    grudger: "Rancunier",
    pavlov: "Pavlov",
    generous: "Généreux",
    twoTats: "Patient",
    suspicious: "Méfiant",
    coin: "Pile ou face",
    extortioner: "Extorqueur",
  },
  documentName: (count) => `Tournoi à ${count}`,
  letters: { cooperate: "C", defect: "T" },

  tournament: "Tournoi",
  leads: (names, mean) =>
    names.length === 1
      ? `${names[0]} l’emporte, avec ${mean} par tour.`
      : `${new Intl.ListFormat("fr").format(names)} sont à égalité, avec ${mean} par tour.`,
  tournamentHelp:
    "À chaque tour, chaque joueur coopère (C) ou trahit (T). Une case donne le gain moyen exact de la ligne par tour, contre la colonne. Cliquez pour voir ce match.",
  mean: "Moyenne",
  watch: (own, rival, score) => `${own} contre ${rival} : ${score}`,
  noise: "Coups ratés (%)",
  noiseHint: "Tapez un nombre de 0 à 50.",
  length: "Durée moyenne d’un match",
  rounds: (count, written) => (count === 1 ? "1 tour" : `${written} tours`),
  forEver: "Sans fin",
  payoffs: "Gains",
  payoffNames: {
    reward: "Les deux coopèrent",
    temptation: "Je trahis seul",
    sucker: "Je coopère seul",
    punishment: "Les deux trahissent",
  },
  payoffHint: "Tapez un nombre, jusqu’à un milliard.",

  match: "Un match",
  first: "Premier joueur",
  second: "Second joueur",
  earns: (own, score, rival, other) => `${own} gagne en moyenne ${score} par tour, et ${rival} ${other}.`,
  playAgain: "Rejouer",
  beforeTheFirst: "Chacun part de son premier état.",
  moves: (name, move, hasSlipped, total) =>
    `${name} ${move === "cooperate" ? "coopère" : "trahit"}${hasSlipped ? " par erreur" : ""}, et a ${total}.`,
  always: "toujours",
  automatonOf: (name, count) => `L’automate de ${name}, à ${count} ${count === 1 ? "état" : "états"}`,

  strategy: "Modifier le premier joueur",
  name: "Nom de cette stratégie",
  addStrategy: "Ajouter une stratégie",
  copyOf: (name) => `Copie de ${name}`,
  edited: (name) => `${name} (modifié)`,
  remove: (name) => `Retirer ${name}`,
  states: "États",
  state: "État",
  cooperates: "Probabilité de coopérer",
  cooperatesIn: (state) => `Probabilité de coopérer dans l’état ${state}`,
  chanceHint: "De 0 à 1, comme 1/3.",
  nextState: "État suivant, après mon coup et celui de l’autre",
  outcomes: ["CC", "CT", "TC", "TT"],
  nextAfter: (state, outcome) => `Après ${outcome} dans l’état ${state}`,
  addState: "État",
  removeState: (state) => `Retirer l’état ${state}`,
  editorHelp:
    "Une stratégie part de l’état 1. Sur son dessin, une lettre sur une flèche est le coup de l’autre, et deux lettres sont son propre coup puis celui de l’autre.",

  population: "Évolution",
  endsWith: (generations, name, share, cooperation) =>
    `Après ${generations} générations, ${name} forme ${share} de la population, et ${cooperation} des coups coopèrent.`,
  populationHelp:
    "Les membres se rencontrent au hasard, et chaque stratégie a des descendants en proportion de ses gains.",
  sharesTitle: "Parts de la population",
  generation: "Génération",
  share: "Part",
  firstGeneration: "Première génération et mutation",
  membersHint: "Tapez un nombre positif ou nul.",
  mutation: "Mutants par génération (%)",
  mutationHint: "Tapez un nombre de 0 à 100.",
};
