import type { controls as english } from "../en/controls.js";

export const controls: typeof english = {
  typeNumber: "Saisissez un nombre.",
  tableKeys: "Les flèches passent d’une cellule à l’autre. Alt avec Haut ou Bas change un nombre d’un pas.",
  undo: "Annuler",
  redo: "Rétablir",
  share: "Partager",
  embed: "Intégrer",
  project: "Plein écran, en gros caractères",
  sheet: "Feuille",
  playback: "Lecture",
  first: "Première étape",
  back: "Étape précédente",
  play: "Lire",
  pause: "Pause",
  forward: "Étape suivante",
  last: "Dernière étape",
  position: "Position",
  speed: "Vitesse de lecture",
  saveSvg: (title) => `Enregistrer en SVG : ${title}`,
  storage: {
    newer:
      "Le travail enregistré ici vient d’une version plus récente de Duelab. Il reste intact, et ce que vous faites maintenant n’est pas enregistré.",
    damaged: "Le travail enregistré ici est illisible. Une copie en est gardée dans ce navigateur.",
    blocked: "Ce navigateur ne permet pas d’enregistrer votre travail. Exportez-le avant de partir.",
  },
};
