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
  documents: "Vos travaux",
  storage: {
    newer:
      "Un travail enregistré ici vient d’une version plus récente de Duelab. Il reste intact : rechargez la page, ou ouvrez-le avec cette version.",
    damaged: "Un travail enregistré ici est illisible. Il reste intact dans ce navigateur.",
    full: "Ce navigateur n’a plus de place : vos derniers changements ne sont pas enregistrés. Ce qui l’était déjà est intact. Exportez vos travaux, ou supprimez-en, dans « Vos travaux ».",
    conflict:
      "Ce travail a été modifié à deux endroits à la fois. Les deux versions sont gardées dans « Vos travaux ».",
    blocked: "Ce navigateur ne permet pas d’enregistrer votre travail. Exportez-le avant de partir.",
  },
};
